import { type Axis, type SweepRow, sweepPoint } from '@turnwise/workbench';
import type { Params } from '../../load/settings';
import { describeError } from '../../terminal/report-error';
import type { GameSource } from '../../threads/protocol';
import { Thread, ThreadDeath } from '../../threads/thread';
import type { PointOptions } from './request';

/** A sweep, or a shard of one, as plain data. Task `n` is point `first + n * stride`. */
export interface SweepJob extends GameSource {
  readonly from: Params | undefined;
  readonly options: PointOptions;
  readonly axes: readonly Axis[];
  readonly first: number;
  readonly stride: number;
  readonly tasks: number;
}

export interface SweepInput {
  readonly job: SweepJob;
  /** Shared by all threads: the first task that none has taken. */
  readonly next: Int32Array;
  /** The task that this thread took last, so that it is known if the thread dies. */
  readonly current: Int32Array;
}

export type RowReport = [task: number, row: SweepRow];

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

async function runThread(data: SweepInput, signal: AbortSignal, onRow: (task: number, row: SweepRow) => void) {
  const { job, current } = data;
  let reported = NO_TASK;
  const thread = new Thread<RowReport>(job, ([task, row]) => {
    reported = task;
    onRow(task, row);
  });
  const stop = (): void => void thread.end();
  const { timeLimit } = job.options;
  let watched = NO_TASK;
  let isStuck = false;
  const endIfStuck = (): void => {
    const task = Atomics.load(current, 0);
    isStuck ||= task === watched && task !== reported;
    if (isStuck) stop();
    watched = task;
  };
  const watch = timeLimit === undefined ? undefined : setInterval(endIfStuck, Math.min(2 ** 30, timeLimit + GRACE_MS));
  signal.addEventListener('abort', stop);
  const error = await thread
    .run('sweep', data)
    .catch((thrown) => (thrown instanceof ThreadDeath ? thrown.cause : thrown));
  signal.removeEventListener('abort', stop);
  clearInterval(watch);
  await thread.end();

  const reason = error === undefined ? 'The game ended its own thread.' : describeError(error);
  const failure = isStuck ? ({ status: 'stopped', reason: 'time' } as const) : ({ status: 'error', reason } as const);
  const task = Atomics.load(current, 0);
  if (signal.aborted) return;
  if (task === NO_TASK && Atomics.load(data.next, 0) < job.tasks) {
    throw new Error(`A thread could not load ${job.source}: ${failure.reason}`);
  }
  if (task !== reported)
    onRow(task, { point: sweepPoint(job.axes, job.first + task * job.stride), value: null, ...failure });
}
