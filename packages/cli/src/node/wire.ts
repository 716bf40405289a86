// What passes between a caller and the thread that runs its errand.
import { AuditError, type Hint, RuleError, type RuleSite, TurnwiseError } from '@turnwise/core';
import type { Recipe } from '../threads/protocol';

export interface Order {
  readonly task: 'solve' | 'explore' | 'simulate';
  readonly recipe: Recipe;
  readonly threads: number | undefined;
  readonly options: Readonly<Record<string, unknown>>;
  /** With a signal: 1 once it is aborted. */
  readonly aborted: Int32Array | undefined;
  readonly wantsProgress: boolean;
}

/** The order gets one answer or error. Then so does each state that a policy is asked about. */
export type Reply = { readonly progress: object } | { readonly answer: unknown } | { readonly error: PackedError };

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

/** A move whose items cannot leave their thread goes without them. `action` and `index` still name it. */
export function packMove<M extends object>(move: M): M {
  const parts = Object.entries(move).map(([name, value]) => {
    if (name === 'item') return [name, cloneable(value)];
    return [name, /mix$/i.test(name) ? value?.map(packMove) : value];
  });
  return Object.fromEntries(parts);
}

function cloneable<T>(value: T): T | undefined {
  try {
    return typeof value === 'number' ? value : structuredClone(value);
  } catch {
    return undefined;
  }
}
