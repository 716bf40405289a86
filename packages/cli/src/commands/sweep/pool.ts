import { Worker } from 'node:worker_threads';
import { type Axis, type SweepRow, sweepPoint } from '@turnwise/workbench';
import type { Params } from '../../load/settings';
import { describeError } from '../../terminal/report-error';
import type { PointOptions } from './request';

/** A sweep, or a shard of one, as plain data. Task `n` is point `first + n * stride`. */
export interface SweepJob {
  readonly source: string;
  readonly params: Params;
  readonly from: Params | undefined;
  readonly options: PointOptions;
  readonly axes: readonly Axis[];
  readonly first: number;
  readonly stride: number;
  readonly tasks: number;
}

export interface WorkerData {
  readonly job: SweepJob;
  /** Shared by all threads: the first task that none has taken. */
  readonly next: Int32Array;
  /** The task that this thread took last, so that it is known if the thread dies. */
  readonly current: Int32Array;
}

export type WorkerMessage = [task: number, row: SweepRow];

const NO_TASK = -1;
/** A rule that never returns never looks at the clock. Its thread is ended once it is this much past the limit. */
const GRACE_MS = 2000;

const sharedInt = (value: number): Int32Array => new Int32Array(new SharedArrayBuffer(4)).fill(value);

/** Solves a job's points on threads, and reports each once, in any order. A thread that dies loses only its point. */
export async function runPool(
  job: SweepJob,
  threads: number,
  signal: AbortSignal,
  onRow: (task: number, row: SweepRow) => void,
): Promise<void> {
  const next = sharedInt(0);
  const keepWorking = async (): Promise<void> => {
    while (!signal.aborted && Atomics.load(next, 0) < job.tasks) {
      await runThread({ job, next, current: sharedInt(NO_TASK) }, signal, onRow);
    }
  };
  await Promise.all(Array.from({ length: threads }, keepWorking));
}

async function runThread(data: WorkerData, signal: AbortSignal, onRow: (task: number, row: SweepRow) => void) {
  const { job, current } = data;
  const worker = new Worker(new URL('./sweep-worker.js', import.meta.url), { workerData: data });
  let reported = NO_TASK;
  let failure: Pick<SweepRow, 'status' | 'reason'> = { status: 'error', reason: 'The game ended its own thread.' };
  worker.on('message', ([task, row]: WorkerMessage) => {
    reported = task;
    onRow(task, row);
  });
  worker.on('error', (error) => {
    failure = { status: 'error', reason: describeError(error) };
  });

  const { timeLimit } = job.options;
  let watched = NO_TASK;
  const endIfStuck = (): void => {
    const task = Atomics.load(current, 0);
    if (task === watched && task !== reported) {
      failure = { status: 'stopped', reason: 'time' };
      worker.terminate();
    }
    watched = task;
  };
  const watch = timeLimit === undefined ? undefined : setInterval(endIfStuck, Math.min(2 ** 30, timeLimit + GRACE_MS));
  const stop = (): void => void worker.terminate();
  signal.addEventListener('abort', stop);
  await new Promise((resolve) => worker.once('exit', resolve));
  signal.removeEventListener('abort', stop);
  clearInterval(watch);

  const task = Atomics.load(current, 0);
  if (signal.aborted) return;
  if (task === NO_TASK && Atomics.load(data.next, 0) < job.tasks) {
    throw new Error(`A thread could not load ${job.source}: ${failure.reason}`);
  }
  if (task !== reported)
    onRow(task, { point: sweepPoint(job.axes, job.first + task * job.stride), value: null, ...failure });
}
