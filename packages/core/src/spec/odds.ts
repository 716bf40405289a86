// The arithmetic of dice, apart from who rolls them.
import { TurnwiseError } from './errors';
import type { Die } from './game-spec';
import { ROUNDING, refuseResidue } from './rounding';
import { showWhole } from './show';
import { sizeLimits } from './size-limits';
import { refuse } from './validate';

/** By sides, then by count. */
const sums: Die<number>[][] = [];

/** The sum of `count` dice, as one die. */
export function sumOfDice(count: number, sides: number): Die<number> {
  if (!Number.isInteger(count) || !Number.isInteger(sides) || count < 0 || sides < 1) {
    refuse('The count and sides of turn.dice', [count, sides], 'whole numbers, as in turn.dice(8, 6)');
  }
  return sums[sides]?.[count] ?? tabulateSum(count, sides);
}

function tabulateSum(count: number, sides: number): Die<number> {
  if (count > sizeLimits.dice || count * sides > sizeLimits.pips) {
    throw new TurnwiseError(
      `turn.dice(${count}, ${sides}) is past the limit of ${showWhole(sizeLimits.dice)} dice, or of ${showWhole(sizeLimits.pips)} for their highest sum.`,
    );
  }
  let odds = [1];
  for (let added = 0; added < count; added++) odds = withOneMoreDie(odds, sides);
  sums[sides] ??= [];
  sums[sides][count] = { faces: odds.map((_, at) => count + at), probabilities: odds };
  return sums[sides][count];
}

/** A running sum keeps its digits only while it rises, so the falling half is the mirror of the first. */
function withOneMoreDie(odds: readonly number[], sides: number): number[] {
  const length = odds.length + sides - 1;
  const next: number[] = [];
  for (let at = 0, window = 0; 2 * at < length; at++) {
    if (at < odds.length) window += odds[at];
    if (at >= sides) window -= odds[at - sides];
    next.push(window / sides);
  }
  while (next.length < length) next.push(next[length - 1 - next.length]);
  return next;
}

/** The sum of the weights of a `turn.pick` among `count` items. Throws unless they are well formed. */
export function totalWeight(weights: readonly number[], count: number): number {
  let total = weights?.length === count ? 0 : NaN;
  let least = Infinity;
  for (let at = 0; at < count && total >= 0; at++) {
    const weight = weights[at];
    if (typeof weight !== 'number') return refuseWeights(weights);
    if (!(weight < 0)) total += weight;
    if (weight < least && weight !== 0) least = weight;
  }
  if (!(total > 0 && total < Infinity)) refuseWeights(weights);
  if (least <= ROUNDING * total) checkTinyWeights(weights, total, least);
  return total;
}

/** A weight that rounding has left just below 0 counts as 0. */
function checkTinyWeights(weights: readonly number[], total: number, least: number): void {
  if (least < -ROUNDING * total) refuseWeights(weights);
  for (const weight of weights) refuseResidue(weight, total);
}

function refuseWeights(weights: unknown): never {
  refuse('The list of weights of turn.pick', weights, 'one number of 0 or more per item, and not all 0');
}
