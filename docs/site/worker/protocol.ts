import type { tasks } from './tasks';

export type Tasks = typeof tasks;

/** What the reader has set up in the playground. */
export interface Setup {
  readonly code: string;
  /** The parameters that differ from their defaults, as typed: JSON, or else plain text. */
  readonly params: Readonly<Record<string, string>>;
  /** An engine's name, or '' to let the solver choose. */
  readonly engine: string;
  readonly hints: boolean;
}

export interface Request {
  readonly task: keyof Tasks;
  /** Every task takes the reader's code first. */
  readonly args: readonly [{ readonly code: string }, ...unknown[]];
}

export interface Failure {
  readonly message: string;
  /** In the reader's code, from 1. */
  readonly line?: number;
  /** The line is only where the spec, or a rule that the message names, begins. */
  readonly isGuess?: boolean;
}

export type Reply =
  | { readonly type: 'progress'; readonly text: string; readonly news?: unknown }
  | { readonly type: 'print'; readonly text: string }
  | { readonly type: 'answer'; readonly answer: unknown }
  | { readonly type: 'failure'; readonly failure: Failure };
