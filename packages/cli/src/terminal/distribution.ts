import { showChance, showCount, showNumber, showRounded } from '@turnwise/core/internal';
import type { Endings, TotalDistribution, TurnDistribution } from '@turnwise/workbench';
import { table } from './table';
import { colors } from './text';

const MOST_BARS = 16;
const BAR_WIDTH = 30;
/** The tail beyond this share of all games is one line. */
const TAIL = 0.001;
/** Anything less rounds to 0.00%. */
const SMALLEST_SHARE = 5e-5;

/** As in "Best play wins 80% and loses 20% of games." */
export function showEndings(player: string, { won, lost, ended, endless }: Endings): string {
  const shares = Object.entries({ wins: won, loses: lost, 'ends with no winner in': ended, 'never finishes': endless });
  const phrases = shares.filter(([, share]) => share > 0).map(([verb, share]) => `${verb} ${showChance(share)}`);
  return `${player} ${new Intl.ListFormat('en-GB').format(phrases)} of games.`;
}

/** A histogram of how long play lasts. Empty if it never ends. */
export function showTurns({ mean, probabilities, unaccounted }: TurnDistribution): string {
  const first = probabilities.findIndex((share) => share > 0);
  if (first < 0) return mean === null ? '' : `Play lasts ${showRounded(mean)} turns on average.`;
  if (probabilities[first] === 1) return `Play lasts ${showCount(first, 'turn')}.`;
  const average = mean === null ? '' : `Play lasts ${showRounded(mean)} turns on average.\n\n`;
  return average + showHistogram(probabilities, unaccounted, mean === null ? 'more, or endless' : 'more');
}

/** The shares of games by their length. `rest` names the last bar, which holds the tail and those `unaccounted`. */
export function showHistogram(probabilities: readonly number[], unaccounted: number, rest: string): string {
  const first = probabilities.findIndex((share) => share > 0);
  let last = probabilities.length - 1;
  let tail = 0;
  while (last >= first + MOST_BARS && tail + probabilities[last] < TAIL) tail += probabilities[last--];
  const size = Math.ceil((last - first + 1) / MOST_BARS);
  const bars: [string, number][] = [];
  for (let from = first; from <= last; from += size) {
    const to = Math.min(last, from + size - 1);
    const share = probabilities.slice(from, to + 1).reduce((sum, part) => sum + part);
    bars.push([to > from ? `${from}-${to}` : String(from), share]);
  }
  if (tail + unaccounted > 0) bars.push([rest, tail + unaccounted]);
  return histogram('Turns', bars);
}

/** The histograms of the total cost and of the score. A cost that only counts the turns is left out. */
export function showTotals({
  turns,
  cost,
  score,
}: {
  turns?: TurnDistribution;
  cost?: TotalDistribution;
  score?: TotalDistribution;
}): string {
  const countsTurns =
    cost?.mean === turns?.mean &&
    cost?.totals.every(({ total, probability }) => turns?.probabilities[total] === probability);
  return [cost && !countsTurns && showTotal('total cost', 'Cost', cost), score && showTotal('score', 'Score', score)]
    .filter(Boolean)
    .join('\n\n');
}

function showTotal(noun: string, head: string, { mean, totals, unaccounted }: TotalDistribution): string {
  if (totals.length === 1 && unaccounted === 0) return `The ${noun} is always ${showNumber(totals[0].total)}.`;
  const average = mean === null ? '' : `The ${noun} is ${showRounded(mean)} on average.`;
  if (totals.length === 0 || (mean !== null && unaccounted > 0.5))
    return average && `${average} It has too many ways to add up for a chart.`;
  const bars = barsOf(totals);
  if (unaccounted >= SMALLEST_SHARE) bars.push([mean === null ? 'other, or endless' : 'other', unaccounted]);
  return [average, histogram(head, bars)].filter(Boolean).join('\n\n');
}

/** A histogram of any number. `games` heads the shares. */
export function showSpread(head: string, games: string, totals: TotalDistribution['totals']): string {
  return histogram(head, barsOf(totals), games);
}

/** A bar for each total or, if they are many, for each round range. Each tail is one bar. */
function barsOf(totals: TotalDistribution['totals']): [string, number][] {
  if (totals.length <= MOST_BARS) return totals.map(({ total, probability }) => [showNumber(total), probability]);
  const pastTail = (inOrder: typeof totals): number => {
    let tail = 0;
    for (const { total, probability } of inOrder) {
      tail += probability;
      if (tail >= TAIL) return total;
    }
    return totals[0].total;
  };
  const [least, most] = [pastTail(totals), pastTail(totals.toReversed())];
  const areWhole = totals.every(({ total }) => Number.isInteger(total));
  const narrowest = Math.max((most - least) / MOST_BARS || Math.abs(most) / 100, areWhole || most === 0 ? 1 : 0);
  const power = 10 ** Math.floor(Math.log10(narrowest));
  const width = power * ([1, 2, 5].find((factor) => factor * power >= narrowest) ?? 10);
  // The small offset keeps 0.3 out of the range that ends at 3 × 0.1.
  const barOf = (total: number): number => Math.floor(total / width + 1e-9);
  const [first, last] = [barOf(least), barOf(most)];
  const shares = new Array<number>(last - first + 3).fill(0);
  for (const { total, probability } of totals)
    shares[Math.min(Math.max(barOf(total), first - 1), last + 1) - first + 1] += probability;
  return shares.flatMap((share, at): [string, number][] => {
    if (at === 0 || at === shares.length - 1) return share > 0 ? [[at === 0 ? 'less' : 'more', share]] : [];
    const from = (first + at - 1) * width;
    const to = areWhole ? showNumber(from + width - 1) : `under ${showNumber(from + width)}`;
    return [[areWhole && width === 1 ? to : `${showNumber(from)} to ${to}`, share]];
  });
}

function histogram(head: string, bars: readonly [string, number][], games = 'Games'): string {
  const tallest = Math.max(...bars.map(([, share]) => share));
  const rows = bars.map(([range, share]) => [
    range,
    share > 0 && share < SMALLEST_SHARE ? '<0.01%' : `${(share * 100).toFixed(2)}%`,
    colors.cyan('█'.repeat(Math.round((share / tallest) * BAR_WIDTH))),
  ]);
  return table([head, games, ''], rows, [0, 1]);
}
