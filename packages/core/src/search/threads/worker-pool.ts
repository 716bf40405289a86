// Speculative parallelism. Core starts no thread: the caller supplies a pool, whose workers run ahead of the leader,
// which is the thread that called.
//
// The leader does all that it would do alone, in the same order, and takes a chunk of work from the pool only if that
// chunk is finished and nothing unusual happened in it. So results and errors never depend on the pool, and the leader
// never waits for it.

/** Worker threads, each with its own copy of one game. */
export interface WorkerPool {
  /** How many workers it will have. */
  readonly size: number;
  /** Whether threads were asked for. Otherwise they are used only where they pay. */
  readonly wasAskedFor: boolean;
  /** Whether any is ready. It starts them once they are due, and throws if one has died. */
  poll(): boolean;
  /** Gives every worker a further task, as data that can be cloned. */
  assign(task: object): void;
  /** What a worker needs to make its own copy of a player. Undefined if none can. */
  describe(player: unknown): unknown;
  /** Tells the workers that there is work in a queue. */
  wake(): void;
  /** The next message that a worker has sent, if there is one. */
  receive(): unknown;
  /** A worker's results differ from the leader's. `wereUsed` says whether any have been used. */
  reportMismatch(wereUsed: boolean): void;
}

/** Does one chunk of a worker's task. Returns false if there was none to do. */
export type TaskStep = () => boolean;

/** The key of the option that gives a search or a simulation a pool. Its workers must hold the same game. */
export const POOL = Symbol('pool');

/** The leader repeats this many chunks before it relies on any. */
const INITIAL_CHECKS = 64;

/** Each thread builds the game for itself, and impure rules may make it differ. So the leader repeats some work, less and less often. */
export class SpotChecks {
  /** How many more chunks may be taken on trust. */
  credit = 0;
  private passed = 0;

  constructor(
    private readonly pool: WorkerPool,
    private readonly initialChecks = INITIAL_CHECKS,
  ) {}

  record(agrees: boolean): void {
    if (!agrees) {
      this.pool.reportMismatch(this.passed > this.initialChecks);
      this.passed = -Infinity;
    }
    this.credit = Math.max(0, 16 * (++this.passed - this.initialChecks));
  }
}
