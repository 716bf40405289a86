// A round in which both sides choose at once, as tables.
import type { BestMove, GameSpec } from '@turnwise/core';
import { showMix, showShare, showWorth } from '@turnwise/core/internal';
import type { ItemValue, RoundValues } from '@turnwise/workbench';
import { table } from './table';
import { colors, safeText } from './text';

/** Past this many of the opponent's items, a matrix is too wide to read. It keeps those that are played, first. */
const MOST_COLUMNS = 12;
const MOST_ROWS = 40;

/** Both sides' mixes, a line each. */
export function showMixes({ mix = [], opponentMix = [] }: Pick<BestMove, 'mix' | 'opponentMix'>): string {
  return table(undefined, [
    ['  You', safeText(showMix(mix))],
    ['  The opponent', safeText(showMix(opponentMix))],
  ]);
}

/** The value of each pair, with each side's mix and what each item is worth against the other's. */
export function showMatrix(spec: GameSpec, { mine, theirs, values }: RoundValues): string {
  const [rows, columns] = [mostPlayed(mine, MOST_ROWS), mostPlayed(theirs, MOST_COLUMNS)];
  const worth = ({ value, optimal }: ItemValue) => (optimal ? colors.green : colors.yellow)(showWorth(spec, value));
  const share = ({ probability }: ItemValue) => (probability > 0 ? showShare(probability) : colors.dim('never'));
  const head = ['', ...columns.map(({ label }) => safeText(label)), 'Your mix', 'Against its mix'];
  const body = rows.map((item) => [
    safeText(item.label),
    ...columns.map((reply) => showWorth(spec, values[item.index][reply.index])),
    share(item),
    worth(item),
  ]);
  const foot = [
    [colors.bold("The opponent's mix"), ...columns.map(share)],
    [colors.bold('Against your mix'), ...columns.map(worth)],
  ];
  const left = mine.length + theirs.length - rows.length - columns.length;
  const matrix = table(head, [...body, ...foot], [...head.keys()].slice(1));
  return left > 0 ? `${matrix}\n${colors.dim(`${left} more, in --json`)}` : matrix;
}

function mostPlayed(items: readonly ItemValue[], most: number): ItemValue[] {
  return items
    .toSorted((a, b) => b.probability - a.probability)
    .slice(0, most)
    .sort((a, b) => a.index - b.index);
}
