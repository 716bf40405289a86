// Rivals in TypeScript, by name. Each takes the job, and returns its answer.

import doraemon from 'turnwise/doraemon';
import type { Workload } from '../case';
import { byAbstractAstar, byImmer, type RivalBattle } from './battle';
import { bossByHand, bossByLoop } from './boss';
import { boardgameByHand, mateByHand, sliceByHand } from './foreign';

const battleOf = (job: Workload) => job.params as unknown as RivalBattle;

export const scripts: Record<string, (job: Workload) => unknown> = {
  abstractAstar: (job) => byAbstractAstar(battleOf(job), () => 0),
  abstractAstarWithBound: (job) => byAbstractAstar(battleOf(job), doraemon.spec(battleOf(job)).bound as () => number),
  boardgameByHand: (job) => boardgameByHand(job.params as never),
  mateByHand: (job) => mateByHand(job.params as never),
  sliceByHand: (job) => Number(sliceByHand(job.params as never).toPrecision(7)),
  bossByHand: (job) => bossByHand(job.options?.runs as number).toFixed(2),
  bossByLoop: (job) => bossByLoop(job.options?.runs as number).toFixed(2),
  immer: (job) => byImmer(battleOf(job)),
};
