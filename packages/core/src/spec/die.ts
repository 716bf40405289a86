import { freeze } from 'immer';
import { TurnwiseError } from './errors';
import { everyRun } from './every-run';
import type { Dice, Die } from './game-spec';
import { refuse } from './validate';

/**
 * Makes one die out of several rolls. It runs `rule` now, once for each way in which the rolls can fall, and merges
 * equal results, so that a search meets each result once. Roll it with `turn.roll`.
 *
 * @param rule A function of dice alone. Arrays and plain objects that it returns are equal when their contents are.
 * Each roll gives a new copy of an array; objects are frozen.
 * @example
 * ```ts
 * const advantage = die((turn) => Math.max(turn.roll(1, 20), turn.roll(1, 20)));
 * console.log(advantage.faces.length); // 20 outcomes, and not 400
 * ```
 */
export function die<const T>(rule: (turn: Dice) => T): Die<T> {
  if (typeof rule !== 'function') refuse('The rule of a die', rule, 'a function, as in die((turn) => turn.roll(1, 6))');
  const faces: T[] = [];
  const probabilities: number[] = [];
  const positions = new Map<string, number>();
  const identities = new Map<unknown, number>();
  const runs = everyRun({ chance: true, mayGain: true, isDie: true }, (turn) => {
    const face = rule(turn);
    if (turn.rejected || turn.gained !== 0) throw new TurnwiseError('A die may only roll. Gain or reject in the move.');
    if (face === undefined || face instanceof Promise) refuse('The result of a die', face, 'a value, returned at once');
    return { face, probability: turn.probability };
  });
  for (const { face, probability } of runs) {
    const contents = contentsOf(face, identities, []);
    if (!positions.has(contents)) {
      positions.set(contents, faces.push(kept(face)) - 1);
      probabilities.push(0);
    }
    probabilities[positions.get(contents) as number] += probability;
  }
  return { faces, probabilities };
}

/** Text that is the same for equal values. Whatever is not plain data is equal only to itself. */
function contentsOf(value: unknown, identities: Map<unknown, number>, parents: readonly unknown[]): string {
  const isPlain = Array.isArray(value) || (value && Object.getPrototypeOf(value) === Object.prototype);
  if (!isPlain || parents.includes(value)) {
    if (!identities.has(value)) identities.set(value, identities.size);
    return String(identities.get(value));
  }
  const inside = [...parents, value];
  const parts = Object.entries(value as object).map((entry) =>
    entry.map((part) => contentsOf(part, identities, inside)),
  );
  return `${Array.isArray(value) ? '[' : '{'}${parts.join(' ')})`;
}

/** Every roll shares a face, so no rule may change it. */
function kept<T>(face: T): T {
  return Array.isArray(face) ? (face.map((part) => freeze(part, true)) as T) : freeze(face, true);
}
