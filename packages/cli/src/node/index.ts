/**
 * Solves, counts and simulates on worker threads, so that the calling thread stays free. For Node only.
 *
 * @module turnwise/node
 */

import type { State } from '@turnwise/core';
import type { Simulation } from '@turnwise/players';
import type { Exploration } from '@turnwise/workbench';
import { callOnThread } from './call';
import type { AsyncExploreOptions, AsyncResult, AsyncSimulateOptions, AsyncSolveOptions, ModuleName } from './types';

export type * from './types';

const LIMITS = ['maxStates', 'maxMemory', 'timeLimit'];
const SEARCH = ['from', 'hints', 'audit', 'faceUp', 'tolerance', ...LIMITS];
const QUESTIONS = ['track', 'without', 'choices'];
const SAMPLING = [
  'strategy',
  'opponent',
  'runs',
  'seed',
  'games',
  'effort',
  'simulations',
  'maxTurns',
  'from',
  ...QUESTIONS,
  ...LIMITS,
];

/**
 * Does what `solve` does, off the calling thread. `bfs` and `beam` use further threads, with the same result.
 *
 * @param game The module that exports the game or its spec.
 * @param options Those of `solve`, the game's parameters, and the number of threads.
 * @example
 * const result = await solveAsync(new URL('./duel.ts', import.meta.url), { signal: AbortSignal.timeout(5000) });
 */
export async function solveAsync<S = State>(
  game: ModuleName,
  options: AsyncSolveOptions<S> = {},
): Promise<AsyncResult<S>> {
  return callOnThread('solve', game, options, ['engine', ...SEARCH]);
}

/**
 * Does what `explore` does, off the calling thread and on several.
 *
 * @param game The module that exports the game or its spec.
 * @param options Those of `explore`, the game's parameters, and the number of threads.
 * @example
 * const { states } = await exploreAsync('./connect-four.ts', { params: { width: 5, height: 4 }, threads: 4 });
 */
export async function exploreAsync<S = State>(
  game: ModuleName,
  options: AsyncExploreOptions<S> = {},
): Promise<Exploration> {
  return callOnThread('explore', game, options, ['maxDepth', ...SEARCH]);
}

/**
 * Does what `simulate` does, off the calling thread and on several, with the same result.
 *
 * @param game The module that exports the game or its spec.
 * @param options Those of `simulate`, who plays, the game's parameters, and the number of threads.
 * @example
 * const { mean, low, high } = await simulateAsync('./boss.ts', { strategy: './careful.ts', runs: 1_000_000 });
 */
export async function simulateAsync<S = State>(
  game: ModuleName,
  options: AsyncSimulateOptions<S> = {},
): Promise<Simulation> {
  return callOnThread('simulate', game, options, SAMPLING);
}
