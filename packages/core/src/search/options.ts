import { unknownName } from '../spec/errors';
import type { Hint, State } from '../spec/game-spec';
import { refuse } from '../spec/validate';
import { Allowance, type SharedAudit } from './allowance';
import type { Engine } from './contract';
import type { SearchEvent } from './events';
import type { Progress } from './result';
import { POOL, type WorkerPool } from './threads/worker-pool';
import { THRESHOLDS, type Thresholds } from './thresholds';

/** Limits, shared by `solve` and every analysis. */
export interface Limits<S = State> {
  /** The most states to hold at once. */
  readonly maxStates?: number;
  /** In bytes. By default, 60% of what the process may use, and at most 4 GiB. */
  readonly maxMemory?: number;
  /** In milliseconds. */
  readonly timeLimit?: number;
  /** Stops the search once aborted. `solve` is synchronous, so only `onProgress` or another thread can do that. */
  readonly signal?: { readonly aborted: boolean };
  /** Called about ten times a second, and for each better plan. */
  readonly onProgress?: (progress: Progress<S>) => void;
}

/** Options of `solve`. */
export interface SolveOptions<S = State> extends Limits<S> {
  /** By default, the fastest built-in engine that fits the game. */
  readonly engine?: Engine;
  /** A state in which a choice is due, to play from in place of the start. */
  readonly from?: S;
  /** `false` ignores every hint. A list uses only those named. */
  readonly hints?: boolean | readonly Hint[];
  /**
   * `false` skips the audit for false hints and impure rules, so that `'solved'` may be wrong. `'light'` gives it
   * 1/256 of its allowance, for rules that have passed `check`. Many small solves can share one: see `sharedAudit`.
   */
  readonly audit?: boolean | 'light' | SharedAudit;
  /** `true` ignores the `view`, so that both sides see everything. The difference is what the secrets are worth. */
  readonly faceUp?: boolean;
  /** For two sides and a `view`: stop once the bracket is this narrow, in the objective's units. Default 1e-4. */
  readonly tolerance?: number;
  /** Told of every step of the search. It slows the search greatly, and costs nothing when absent. */
  readonly observer?: (event: SearchEvent<S>) => void;
  /** @internal */
  readonly [THRESHOLDS]?: Thresholds;
  /** @internal */
  readonly [POOL]?: WorkerPool;
}

/** Every hint. */
export const HINTS: readonly Hint[] = ['prefer', 'bound', 'guarantee', 'canonical'];

/** The names of the {@link Limits}. */
export const LIMITS = ['maxStates', 'maxMemory', 'timeLimit', 'signal', 'onProgress'];

const NAMES = ['engine', 'from', 'hints', 'audit', 'faceUp', 'tolerance', ...LIMITS, 'observer'];

/** The options, with only those hints that the caller allows and that are `safe` for the question in hand. */
export function withHints(options: SolveOptions, safe: readonly Hint[]): SolveOptions {
  validateOptions(options);
  return { ...options, hints: safe.filter((hint) => allowsHint(options, hint)) };
}

export function allowsHint({ hints = true }: SolveOptions, hint: Hint): boolean {
  return typeof hints === 'boolean' ? hints : hints.includes(hint);
}

export function validateOptions(options: SolveOptions): void {
  for (const name in options) {
    const value = (options as Record<string, unknown>)[name];
    if (!NAMES.includes(name)) throw unknownName('option', name, NAMES);
    if (value === undefined) continue;
    const expected = expectation(name, value);
    if (expected) refuse(`Option ${name}`, value, expected);
  }
}

function expectation(name: string, value: unknown): string | false {
  switch (name) {
    case 'engine': {
      const engine = value as Engine | null;
      const fits = typeof engine?.search === 'function' && typeof engine.refuses === 'function';
      return !fits && 'an engine, such as bfs: an object with name, refuses and search';
    }
    case 'hints': {
      const fits = typeof value === 'boolean' || (Array.isArray(value) && value.every((hint) => HINTS.includes(hint)));
      return !fits && `true, false or a list out of ${HINTS.join(', ')}`;
    }
    case 'audit':
      return (
        typeof value !== 'boolean' &&
        value !== 'light' &&
        !(value instanceof Allowance) &&
        "true, false, 'light' or a sharedAudit()"
      );
    case 'faceUp':
      return typeof value !== 'boolean' && 'true or false';
    case 'from':
    case 'signal':
      return (typeof value !== 'object' || value === null) && 'an object';
    case 'onProgress':
    case 'observer':
      return typeof value !== 'function' && 'a function';
    default:
      return !(typeof value === 'number' && value >= 0) && 'a number of 0 or more';
  }
}
