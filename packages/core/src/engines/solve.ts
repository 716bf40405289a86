import { type Engine, type Facts, refusalOf, whyNoPlan } from '../search/contract';
import { type Helpers, heuristicOf } from '../search/primal-heuristics';
import type { Result, Stopped } from '../search/result';
import { Rollouts } from '../search/rollouts/rollouts';
import { run } from '../search/run';
import type { Search } from '../search/search';
import { TurnwiseError } from '../spec/errors';
import { Stakes } from '../spec/stakes';
import { alphaBeta } from './alpha-beta';
import { beam, beamOfWidth } from './beam';
import { bfs } from './bfs';
import { dijkstra } from './dijkstra';
import { dp } from './dp';
import { idaStar } from './ida-star';
import { impatientLaoStar, laoStar } from './lao-star';

/** The built-in engines. */
export const engines: readonly Engine[] = [bfs, dijkstra, dp, idaStar, beam, alphaBeta, laoStar];

const HELPERS: Helpers = { heuristics: [heuristicOf(beamOfWidth), (side) => new Rollouts(side)], fallback: dp };

/** Runs the engine of the search's options, or the one that fits its game. `solve` adds the audit. */
export function runSearch(search: Search): Result {
  const { options } = search;
  const usual = engineFor(search.problem.facts);
  const engine = options.engine ?? usual;
  const refusal = refusalOf(engine, search.problem.facts);
  if (refusal) {
    throw new TurnwiseError(`Engine ${engine.name} cannot solve this game: ${refusal}. Use ${usual.name}.`);
  }
  const isHelped = !options.engine && !whyNoPlan(search.problem.facts);
  const result = run(search, engine, usual, isHelped ? HELPERS : undefined);
  return result.status === 'stopped' && options.engine ? withUnusedHints(result, search.problem.facts) : result;
}

/** Notes the hints that did nothing for the engine that was named, where the default engine would have used them. */
function withUnusedHints(result: Stopped, facts: Facts): Stopped {
  const usable = { prefer: facts.prefer && !whyNoPlan(facts), bound: facts.bound && !facts.endless };
  const hints = (['prefer', 'bound'] as const).filter((hint) => usable[hint] && !result.assumes.includes(hint));
  const engine = engineFor(facts).name;
  if (hints.length === 0 || engine === result.stats.engine) return result;
  return Object.assign(result, { unusedHints: { hints, engine } });
}

/** The fastest built-in engine that can solve such a game. */
function engineFor(facts: Facts): Engine {
  if (facts.simultaneous) return dp;
  return whyNoPlan(facts) ? graphEngineFor(facts) : soloEngineFor(facts);
}

/** For one player and no dice. */
function soloEngineFor(facts: Facts): Engine {
  if (Stakes.of(facts).countsCost) return facts.equalCosts && !facts.bound ? bfs : dijkstra;
  // With nothing to prune by, every state must be tried, and dp tries each only once.
  return facts.bound || facts.prefer ? dijkstra : dp;
}

function graphEngineFor(facts: Facts): Engine {
  if (!facts.chance) return facts.opponent ? alphaBeta : dp;
  // In a close fight for a win, every line matters, and following the hopeful ones saves nothing.
  return facts.bound && !Stakes.of(facts).isChance ? impatientLaoStar : dp;
}
