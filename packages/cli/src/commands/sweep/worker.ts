// A thread of a sweep. It takes the next point that nobody has, until none is left.
import { parentPort, workerData } from 'node:worker_threads';
import { sharedAudit } from '@turnwise/core';
import { sweepPoint, sweepRow } from '@turnwise/workbench';
import { loadGame } from '../../load/game';
import type { WorkerData, WorkerMessage } from './pool';
import { loadMethod } from './request';

const { job, next, current } = workerData as WorkerData;
const game = await loadGame(job.source);
const options = { ...(await loadMethod(job.options)).method, params: job.params, from: job.from, audit: sharedAudit() };

for (let task = Atomics.add(next, 0, 1); task < job.tasks; task = Atomics.add(next, 0, 1)) {
  Atomics.store(current, 0, task);
  const row = sweepRow(game, sweepPoint(job.axes, job.first + task * job.stride), options);
  parentPort?.postMessage([task, row] satisfies WorkerMessage);
}
// A timer of the game's own would keep the thread alive.
process.exit();
