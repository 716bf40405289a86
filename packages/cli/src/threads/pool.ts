import { availableParallelism } from 'node:os';
import { defaultMaxMemory, TurnwiseError } from '@turnwise/core';
import { POOL, type WorkerPool } from '@turnwise/core/internal';
import { originOf } from './players';
import type { GameSource } from './protocol';
import { Thread } from './thread';

/** In a pool's shared counters: the calls to wake up, the workers that have loaded the game, and the failures reported. */
export const WAKES = 0;
export const READY = 1;
export const FAILURES = 2;

interface Failure {
  readonly problem: string;
  /** Whether the worker had got as far as working. */
  readonly hadJoined: boolean;
}

export type PoolReport = Failure | { readonly result: unknown };

/** Unless threads are asked for, they start after this long. Starting one costs the leader about 1% of that. */
const LONG_MS = 300;
/** The leader stores every state itself, and seldom keeps more than this many threads busy. */
const MOST_BY_DEFAULT = 8;

const BYTES_PER_THREAD = 2 ** 24;

const DIFFERENT_GAME =
  'made other moves than the first, so the rules or the players depend on more than their parameters';

/**
 * Runs `work`, which gets the option that lets a search or a simulation of `game` use threads.
 *
 * @param options `threads`: how many in all, this one included. By default, one a core once the work proves long.
 * `maxMemory`: the search's limit, beside which threads that nobody asked for must stay small.
 */
export async function withThreads<T>(
  game: GameSource,
  { threads, maxMemory }: { readonly threads?: number; readonly maxMemory?: number },
  work: (threaded: { readonly [POOL]?: WorkerPool }) => T,
): Promise<T> {
  const size = (threads ?? usualThreads(maxMemory)) - 1;
  if (size === 0) return work({});
  const pool = new ThreadPool(game, size, threads !== undefined);
  let result: T;
  try {
    result = work({ [POOL]: pool });
  } finally {
    await pool.end();
  }
  pool.throwIfFailed();
  return result;
}

/** Each worker loads all that this thread has loaded, and together they may take a quarter as much as a search. */
function usualThreads(maxMemory = defaultMaxMemory()): number {
  const { heapUsed, external } = process.memoryUsage();
  const affordable = 1 + Math.floor(maxMemory / 4 / (heapUsed + external + BYTES_PER_THREAD));
  return Math.min(availableParallelism(), MOST_BY_DEFAULT, affordable);
}

class ThreadPool implements WorkerPool {
  private readonly counters = new Int32Array(new SharedArrayBuffer(12));
  private readonly workers: Thread<PoolReport>[] = [];
  private readonly results: unknown[] = [];
  private due: number | undefined;
  private failures = 0;
  private error: TurnwiseError | undefined;
  private isOff = false;

  constructor(
    private readonly game: GameSource,
    readonly size: number,
    readonly wasAskedFor: boolean,
  ) {
    this.due = wasAskedFor ? 0 : undefined;
  }

  poll(): boolean {
    if (Atomics.load(this.counters, FAILURES) > this.failures) this.readReports();
    this.throwIfFailed();
    if (this.isOff) return false;
    this.due ??= performance.now() + LONG_MS;
    if (this.workers.length < this.size && performance.now() >= this.due) this.start();
    return Atomics.load(this.counters, READY) > 0;
  }

  assign(task: object): void {
    for (const { port } of this.workers) port.postMessage(task);
  }

  describe(player: unknown): unknown {
    return originOf(player);
  }

  wake(): void {
    Atomics.add(this.counters, WAKES, 1);
    Atomics.notify(this.counters, WAKES);
  }

  receive(): unknown {
    if (this.results.length === 0) this.readReports();
    return this.results.shift();
  }

  reportMismatch(wereUsed: boolean): void {
    this.fail({ problem: DIFFERENT_GAME, hadJoined: wereUsed });
  }

  /** Ends the workers. That one ran out of memory is known only after this. */
  async end(): Promise<void> {
    await Promise.all(this.workers.map((worker) => worker.end()));
  }

  throwIfFailed(): void {
    if (this.error) throw this.error;
  }

  private start(): void {
    const onReport = (report: PoolReport) =>
      'result' in report ? this.results.push(report.result) : this.fail(report);
    while (this.workers.length < this.size && !this.isOff) {
      try {
        const worker = new Thread(this.game, onReport);
        worker.run('pool', this.counters).catch(({ cause }) => {
          if (cause) this.fail({ problem: `died (${cause.message})`, hadJoined: this.counters[READY] > 0 });
        });
        this.workers.push(worker);
      } catch (error) {
        this.fail({ problem: `could not start (${(error as Error).message})`, hadJoined: false });
      }
    }
  }

  private readReports(): void {
    for (const worker of this.workers) worker.poll();
  }

  /** A game that cannot be copied to a thread is no fault, unless threads were asked for. */
  private fail({ problem, hadJoined }: Failure): void {
    this.failures++;
    this.isOff = true;
    if (!hadJoined && !this.wasAskedFor) return;
    this.error ??= new TurnwiseError(`A worker thread ${problem}. Set threads to 1 to work without any.`);
  }
}
