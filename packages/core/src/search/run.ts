// Runs an engine, and derives the result from what it did.
import type { Hint, State } from '../spec/game-spec';
import type { Engine } from './contract';
import { bestLine } from './graph/best-line';
import type { Graph, GraphOptions } from './graph/graph';
import { policyOf } from './graph/policy';
import { withHints } from './options';
import { pathProof } from './paths/path-proof';
import { planOf, type SolveFrom } from './plan';
import { type Proof, resultOf } from './proof';
import type { Result, UnsolvableReason } from './result';
import { Search } from './search';
import { Space } from './space';
import type { StopReason } from './stopped';

/** Runs an engine that does not refuse the game. */
export function run(search: Search, engine: Engine): Result {
  search.engineName = engine.name;
  const solveFrom: SolveFrom = (state) => runFrom(search, engine, state);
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
    const proof =
      graph?.isSettled(graph.root) && graph.isComplete()
        ? graphProof(search, engine, graph, solveFrom)
        : pathProof(search, space, solveFrom);
    const result = resultOf(search, proof, stop);
    policyHoldsMemory = result.policy !== undefined;
    return result;
  } finally {
    if (!policyHoldsMemory) search.memory.release();
  }
}

/** Lets an engine search. The caller releases `search.memory`, which holds the graph. */
export function runEngine(
  search: Search,
  engine: Engine,
  graphOptions?: GraphOptions,
): { space: Space; stop?: StopReason } {
  const space = new Space(search, graphOptions);
  try {
    const stop = search.attempt(() => engine.search(space));
    space.finishSpotCheck();
    return { space, stop };
  } finally {
    space.close();
  }
}

function graphProof(search: Search, engine: Engine, graph: Graph, solveFrom: SolveFrom): Proof {
  const assumes: Hint[] = search.uses.canonical ? ['canonical'] : [];
  const loss = graph.value(graph.root);
  const bounds = { lower: loss, upper: loss, assumes };
  if (loss === Infinity) return { ...bounds, reason: whyUnsolvable(search, engine, graph) };
  if (search.rules.needsPolicy)
    return { ...bounds, policy: policyOf(search, graph, (state) => solveFrom(state).policy) };
  const route = bestLine(graph);
  return { ...bounds, buildPlan: () => planOf(search, route, loss, solveFrom) };
}

function whyUnsolvable(search: Search, engine: Engine, graph: Graph): UnsolvableReason {
  const { chance, opponent } = search.facts;
  if (!graph.canSucceed) return 'no-win';
  if (!opponent) return 'no-certain-win';
  if (!chance) return 'no-forced-win';
  // With both, it is down to luck only if the opponent cannot hold the chance at 0.
  search.memory.release();
  const odds = runEngine(search, engine, { chanceOfSuccess: true }).space.lastGraph;
  return odds && odds.value(odds.root) < 0 ? 'no-certain-win' : 'no-forced-win';
}

function runFrom({ rules, options }: Search, engine: Engine, from: State): Result {
  const { maxMemory, hints } = options;
  return run(new Search(rules, withHints({ maxMemory, from, hints }, ['prefer', 'bound'])), engine);
}
