// Rivals in TypeScript, by name. Each takes the job, and returns its answer.
import doraemon from 'turnwise/doraemon';
import type { Workload } from '../case';
import { byAbstractAstar, byImmer, type RivalBattle } from './battle';
import { bossByHand, bossByLoop } from './boss';

const battleOf = (job: Workload) => job.params as unknown as RivalBattle;

export const scripts: Record<string, (job: Workload) => unknown> = {
  abstractAstar: (job) => byAbstractAstar(battleOf(job), () => 0),
  abstractAstarWithBound: (job) => byAbstractAstar(battleOf(job), doraemon.spec(battleOf(job)).bound as () => number),
  bossByHand: (job) => bossByHand(job.options?.runs as number).toFixed(2),
  bossByLoop: (job) => bossByLoop(job.options?.runs as number).toFixed(2),
  immer: (job) => byImmer(battleOf(job)),
};
