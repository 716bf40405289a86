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

/** Options of `simulate`, `learn` and `mcts`. Only `mcts` stores states, so only it can meet `maxStates`. */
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
  readonly clock: Clock;
  readonly ledger: Ledger;
  games = 0;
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

  /** Runs `work`, under watch for impure rules. Returns the limit that stopped it, if one did. */
  attempt(work: () => void): StopReason | undefined {
    const checkItems = watchItems(this.rules);
    try {
      refusingRandom(work);
      this.rules.opaque?.checkLent();
    } catch (error) {
      if (!(error instanceof SearchStopped)) throw error;
      return error.reason;
    } finally {
      // A changed item is the better explanation of whatever else went wrong.
      checkItems?.();
    }
  }

  report(): void {
    const progress = { games: this.games, ms: this.clock.elapsed, ...this.details() };
    // The caller's own code may be impure.
    withRandom(this.random, () => this.options.onProgress?.(progress as never));
  }

  closingTime(): number {
    return 0;
  }
}
