// Runs an engine, and derives the result from what it did.
import type { State } from '../spec/game-spec';
import type { Engine } from './contract';
import type { Graph } from './graph/graph';
import { closeGraph, graphProof } from './graph/graph-proof';
import { withHints } from './options';
import { isTieDue, pathProof, turnFromTie, turnToTie } from './paths/path-proof';
import { type Helpers, Scouting } from './paths/scouting';
import type { SolveFrom } from './plan';
import { resultOf } from './proof';
import type { Result } from './result';
import { Search } from './search';
import { Space } from './space';
import type { StopReason } from './stopped';

/**
 * Runs an engine that does not refuse the game. `onward` is a built-in one, for the questions that the result is asked.
 * `helpers` come with an engine that `solve` has chosen itself.
 */
export function run(search: Search, engine: Engine, onward: Engine, helpers?: Helpers): Result {
  const solveFrom: SolveFrom = (state) => runFrom(search, onward, state);
  search.engineName = engine.name;
  let policyHoldsMemory = false;
  try {
    const { stakes, needsPolicy } = search.rules;
    const { ending, gain } = search.opening;
    if (ending && !needsPolicy) {
      const loss = stakes.loss(0, gain) + stakes.endings[ending];
      const cost = search.rules.spec.tieBreak && 0;
      return resultOf(search, { lower: loss, upper: loss, assumes: [], buildPlan: () => [], cost }, undefined);
    }
    const { graph, stop } = searchWith(search, engine, helpers);
    const proof = graph
      ? graphProof(graph, { solveFrom, solveOn: () => new Space(search, graph).serve(onward) })
      : pathProof(search, solveFrom);
    const result = resultOf(search, proof, stop);
    policyHoldsMemory = result.policy !== undefined;
    return result;
  } finally {
    if (!policyHoldsMemory) search.memory.release();
  }
}

/** Lets an engine search. The proof is in the graph if one comes back, and otherwise in what the trees have left. */
function searchWith(search: Search, engine: Engine, helpers?: Helpers): { graph?: Graph; stop?: StopReason } {
  const space = new Space(search);
  const scouting = helpers && new Scouting(search, helpers, space);
  let stop = space.serve(engine);
  const graph = space.lastGraph;
  if (graph && (!space.usedTree || graph.isSettled(graph.root))) {
    search.nextPause = Infinity;
    stop = closeGraph(graph, stop);
    if (!scouting || graph.isSettled(graph.root)) return { graph, stop };
  }
  scouting?.finish(stop, graph);
  if (helpers && scouting?.needsRelief) {
    turnFromTie(search);
    search.engineName = helpers.relief.name;
    return searchWith(search, helpers.relief, helpers);
  }
  if (graph || !isTieDue(search)) return { stop };
  turnToTie(search);
  return searchWith(search, engine, helpers);
}

function runFrom({ rules, options, clock, allowance }: Search, engine: Engine, from: State): Result {
  const { maxMemory, hints } = options;
  const audit = allowance ?? false;
  const asked = withHints({ maxMemory, from, hints, audit, signal: clock.signal }, ['prefer', 'bound']);
  return run(new Search(rules, asked), engine, engine);
}
