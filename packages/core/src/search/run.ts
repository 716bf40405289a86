// Runs an engine, and derives the result from what it did.
import type { State } from '../spec/game-spec';
import type { Engine } from './contract';
import type { Graph } from './graph/graph';
import { closeGraph, graphProof } from './graph/graph-proof';
import { withHints } from './options';
import { pathProof } from './paths/path-proof';
import type { SolveFrom } from './plan';
import { resultOf } from './proof';
import type { Result } from './result';
import { Search } from './search';
import { Space } from './space';
import type { StopReason } from './stopped';

/** Runs an engine that does not refuse the game. `onward` is a built-in one, for the questions that the result is asked. */
export function run(search: Search, engine: Engine, onward: Engine): Result {
  search.engineName = engine.name;
  const solveFrom: SolveFrom = (state) => runFrom(search, onward, state);
  let policyHoldsMemory = false;
  try {
    const { stakes, needsPolicy } = search.rules;
    const [{ ending, gain }] = search.openings;
    if (ending && !needsPolicy) {
      const loss = stakes.loss(0, gain) + stakes.endings[ending];
      const cost = search.rules.spec.tieBreak && 0;
      return resultOf(search, { lower: loss, upper: loss, assumes: [], buildPlan: () => [], cost }, undefined);
    }
    const { space, stop } = runEngine(search, engine);
    const graph = space.lastGraph;
    let result: Result;
    if (graph && (!space.usedTree || graph.isSettled(graph.root))) {
      const reason = closeGraph(graph, stop);
      const solveOn = () => runEngine(search, onward, graph).stop;
      result = resultOf(search, graphProof(graph, { solveFrom, solveOn }), reason);
    } else result = resultOf(search, pathProof(search, space, solveFrom), stop);
    policyHoldsMemory = result.policy !== undefined;
    return result;
  } finally {
    if (!policyHoldsMemory) search.memory.release();
  }
}

/** Lets an engine search. The caller releases `search.memory`, which holds the graph. */
function runEngine(search: Search, engine: Engine, graph?: Graph): { space: Space; stop?: StopReason } {
  const space = new Space(search, graph);
  try {
    const stop = search.attempt(() => engine.search(space));
    space.finishSpotCheck();
    return { space, stop };
  } finally {
    space.close();
  }
}

function runFrom({ rules, options }: Search, engine: Engine, from: State): Result {
  const { maxMemory, hints, audit } = options;
  return run(new Search(rules, withHints({ maxMemory, from, hints, audit }, ['prefer', 'bound'])), engine, engine);
}
