// What passes between a worker thread and the thread that started it.
import type { MessagePort } from 'node:worker_threads';
import {
  AuditError,
  type GameSpec,
  type Hint,
  type Result,
  RuleError,
  type RuleSite,
  TurnwiseError,
} from '@turnwise/core';
import type { BannedMove } from '@turnwise/players';
import type { Params } from '../load/settings';

/** All that a worker needs to build a game for itself. */
export interface GameSource {
  readonly source: string;
  readonly params: Params;
  /** Whether the `view` is taken out of the rules. */
  readonly faceUp?: boolean;
  /** Moves that are taken out of the rules. */
  readonly without?: readonly BannedMove[];
}

export type TaskName = 'solve' | 'policy' | 'explore' | 'simulate' | 'sweep' | 'pool';

/** What a task has at hand on its worker. */
export interface TaskContext {
  readonly game: GameSource;
  readonly port: MessagePort;
  loadSpec(): Promise<GameSpec>;
  report(report: unknown): void;
  /** Left by the task `solve`, for the task `policy`. */
  policy?: Result['policy'];
}

/** A worker runs its tasks in order. Each may send reports, and ends in one answer or error. */
export type Reply = { readonly report: unknown } | { readonly answer: unknown } | { readonly error: PackedError };

/** Cloning keeps neither an error's class nor its fields. */
interface PackedError {
  readonly thrown: unknown;
  readonly isOurs: boolean;
  readonly rule?: { readonly problem: string; readonly site?: RuleSite; readonly hints?: readonly Hint[] };
  readonly cause?: unknown;
}

export function packError(error: unknown): PackedError {
  const thrown = cloneable(error) ?? new Error(String(error));
  if (!(error instanceof TurnwiseError)) return { thrown, isOurs: false };
  const hints = error instanceof AuditError ? error.hints : undefined;
  const rule = error instanceof RuleError ? { problem: error.problem, site: cloneable(error.site), hints } : undefined;
  return { thrown: error.message, isOurs: true, rule, cause: cloneable(error.cause) };
}

export function unpackError({ thrown, isOurs, rule, cause }: PackedError): unknown {
  if (!isOurs) return thrown;
  const options = cause === undefined ? undefined : { cause };
  if (rule?.hints) return new AuditError(rule.problem, rule.hints, rule.site);
  return rule ? new RuleError(rule.problem, rule.site, options) : new TurnwiseError(thrown as string, options);
}

export function cloneable<T>(value: T): T | undefined {
  try {
    return typeof value === 'number' ? value : structuredClone(value);
  } catch {
    return undefined;
  }
}
