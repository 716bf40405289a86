// The options and the limits that `simulate`, `learn` and `mcts` share.

import { type Limits, type State, type StopReason, unknownName } from '@turnwise/core';
import {
  Clock,
  Ledger,
  type Rules,
  refuse,
  refusingRandom,
  SearchStopped,
  type Timed,
  validateCount,
  validateOptions,
  watchItems,
  withRandom,
} from '@turnwise/core/internal';

/** Games in flight. */
export interface SamplingProgress {
  /** How many have been played. */
  readonly games: number;
  /** Elapsed time. */
  readonly ms: number;
}

/** Options of `simulate`, and of every player. Only `mcts` and `bot` store states, so only they can meet `maxStates`. */
export interface SamplingOptions<S = State, Report = SamplingProgress> extends Omit<Limits<S>, 'onProgress'> {
  /** A whole number that fixes all luck. Default 1. */
  readonly seed?: number;
  /** A state in which a choice is due, to play from in place of the start. */
  readonly from?: S;
  /** A game is cut off after this many moves, an opponent's included. Default 1,000. */
  readonly maxTurns?: number;
  /** Called about ten times a second. */
  readonly onProgress?: (progress: Report) => void;
}

type AnySamplingOptions = SamplingOptions<State, never>;

const DEFAULT_CUT_OFF = 1000;
const SHARED = ['seed', 'from', 'maxTurns', 'maxStates', 'maxMemory', 'timeLimit', 'signal', 'onProgress'];

/** Checks the shared options, and that every other is one of `own`. Returns those that have defaults. */
export function readOptions(options: AnySamplingOptions, own: readonly string[]): { seed: number; maxTurns: number } {
  if (typeof options !== 'object' || options === null) refuse('The options', options, 'an object');
  const names = [...own, ...SHARED];
  for (const name in options) if (!names.includes(name)) throw unknownName('option', name, names);
  const { seed = 1, maxTurns = DEFAULT_CUT_OFF, from, maxStates, maxMemory, timeLimit, signal, onProgress } = options;
  validateOptions({ from, maxStates, maxMemory, timeLimit, signal, onProgress: onProgress as Limits['onProgress'] });
  if (!Number.isSafeInteger(seed)) refuse('Option seed', seed, 'a whole number');
  validateCount('maxTurns', maxTurns, 1);
  return { seed, maxTurns };
}

/** Holds one piece of work to its limits, and reports its progress. */
export class SamplingBudget implements Timed {
  /** @hidden */
  readonly clock: Clock;
  /** @hidden */
  readonly ledger: Ledger;
  /** The games so far, for reports of progress. Count them here. */
  games = 0;
  /** The limit that stopped the last `attempt`, if one did. */
  reason: StopReason | undefined = undefined;
  private readonly random = Math.random;

  /** `details` adds to each report of progress. */
  constructor(
    private readonly rules: Rules,
    private readonly options: AnySamplingOptions,
    private readonly details: () => object = () => ({}),
  ) {
    this.clock = new Clock(options as Limits, this);
    this.ledger = new Ledger(options.maxMemory);
  }

  /** The sum of all ticks. It measures work alike on every machine. */
  get work(): number {
    return this.clock.work;
  }

  /** In milliseconds, or Infinity. */
  get timeLeft(): number {
    const { timeLimit } = this.options;
    return timeLimit === undefined ? Infinity : Math.max(0, timeLimit - this.clock.elapsed);
  }

  /** Whether `timeLimit` or `signal` stopped the last `attempt`. */
  get isOutOfTime(): boolean {
    return this.reason === 'time' || this.reason === 'aborted';
  }

  /** @hidden */
  get maxStates(): number {
    return this.options.maxStates ?? Infinity;
  }

  /** @internal */
  get maxMemory(): number | undefined {
    return this.options.maxMemory;
  }

  /** A new budget, with this share of the time that is left. */
  part(share: number): SamplingBudget {
    return new SamplingBudget(this.rules, { ...this.options, timeLimit: share * this.timeLeft });
  }

  /** Call inside `attempt`, for each move that is played. It leaves the attempt once a limit is met. */
  tick(moves = 1): void {
    this.clock.tick(moves);
  }

  /** Runs `work`, under watch for impure rules. Returns the limit that stopped it, if one did. */
  attempt(work: () => void): StopReason | undefined {
    const checkItems = watchItems(this.rules);
    this.reason = undefined;
    try {
      refusingRandom(work);
      this.rules.opaque?.checkLent();
    } catch (error) {
      if (!(error instanceof SearchStopped)) throw error;
      this.reason = error.reason;
      return error.reason;
    } finally {
      // A changed item is the better explanation of whatever else went wrong.
      checkItems?.();
    }
  }

  /** @hidden */
  report(): void {
    const progress = { games: this.games, ms: this.clock.elapsed, ...this.details() };
    // The caller's own code may be impure.
    withRandom(this.random, () => this.options.onProgress?.(progress as never));
  }

  /** @hidden */
  closingTime(): number {
    return 0;
  }
}
