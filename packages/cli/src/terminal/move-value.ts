// Values in words, the same in every command of the workbench.
import { type GameSpec, type MoveValue, valueNames } from '@turnwise/core';
import { colors, showNumber } from './text';

/** What the game's values measure, as in "expected cost". */
export function measureOf({ objective = 'minCost', chance }: GameSpec): string {
  return `${chance && objective !== 'winChance' ? 'expected ' : ''}${valueNames[objective]}`;
}

/** A value to six digits. Null is where no win is certain. */
export function showWorth(spec: GameSpec, value: number | null): string {
  if (value === null && spec.objective === 'maxScore') return spec.chance ? 'risks defeat' : 'defeat';
  if (value === null) return spec.chance ? 'no certain win' : 'no win';
  return spec.objective === 'winChance' ? showChance(value) : showRounded(value);
}

/** A probability as a percentage that never rounds to certainty. */
export function showChance(probability: number): string {
  const percent = probability * 100;
  if (percent === 0 || probability > 1 - 1e-12) return `${Math.round(percent)}%`;
  return percent < 0.01 ? `${Number(percent.toPrecision(2))}%` : percent > 99.99 ? '>99.99%' : `${percent.toFixed(2)}%`;
}

export function showRounded(value: number): string {
  return showNumber(Math.abs(value) >= 1e5 ? value : Number(value.toPrecision(6)));
}

/** How a value differs from another, with its sign. */
export function showDifference(spec: GameSpec, value: number, from: number): string {
  return `${value > from ? '+' : '-'}${showWorth(spec, Math.abs(value - from))}`;
}

/** A move's value, and how it compares with the best one, whose value is `best`. */
export function showMoveValue(spec: GameSpec, { value, optimal }: MoveValue, best: number | null): string {
  const worth = showWorth(spec, value);
  if (optimal) return isHopeless(spec, value) ? worth : colors.green(worth);
  if (value === null || best === null || isHopeless(spec, value)) return colors.red(worth);
  return colors.yellow(`${worth} (${showDifference(spec, value, best)})`);
}

export function isHopeless({ objective }: GameSpec, value: number | null): boolean {
  return value === null || (objective === 'winChance' && value === 0);
}
