import { type Choice, showValue, TurnwiseError } from '@turnwise/core';
import { type ParamPath, parsePath, refuse } from '@turnwise/core/internal';

/** A parameter to vary, and the values that it takes. */
export interface Axis {
  /** The parameter's name. Dots reach inside it, as in `boss.hp` or `skillKills.2`. */
  readonly key: string;
  /** In the order of the rows. */
  readonly values: readonly Choice[];
}

/** One value for each axis, by key. */
export type SweepPoint = Readonly<Record<string, Choice>>;

/** The most points in one sweep. */
const MAX_SWEEP_POINTS = 10_000_000;

const NUMBER = String.raw`[-+]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[-+]?\d+)?`;
const RANGE = new RegExp(String.raw`^(${NUMBER})\s*\.\.(?!\.)\s*(${NUMBER})(?:\s*:\s*(${NUMBER}))?$`, 'i');
const MISTYPED_RANGE = /\.\.|^[\d.]+[-:][\d.:]+$/;
const WORDS = new Map([
  ['true', true],
  ['false', false],
  ['null', null],
]);

/**
 * Reads `key=from..to`, `key=from..to:step` or `key=a,b,c`. A range includes both ends, and may run downwards.
 *
 * @param text A parameter's key, `=`, and a range or a list.
 * @example
 * parseAxis('boss.hp=10..30:10').values; // [10, 20, 30]
 */
export function parseAxis(text: string): Axis {
  const [, key, given] = /^\s*([^=\s]+)\s*=\s*(\S.*?)\s*$/.exec(text) ?? [];
  const range = RANGE.exec(given);
  const words = given?.split(',').map((word) => word.trim());
  if (!key || (!range && words.some((word) => word === '' || MISTYPED_RANGE.test(word)))) {
    refuse('The parameter to vary', text, 'key=from..to, key=from..to:step or key=a,b,c');
  }
  return {
    key,
    values: range ? rangeOf(key, Number(range[1]), Number(range[2]), Number(range[3] ?? 1)) : words.map(choiceOf),
  };
}

/** The place in the parameters that an axis's key names. */
export function pathOf(key: string): ParamPath {
  return parsePath(key) ?? refuse("An axis's key", key, "a parameter's name, such as maxHp or skills.0.mana");
}

function choiceOf(word: string): Choice {
  if (WORDS.has(word)) return WORDS.get(word) as Choice;
  return new RegExp(`^${NUMBER}$`, 'i').test(word) ? Number(word) : word;
}

function rangeOf(key: string, from: number, to: number, step: number): number[] {
  if (step === 0 || (step < 0 && to > from)) refuse(`The step of ${key}`, step, 'above 0');
  const count = Math.floor(Math.abs((to - from) / step) + 1e-9) + 1;
  refuseTooMany(count);
  const stride = to < from ? -Math.abs(step) : step;
  // Rounding to the digits that were typed makes 0.1 + 0.2 the 0.3 that was meant.
  const digits = Math.min(100, Math.max(decimalsOf(from), decimalsOf(step)));
  return Array.from({ length: count }, (_, at) => Number((from + at * stride).toFixed(digits)) + 0);
}

function decimalsOf(value: number): number {
  const [mantissa, exponent] = value.toExponential().split('e');
  return Math.max(0, (mantissa.split('.')[1]?.length ?? 0) - Number(exponent));
}

function refuseTooMany(count: number): void {
  if (count <= MAX_SWEEP_POINTS) return;
  throw new TurnwiseError(`A sweep of ${count} points is past the limit of ${MAX_SWEEP_POINTS}. Take larger steps.`);
}

/** The number of combinations. It throws if the axes are malformed, or make more than ten million. */
export function sweepSize(axes: readonly Axis[]): number {
  if (!Array.isArray(axes) || axes.length === 0) refuse('The list of axes', axes, 'one or more of { key, values }');
  const varied: ParamPath[] = [];
  for (const axis of axes) {
    if (typeof axis?.key !== 'string' || !(axis.values?.length > 0))
      refuse('An axis', axis, "a parameter's name as key, and one or more values");
    const path = pathOf(axis.key);
    // The later of two would win, in rows that name both.
    if (varied.some((other) => overlap(path, other))) {
      throw new TurnwiseError(`Parameter ${showValue(axis.key)} is varied twice. Give it one range or one list.`);
    }
    varied.push(path);
  }
  const size = axes.reduce((product, { values }) => product * values.length, 1);
  refuseTooMany(size);
  return size;
}

/** Whether two places are the same, or one is inside the other. */
function overlap(path: ParamPath, other: ParamPath): boolean {
  return path.every((key, at) => at >= other.length || key === other[at]);
}

/** The combination with this number, from 0. The last axis changes fastest. */
export function sweepPoint(axes: readonly Axis[], index: number): SweepPoint {
  const entries: [string, Choice][] = [];
  for (let at = axes.length - 1, rest = index; at >= 0; at--) {
    const { key, values } = axes[at];
    entries[at] = [key, values[rest % values.length]];
    rest = Math.floor(rest / values.length);
  }
  return Object.fromEntries(entries);
}
