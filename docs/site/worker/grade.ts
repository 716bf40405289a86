import { HINTS, withHintNote } from '@turnwise/core/internal';
import type { GameSpec, Hint, Result } from 'turnwise';

/** What tests hints in the playground. */
export const TESTER = 'the Check tab';

/** How sure an answer is. */
export type Grade = 'proven' | 'impossible' | 'assumed' | 'bracketed' | 'measured';

export function gradeOf({ status, assumes }: Pick<Result, 'status' | 'assumes'>): Grade {
  if (status === 'stopped') return 'bracketed';
  if (assumes.length > 0) return 'assumed';
  return status === 'solved' ? 'proven' : 'impossible';
}

/** A first line, and after it the hints on which the answer rests. */
export const noted = (line: string, assumes: readonly Hint[]): string => withHintNote(line, assumes, TESTER);

/** The hints that a spec declares. */
export function hintsOf(spec: GameSpec): Hint[] {
  // A preference may lie at any depth of a field.
  const prefers = JSON.stringify(spec.state).includes('"prefer":"');
  return HINTS.filter((hint) => (hint === 'prefer' ? prefers : spec[hint]));
}
