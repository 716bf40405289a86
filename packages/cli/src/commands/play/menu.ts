import type { Move } from '@turnwise/core';
import { table } from '../../terminal/table';
import { safeText } from '../../terminal/text';

/** One line for each move: its number, its label, and its hint if there are any. */
export function menuOf(moves: readonly Move[], hints?: readonly string[]): string[] {
  const rows = moves.map(({ label }, at) => [`  ${at + 1}`, safeText(label), hints?.[at] ?? '']);
  return rows.length > 0 ? table(undefined, rows, [0]).split('\n') : [];
}
