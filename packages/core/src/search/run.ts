// Runs an engine, and derives the result from what it did.

import { withPlan } from '../play/lazy-plan';
import { inexactTotal } from '../spec/errors';
import type { State } from '../spec/game-spec';
import type { Engine } from './contract';
import type { Graph } from './graph/graph';
import { closeGraph, graphProof } from './graph/graph-proof';
import { withHints } from './options';
import { isTieDue, pathProof, startTieBreak } from './paths/path-proof';
import type { SolveFrom } from './plan';
import { type Helpers, HeuristicScheduler } from './primal-heuristics';
import type { Proof } from './proof';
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
  search.counters.engineName = engine.name;
  let policyHoldsMemory = false;
  try {
    const { stakes, needsPolicy } = search.problem.rules;
    const { ending, gain } = search.problem.opening;
    if (ending && !needsPolicy) {
      const loss = stakes.loss(0, gain) + stakes.endings[ending];
      const cost = search.problem.rules.spec.tieBreak && 0;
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
    if (!policyHoldsMemory) search.budget.memory.release();
  }
}

/** Lets an engine search. The proof is in the graph if one comes back, and otherwise in what the trees have left. */
function searchWith(search: Search, engine: Engine, helpers?: Helpers): { graph?: Graph; stop?: StopReason } {
  const space = new Space(search);
  const scheduler = helpers && new HeuristicScheduler(search, helpers, space);
  let stop = space.serve(engine);
  const graph = space.lastGraph;
  if (graph && (!space.usedTree || graph.isSettled(graph.root))) {
    search.budget.nextPause = Infinity;
    stop = closeGraph(graph, stop);
    if (!scheduler || graph.isSettled(graph.root)) return { graph, stop };
  }
  scheduler?.finish(stop, graph);
  if (helpers && scheduler?.needsFallback) {
    search.incumbent.abandonTieBreak();
    search.counters.engineName = helpers.fallback.name;
    return searchWith(search, helpers.fallback, helpers);
  }
  if (graph || !isTieDue(search)) return { stop };
  startTieBreak(search);
  return searchWith(search, engine, helpers);
}

function runFrom({ problem, budget, options, allowance, policyWork }: Search, engine: Engine, from: State): Result {
  const { maxMemory, hints } = options;
  const audit = allowance ?? false;
  const asked = withHints({ maxMemory, from, hints, audit, signal: budget.clock.signal }, ['prefer', 'bound']);
  return run(new Search(problem.rules, asked, { policyWork }), engine, engine);
}

/** Every search ends in two bounds. The result says whether they meet; the engine has no say in it. */
export function resultOf(search: Search, proof: Proof, stop: StopReason | undefined): Result {
  const { stakes, hasLuck } = search.problem.rules;
  const { lower, upper, assumes, buildPlan, policy, cost } = proof;
  const stats = search.stats();
  search.incumbent.proof = proof;
  if (lower < upper || proof.tieIsOpen) {
    const bestValue = stakes.worth(upper);
    const bestCost = buildPlan && stakes.countsCost ? bestValue : undefined;
    const bracket = { provenBound: stakes.worth(lower), bestValue, bestCost, ...(policy && { policy }) };
    return withPlan(
      { status: 'stopped', reason: stop ?? proof.stop ?? 'incomplete', ...bracket, stats, assumes } as const,
      buildPlan,
    );
  }
  if (upper === Infinity) return { status: 'unsolvable', reason: proof.reason ?? 'no-win', stats, assumes };
  if (!hasLuck && Math.abs(upper) > Number.MAX_SAFE_INTEGER) throw inexactTotal();
  // Spelt out, because spreading objects here would take a tenth of a small solve.
  const result: Record<string, unknown> = policy ? {} : withPlan({}, buildPlan);
  result.status = 'solved';
  result.value = stakes.worth(upper);
  if (cost !== undefined) result.cost = cost;
  if (policy) result.policy = policy;
  result.stats = stats;
  result.assumes = assumes;
  return result as unknown as Result;
}
