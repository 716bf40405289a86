// Chances that rounding has moved off 0 or 1. One beside 1, or below 0, can only mean that end. One just above
// 0 is refused: 1 - 0.7 - 0.1 - 0.1 - 0.1 is the same number as 0.5 ** 55, and a proof can rest on which was meant.
import { TurnwiseError } from './errors';
import { refuse } from './validate';

/** How far rounding may move a sum of chances. */
export const ROUNDING = 2 ** -49;
/** The last binary digit of 0.001. Where larger terms cancel, a multiple of it is left. A chance such as 1e-18 is none. */
const LAST_DIGIT = 2 ** -62;

/** What a `turn.chance` stands for that is not well inside 0 to 1. */
export function extremeChance(probability: number): number {
  if (typeof probability !== 'number' || !(probability >= -ROUNDING && probability <= 1 + ROUNDING)) {
    refuse('The probability of turn.chance', probability, 'a number from 0 to 1');
  }
  if (probability <= 0) return 0;
  if (probability > 0.5) return 1;
  if (mayBeResidue(probability, 1)) throw mayBeRounded('The probability of turn.chance', probability);
  return probability;
}

/** Throws if a weight of `turn.pick` may be meant as 0. A whole number is exact. */
export function refuseResidue(weight: number, total: number): void {
  if (!Number.isInteger(weight) && mayBeResidue(weight, total)) throw mayBeRounded('A weight of turn.pick', weight);
}

function mayBeResidue(part: number, total: number): boolean {
  if (part > ROUNDING * total) return false;
  const digits = part / (LAST_DIGIT * 2 ** Math.round(Math.log2(total)));
  return digits >= 1 && Number.isInteger(digits);
}

function mayBeRounded(what: string, value: number): TurnwiseError {
  return new TurnwiseError(
    `${what} is ${value}, which may be 0 but for rounding. If 0 is meant, round it, as in Math.round(p * 1e12) / 1e12. If so rare an outcome is meant, roll for it in two parts, as in turn.chance(2 ** -27) && turn.chance(2 ** -28).`,
  );
}
