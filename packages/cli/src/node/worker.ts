// The thread of an errand. It leads the search, and afterwards answers for the policy.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { explore, type Limits, type Progress, type State, type Step, solve } from '@turnwise/core';
import { loadEngine } from '../load/engine';
import { loadGame } from '../load/game';
import { withThreads } from '../threads/crew';
import { type Order, packError, packMove, type Reply } from './wire';

const { task, recipe, threads, options, aborted, wantsProgress } = workerData as Order;
const caller = parentPort as MessagePort;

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
  caller.postMessage({ progress: 'plan' in progress ? { ...progress, plan: best.plan } : progress } satisfies Reply);
}

async function run(): Promise<unknown> {
  const spec = (await loadGame(recipe.source)).spec(recipe.params);
  const asked = { ...options, signal, onProgress: wantsProgress ? report : undefined };
  if (task === 'explore') return withThreads(spec, recipe, threads, () => explore(spec, asked));

  const engine = options.engine === undefined ? undefined : await loadEngine(options.engine as string);
  const result = await withThreads(spec, recipe, threads, () => solve(spec, { ...asked, engine }));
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
    caller.postMessage({ answer: await work() } satisfies Reply);
  } catch (error) {
    caller.postMessage({ error: packError(error) } satisfies Reply);
  }
}

await answer(run);
