import type { Engine, Facts } from '../search/contract';
import type { SolveOptions } from '../search/options';
import type { PlanResult, Result } from '../search/result';
import { run } from '../search/run';
import { Search } from '../search/search';
import { TurnwiseError } from '../spec/errors';
import type { GameSpec, SoloSpec } from '../spec/game-spec';
import { rulesOf } from '../spec/rules';
import { Stakes } from '../spec/stakes';
import { alphaBeta } from './alpha-beta';
import { beam } from './beam';
import { bfs } from './bfs';
import { dijkstra } from './dijkstra';
import { dp } from './dp';
import { idaStar } from './ida-star';
import { laoStar } from './lao-star';

/** The built-in engines. */
export const engines: readonly Engine[] = [bfs, dijkstra, dp, idaStar, beam, alphaBeta, laoStar];

const NO_OPTIONS: SolveOptions = {};

/** Finds the best plan, and proves it best. */
export function solve<S>(spec: SoloSpec<S>, options?: SolveOptions<NoInfer<S>>): PlanResult<S>;
/** Finds the best play, and proves it best: a plan or, with chance or an opponent, a policy. */
export function solve<S>(spec: GameSpec<S>, options?: SolveOptions<NoInfer<S>>): Result<S>;
export function solve(spec: GameSpec, options: SolveOptions = NO_OPTIONS): Result {
  const search = new Search(rulesOf(spec), options);
  const engine = options.engine ?? engineFor(search.facts);
  const refusal = engine.refuses(search.facts);
  if (refusal) {
    throw new TurnwiseError(
      `Engine ${engine.name} cannot solve this game: ${refusal}. Use ${engineFor(search.facts).name}.`,
    );
  }
  return run(search, engine, engineFor(search.facts));
}

/** The fastest built-in engine that can solve such a game. */
function engineFor(facts: Facts): Engine {
  if (dijkstra.refuses(facts)) return graphEngineFor(facts);
  return facts.equalCosts && !facts.bound ? bfs : dijkstra;
}

function graphEngineFor(facts: Facts): Engine {
  if (!facts.chance) return facts.opponent ? alphaBeta : dp;
  // In a close fight for a win, every line matters, and following the hopeful ones saves nothing.
  return facts.bound && !Stakes.of(facts).isChance ? laoStar : dp;
}
