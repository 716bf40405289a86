import type { Engine, Facts } from '../search/contract';
import type { Result } from '../search/result';
import { run } from '../search/run';
import type { Search } from '../search/search';
import { TurnwiseError } from '../spec/errors';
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

/** Runs the engine of the search's options, or the one that fits its game. `solve` adds the audit. */
export function runSearch(search: Search): Result {
  const { options } = search;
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
