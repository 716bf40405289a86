import { availableParallelism } from 'node:os';
import { MessageChannel, type MessagePort, receiveMessageOnPort, type Worker } from 'node:worker_threads';
import { defaultMaxMemory, type GameSpec, TurnwiseError } from '@turnwise/core';
import { type Crew, withCrew } from '@turnwise/core/internal';
import { originOf } from './players';
import { BELL, FAILURES, type Failure, READY, type Recipe, type Report, type WorkerData } from './protocol';
import { startThread } from './start';

/** Unless threads are asked for, they start after this long. Starting one costs the leader about 1% of that. */
const LONG_MS = 300;
/** The leader stores every state itself, and seldom keeps more than this many threads busy. */
const MOST_BY_DEFAULT = 8;

const BYTES_PER_THREAD = 2 ** 24;

const DIFFERENT_GAME =
  'made other moves than the first, so the rules or the players depend on more than their parameters';

/**
 * Runs `work`, whose searches and simulations of `spec` may use threads.
 *
 * @param options `threads`: how many in all, this one included. By default, one a core once the work proves long.
 * `maxMemory`: the search's limit, beside which threads that nobody asked for must stay small.
 */
export async function withThreads<T>(
  spec: GameSpec,
  recipe: Recipe,
  { threads, maxMemory }: { readonly threads?: number; readonly maxMemory?: number },
  work: () => T,
): Promise<T> {
  const size = (threads ?? usualThreads(maxMemory)) - 1;
  if (size === 0) return work();
  const crew = new WorkerCrew(recipe, size, threads !== undefined);
  let result: T;
  try {
    result = withCrew(spec, crew, work);
  } finally {
    await crew.dismiss();
  }
  crew.throwIfFailed();
  return result;
}

/** Each worker loads all that this thread has loaded, and together they may take a quarter as much as a search. */
function usualThreads(maxMemory = defaultMaxMemory()): number {
  const { heapUsed, external } = process.memoryUsage();
  const affordable = 1 + Math.floor(maxMemory / 4 / (heapUsed + external + BYTES_PER_THREAD));
  return Math.min(availableParallelism(), MOST_BY_DEFAULT, affordable);
}

class WorkerCrew implements Crew {
  private readonly counters = new Int32Array(new SharedArrayBuffer(12));
  private readonly workers: Worker[] = [];
  private readonly ports: MessagePort[] = [];
  private readonly results: unknown[] = [];
  private due: number | undefined;
  private failures = 0;
  private error: TurnwiseError | undefined;
  private isOff = false;

  constructor(
    private readonly recipe: Recipe,
    readonly size: number,
    readonly wasAskedFor: boolean,
  ) {
    this.due = wasAskedFor ? 0 : undefined;
  }

  muster(): boolean {
    if (Atomics.load(this.counters, FAILURES) > this.failures) this.readReports();
    this.throwIfFailed();
    if (this.isOff) return false;
    this.due ??= performance.now() + LONG_MS;
    if (this.workers.length < this.size && performance.now() >= this.due) this.hire();
    return Atomics.load(this.counters, READY) > 0;
  }

  assign(duty: object): void {
    for (const port of this.ports) port.postMessage(duty);
  }

  describe(player: unknown): unknown {
    return originOf(player);
  }

  wake(): void {
    Atomics.add(this.counters, BELL, 1);
    Atomics.notify(this.counters, BELL);
  }

  receive(): unknown {
    if (this.results.length === 0) this.readReports();
    return this.results.shift();
  }

  distrust(isRelied: boolean): void {
    this.fail({ problem: DIFFERENT_GAME, hadJoined: isRelied });
  }

  /** Ends the workers. Only now can news arrive of one that ran out of memory. */
  async dismiss(): Promise<void> {
    await Promise.all(this.workers.map((worker) => worker.terminate()));
    this.readReports();
    for (const port of this.ports) port.close();
  }

  throwIfFailed(): void {
    if (this.error) throw this.error;
  }

  private hire(): void {
    const { recipe, counters } = this;
    while (this.workers.length < this.size && !this.isOff) {
      const { port1, port2: port } = new MessageChannel();
      try {
        const worker = startThread('crew-worker', { recipe, counters, port } satisfies WorkerData, [port]);
        worker.on('error', (error) =>
          this.fail({ problem: `died (${error?.message})`, hadJoined: counters[READY] > 0 }),
        );
        this.workers.push(worker);
        this.ports.push(port1);
      } catch (error) {
        this.fail({ problem: `could not start (${(error as Error).message})`, hadJoined: false });
      }
    }
  }

  private readReports(): void {
    for (const port of this.ports) {
      for (let letter = receiveMessageOnPort(port); letter; letter = receiveMessageOnPort(port)) {
        const report = letter.message as Report;
        if (report.failure) this.fail(report.failure);
        else this.results.push(report.result);
      }
    }
  }

  /** A game that cannot be copied to a thread is no fault, unless threads were asked for. */
  private fail({ problem, hadJoined }: Failure): void {
    this.failures++;
    this.isOff = true;
    if (!hadJoined && !this.wasAskedFor) return;
    this.error ??= new TurnwiseError(`A worker thread ${problem}. Set threads to 1 to work without any.`);
  }
}
