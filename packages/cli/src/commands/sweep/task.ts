import { sharedAudit } from '@turnwise/core';
import { sweepPoint, sweepRow } from '@turnwise/workbench';
import { loadGame } from '../../load/game';
import type { TaskContext } from '../../threads/protocol';
import type { RowReport, SweepInput } from './pool';
import { loadMethod } from './request';

/** A worker's part in a sweep. It takes the next point that no other has, until none is left. */
export async function sweep({ job, next, current }: SweepInput, { report }: TaskContext): Promise<never> {
  const { source, params, from, axes } = job;
  const game = await loadGame(source);
  const options = { ...(await loadMethod(job.options)).method, params, from, audit: sharedAudit() };
  for (let task = Atomics.add(next, 0, 1); task < job.tasks; task = Atomics.add(next, 0, 1)) {
    Atomics.store(current, 0, task);
    report([task, sweepRow(game, sweepPoint(axes, job.first + task * job.stride), options)] satisfies RowReport);
  }
  // Unlike being ended from outside, this flushes what the game has printed.
  process.exit();
}
