import type { Hint } from '../spec/game-spec';
import { showList } from '../spec/sentences';

/** As in "the hints prefer and bound". */
export function nameHints(hints: readonly Hint[]): string {
  return `the ${hints.length > 1 ? 'hints' : 'hint'} ${showList(hints)}`;
}

/** The same, with what tests them. */
export function hintsToTest(hints: readonly Hint[], tester = 'turnwise check'): string {
  return `${nameHints(hints)}, which ${tester} tests`;
}

/** The sentence for the first line of whatever shows an answer that rests on hints. Empty if it rests on none. */
export function restsOn(assumes: readonly Hint[] = [], tester?: string): string {
  return assumes.length > 0 ? `This rests on ${hintsToTest(assumes, tester)}.` : '';
}

/** A first line, and after it `restsOn`. */
export function withHintNote(line: string, assumes?: readonly Hint[], tester?: string): string {
  return `${line} ${restsOn(assumes, tester)}`.trim();
}

/** The sentence for an answer that the audit has shown to stand without its hints. */
export function confirmedWithout(hints: readonly Hint[]): string {
  return `The answer is confirmed by a search without ${nameHints(hints)}.`;
}
