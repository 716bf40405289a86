import type { Rules } from '../../spec/rules';

const TOLERANCE = 1e-9;

/** Whether `a` is above `b` by more than rounding can explain. Whole numbers are exact. */
export function exceeds(rules: Rules, a: number, b: number): boolean {
  if (!(a > b)) return false;
  if (a - b === Infinity || (!rules.chance && Number.isInteger(a) && Number.isInteger(b))) return true;
  // Plain costs only add up, so even tiny ones keep their digits. Gains can cancel, and dice round.
  const leastScale = rules.chance || rules.objective === 'maxScore' ? 1 : 0;
  return a - b > TOLERANCE * Math.max(leastScale, Math.abs(a), Math.abs(b));
}

export function differ(rules: Rules, a: number, b: number): boolean {
  return exceeds(rules, a, b) || exceeds(rules, b, a);
}

/** A number for people, without the noise in a fraction's last digits. */
export function showNumber(value: number): string {
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(12)));
}

/** Names in a sentence, as in "prefer, bound and canonical". */
export function showList(names: readonly string[], conjunction = 'and'): string {
  return names.length > 1 ? `${names.slice(0, -1).join(', ')} ${conjunction} ${names.at(-1)}` : names.join();
}
