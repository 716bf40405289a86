// The thread of an errand. It leads the search, and afterwards answers for the policy.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { type Limits, type Progress, type State, type Step, solve } from '@turnwise/core';
import type { SimulateProgress } from '@turnwise/players';
import { explore } from '@turnwise/workbench';
import type { PlayerOptions } from '../commands/simulate/players';
import { loadEngine } from '../load/engine';
import { loadGame } from '../load/game';
import { withThreads } from '../threads/crew';
import { type Order, packError, packMove, type Reply } from './wire';

const { task, recipe, threads, options, aborted, wantsProgress } = workerData as Order;
const crewOptions = { threads, maxMemory: options.maxMemory as number | undefined };
const caller = parentPort as MessagePort;
const tell = (reply: Reply): void => caller.postMessage(reply);

const signal: Limits['signal'] = aborted && {
  get aborted() {
    return Atomics.load(aborted, 0) === 1;
  },
};

let best: { value: number; plan: readonly Step[] | undefined } | undefined;

function report(progress: Progress): void {
  // A plan is built on first use, so build each only once.
  if (!best || best.value !== progress.bestValue)
    best = { value: progress.bestValue, plan: progress.plan?.map(packMove) };
  tell({ progress: { ...progress, plan: best.plan } });
}

async function run(): Promise<unknown> {
  const spec = (await loadGame(recipe.source)).spec(recipe.params);
  const asked = { ...options, signal, onProgress: wantsProgress ? report : undefined };
  if (task === 'explore') return withThreads(spec, recipe, crewOptions, () => explore(spec, asked));
  if (task === 'simulate') {
    const { loadLineup, measure } = await import('../commands/simulate/players');
    const { strategy, opponent, runs, seed, games, simulations, maxTurns, ...limits } = options;
    const lineup = await loadLineup({ strategy, opponent, runs, seed, games, simulations, maxTurns } as PlayerOptions);
    const onProgress = wantsProgress ? (progress: SimulateProgress) => tell({ progress }) : undefined;
    return withThreads(spec, recipe, crewOptions, () =>
      measure(spec, lineup, { ...limits, signal }, undefined, onProgress),
    );
  }

  const engine = options.engine === undefined ? undefined : await loadEngine(options.engine as string);
  const result = await withThreads(spec, recipe, crewOptions, () => solve(spec, { ...asked, engine }));
  const { policy, plan, ...facts } = result;
  caller.on('message', (state: State) =>
    answer(async () => {
      const move = policy?.(state);
      return move && packMove(move);
    }),
  );
  return { ...facts, plan: plan?.map(packMove), hasPolicy: policy !== undefined };
}

async function answer(work: () => Promise<unknown>): Promise<void> {
  try {
    tell({ answer: await work() });
  } catch (error) {
    tell({ error: packError(error) });
  }
}

await answer(run);
