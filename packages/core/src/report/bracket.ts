// What a search that has not finished knows: the best value lies between two others.
import type { Stopped } from '../search/result';
import { showNumber } from '../spec/sentences';
import { showPercent, showRounded } from './numbers';
import { measureOf, type Scoring, showNamedWorth } from './worth';

/** A stopped result and a `Progress` are each one. Either end may be infinite. */
export type Bracket = Pick<Stopped, 'bestValue' | 'provenBound'>;

/** A proven value, which is null if no win is certain, or else a bracket, perhaps with a player's estimate. */
export type ValueOrBracket =
  | { readonly value: number | null; readonly bracket?: undefined; readonly estimate?: undefined }
  | { readonly value?: undefined; readonly bracket: Bracket; readonly estimate?: number };

const MOST_DIGITS = 10;
const SLIGHT = 0.01;

/** As in "between 12 and 15", "at least 12" or "exactly 12". Undefined if nothing is ruled out. */
export function showBracket({ objective }: Scoring, { bestValue, provenBound }: Bracket): string | undefined {
  const [scale, unit, least] = objective === 'winChance' ? [100, '%', 4] : [1, '', 6];
  const [low, high] = [Math.min(bestValue, provenBound) * scale, Math.max(bestValue, provenBound) * scale];
  // Enough digits to show the gap, however small it is.
  const needed = Math.ceil(Math.log10(Math.max(-low, high) / (high - low))) + 1;
  const digits = Math.min(MOST_DIGITS, Math.max(least, needed || 0));
  const isNextToNothing = objective === 'winChance' && low < high * 10 ** -digits;
  const [from, to] = [
    (isNextToNothing ? 0 : roundOutwards(low, digits, -1)) + unit,
    roundOutwards(high, digits, 1) + unit,
  ];

  if (low === high) return Number.isFinite(low) ? `exactly ${showNumber(low)}${unit}` : undefined;
  if (high < Infinity) return low > -Infinity ? `between ${from} and ${to}` : `at most ${to}`;
  return low > (objective === 'maxScore' ? -Infinity : 0) ? `at least ${from}` : undefined;
}

/** Whether the best play so far is proven to win so seldom, beside what may be possible, that it is no advice. */
export function lacksGoodPlay({ objective }: Scoring, { bestValue, provenBound }: Bracket): boolean {
  return objective === 'winChance' && bestValue < provenBound * SLIGHT;
}

/** Whether a chance is still anywhere from nearly 0% to nearly 100%. */
export function gotNowhere(game: Scoring, bracket: Bracket): boolean {
  return lacksGoodPlay(game, bracket) && bracket.provenBound > 1 - SLIGHT;
}

/** A value with its name, as in "cost 6", or else its bracket, as in "cost between 4 and 7". */
export function showEstimate(game: Scoring, { value, bracket, estimate }: ValueOrBracket): string {
  if (bracket && estimate !== undefined) {
    const range = gotNowhere(game, bracket) ? undefined : showBracket(game, bracket);
    if (!Number.isFinite(estimate)) return `probably ${showNamedWorth(game, null)}`;
    const hundredths = Math.round(100 * estimate) + 0;
    const guess = game.objective === 'winChance' ? `${hundredths}%` : showNumber(hundredths / 100, 3);
    return `${measureOf(game)} ${range ? `${range}, ` : ''}about ${guess}`;
  }
  return bracket ? `${measureOf(game)} ${showBracket(game, bracket) ?? 'unknown'}` : showNamedWorth(game, value);
}

/** How far the best play so far may be from the best, as in "3 (20%)". Undefined unless both ends are finite. */
export function showGap({ objective }: Scoring, { bestValue, provenBound }: Bracket): string | undefined {
  const gap = Math.abs(provenBound - bestValue);
  if (!(gap > 0 && gap < Infinity)) return undefined;
  if (objective === 'winChance') return `${showNumber(gap * 100, 3)} percentage points`;
  const share =
    bestValue * provenBound > 0 ? ` (${showPercent(gap / Math.max(Math.abs(bestValue), Math.abs(provenBound)))})` : '';
  return showRounded(gap) + share;
}

/** Rounds away from the other end, so that what is printed still holds the true value. */
function roundOutwards(value: number, digits: number, direction: 1 | -1): string {
  const nearest = Number(showNumber(value, digits));
  const isInside = (Number(showNumber(value)) - nearest) * direction > 0;
  if (!isInside) return String(nearest);
  return showNumber(nearest + direction * 10 ** (Math.floor(Math.log10(Math.abs(value))) + 1 - digits), digits);
}
