import { Clock } from './clock';
import { Deadline } from './deadline';
import type { Limits, SolveOptions } from './options';
import { SearchStopped, type StopReason } from './stopped';
import { Ledger, Memory } from './stores/memory';
import { THRESHOLDS } from './thresholds';

/** Looking over one stored node at the end of a search, to prove a bound. */
const CLOSING_MS_PER_NODE = 4e-6;

const MOST_STATES = 2 ** 31 - 8;

/**
 * The budget of the innermost `attempt`, which restores it on return. A user's rule stands between a search and
 * `relaxed`, and hands on nothing but a state, so no argument can carry it there.
 */
let innermost: SearchBudget | undefined;

/** The budget under which the calling rule is being run, if any. It is for `relaxed` alone: all else takes an argument. */
export function budgetOfCaller(): SearchBudget | undefined {
  return innermost;
}

/** What a search may spend: time, memory and states. Meeting a limit throws {@link SearchStopped}. */
export class SearchBudget {
  readonly clock: Clock;
  readonly ledger: Ledger;
  /** Lasts as long as the search. */
  readonly memory: Memory;
  maxStates: number;
  /** For a side search: the states that the main search holds, which count towards `maxStates`. */
  held = 0;
  /** How many nodes a proof would have to look over. Time is kept back for that. */
  unproven = 0;
  /** Once so many states are expanded, `pause` is called before the next. */
  nextPause = Infinity;
  pause: (() => void) | undefined = undefined;
  private side: SearchBudget | undefined = undefined;

  /** The clock calls `report` when progress is due. A side search draws its time and memory from the `main` budget. */
  constructor(
    private readonly limits: SolveOptions,
    report: () => void,
    main?: SearchBudget,
  ) {
    const closingTime = (): number => (this.unproven + (this.side?.unproven ?? 0)) * CLOSING_MS_PER_NODE;
    this.clock = main?.clock ?? new Clock(limits, { report, closingTime });
    this.ledger = main?.ledger ?? new Ledger(limits.maxMemory, limits[THRESHOLDS]);
    this.memory = main?.memory ?? new Memory(this.ledger);
    this.maxStates = Math.floor(Math.min(limits.maxStates ?? Infinity, MOST_STATES));
    if (main) main.side = this;
  }

  /** Runs `work`, and returns the limit that stopped it, if one did. */
  attempt(work: () => void): StopReason | undefined {
    const outer = innermost;
    innermost = this;
    try {
      work();
    } catch (error) {
      if (error instanceof SearchStopped) return error.reason;
      throw error;
    } finally {
      innermost = outer;
    }
  }

  /** The limits for a further search, which shares this one's time. */
  limitsLeft(): Limits {
    const { signal, maxStates, timeLimit } = this.limits;
    const timeLeft = timeLimit && Math.max(0, timeLimit - this.clock.elapsed);
    return { signal, maxStates, maxMemory: Math.max(0, this.ledger.free), timeLimit: timeLeft };
  }

  /** Call as the search ends. Returns what gives each later search for a quicker win the time that is left now. */
  spareTime(): () => Limits['signal'] {
    const { timeLimit } = this.limits;
    if (timeLimit === undefined) return () => this.clock.signal;
    const timeLeft = timeLimit - this.clock.elapsed;
    return () => new Deadline(timeLeft, this.clock.signal);
  }

  /** Removes every limit but that on memory. */
  lift(): void {
    this.clock.lift();
    this.maxStates = MOST_STATES;
  }
}
