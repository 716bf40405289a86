import type { Endings, TurnDistribution } from '@turnwise/core';
import { showChance, showCount, showRounded } from '@turnwise/core/internal';
import { table } from './table';
import { colors } from './text';

const MOST_BARS = 16;
const BAR_WIDTH = 30;
/** The tail beyond this share of all games is one line. */
const TAIL = 0.001;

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
  if (tail + unaccounted > 0) bars.push([mean === null ? 'more, or endless' : 'more', tail + unaccounted]);

  const tallest = Math.max(...bars.map(([, share]) => share));
  const rows = bars.map(([turns, share]) => [
    turns,
    share > 0 && share < 5e-5 ? '<0.01%' : `${(share * 100).toFixed(2)}%`,
    colors.cyan('█'.repeat(Math.round((share / tallest) * BAR_WIDTH))),
  ]);
  const average = mean === null ? '' : `Play lasts ${showRounded(mean)} turns on average.\n\n`;
  return average + table(['Turns', 'Games', ''], rows, [0, 1]);
}
