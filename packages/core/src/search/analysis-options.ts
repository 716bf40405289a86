// The options that every analysis takes.

import type { State } from '../spec/game-spec';
import { refuse } from '../spec/validate';
import type { SolveOptions } from './options';

/** Options of every analysis: the limits, `from` and `hints`. No analysis prunes with `prefer`. */
export interface AnalysisOptions<S = State> extends Omit<SolveOptions<S>, 'engine' | 'observer'> {}

/** The options for a further search, which shares the time limit with one that has taken `spent` milliseconds. */
export function afterSpending(options: SolveOptions, spent: number): SolveOptions {
  const { timeLimit } = options;
  return timeLimit === undefined ? options : { ...options, timeLimit: Math.max(0, timeLimit - spent) };
}

/** A search that has used all its time still has a line of play, or a picture, to show. */
const LEAST_TIME_TO_SHOW = 1000;

/** The time limit for showing what a search has found in `spent` milliseconds. */
export function timeToShow(timeLimit: number | undefined, spent: number): number | undefined {
  return timeLimit === undefined ? undefined : Math.max(LEAST_TIME_TO_SHOW, timeLimit - spent);
}

/** Throws unless an option is a whole number of at least `least`. */
export function validateCount(name: string, count: number, least: number): void {
  if (!Number.isInteger(count) || count < least) refuse(`Option ${name}`, count, `a whole number of ${least} or more`);
}
