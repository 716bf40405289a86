import type { GameSpec } from '@turnwise/core';
import { isHopeless, showDifference, showWorth } from '@turnwise/core/internal';
import type { MoveValue } from '@turnwise/workbench';
import { colors } from './text';

/** A move's value, and how it compares with the best one, whose value is `best`. */
export function showMoveValue(
  spec: GameSpec,
  { value, optimal }: Pick<MoveValue, 'value' | 'optimal'>,
  best: number | null,
): string {
  const worth = showWorth(spec, value);
  if (optimal) return isHopeless(spec, value) ? worth : colors.green(worth);
  if (value === null || best === null || isHopeless(spec, value)) return colors.red(worth);
  return colors.yellow(`${worth} (${showDifference(spec, value, best)})`);
}
