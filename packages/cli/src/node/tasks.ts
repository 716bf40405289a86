// The worker's side of the asynchronous calls.
import { type Policy, type Progress, type Step, solve as solveHere } from '@turnwise/core';
import type { BannedMove } from '@turnwise/players';
import { withoutMoves } from '@turnwise/players/internal';
import { explore as exploreHere } from '@turnwise/workbench';
import type { PlayerOptions } from '../commands/simulate/players';
import { loadEngine } from '../load/engine';
import { withThreads } from '../threads/pool';
import { cloneable, type TaskContext } from '../threads/protocol';
import type { CallRequest } from './request';

export async function solve(request: CallRequest, context: TaskContext): Promise<unknown> {
  const { spec, asked, onThreads } = await prepare(request, context);
  const engine = request.options.engine === undefined ? undefined : await loadEngine(request.options.engine as string);
  const { policy, plan, ...facts } = await onThreads((threaded) => solveHere(spec, { ...asked, ...threaded, engine }));
  context.policy = policy;
  return { ...facts, plan: plan?.map(packMove), hasPolicy: policy !== undefined };
}

export function policy(asked: Parameters<Policy>, context: TaskContext): unknown {
  const move = context.policy?.(...asked);
  return move && packMove(move);
}

export async function explore(request: CallRequest, context: TaskContext): Promise<unknown> {
  const { spec, asked, onThreads } = await prepare(request, context);
  return onThreads((threaded) => exploreHere(spec, { ...asked, ...threaded }));
}

export async function simulate(request: CallRequest, context: TaskContext): Promise<unknown> {
  const { strategy, opponent, runs, seed, games, effort, simulations, maxTurns, without, ...limits } = request.options;
  const game = { ...context.game, without: without as BannedMove[] | undefined };
  const { spec, asked, onThreads } = await prepare(request, { ...context, game });
  const { loadLineup, measure } = await import('../commands/simulate/players');
  const lineup = await loadLineup({
    strategy,
    opponent,
    runs,
    seed,
    games,
    effort,
    simulations,
    maxTurns,
  } as PlayerOptions);
  const onProgress = request.wantsProgress ? context.report : undefined;
  return onThreads((threaded) =>
    measure(
      withoutMoves(spec, game.without),
      lineup,
      { ...limits, ...threaded, signal: asked.signal },
      undefined,
      onProgress,
    ),
  );
}

async function prepare(
  { threads, options, aborted, wantsProgress }: CallRequest,
  { game, loadSpec, report }: TaskContext,
) {
  const spec = await loadSpec();
  const signal = aborted && {
    get aborted() {
      return Atomics.load(aborted, 0) === 1;
    },
  };
  let best: { value: number; plan: readonly Step[] | undefined } | undefined;
  const onProgress = (progress: Progress): void => {
    // A plan is built on first use, so build each only once.
    if (best?.value !== progress.bestValue) best = { value: progress.bestValue, plan: progress.plan?.map(packMove) };
    report({ ...progress, plan: best.plan });
  };
  const maxMemory = options.maxMemory as number | undefined;
  return {
    spec,
    asked: { ...options, signal, onProgress: wantsProgress ? onProgress : undefined },
    onThreads: <T>(work: (threaded: object) => T) => withThreads(game, { threads, maxMemory }, work),
  };
}

/** A move whose items cannot leave their thread goes without them. `action` and `index` still name it. */
function packMove<M extends object>(move: M): M {
  const parts = Object.entries(move).map(([name, value]) => {
    if (name === 'item') return [name, cloneable(value)];
    return [name, /mix$/i.test(name) ? value?.map(packMove) : value];
  });
  return Object.fromEntries(parts);
}
