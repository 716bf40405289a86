// Runs an engine, and derives the result from what it did. The engine has no say in the verdict.

import type { Step } from '../play/play';
import { inexactTotal, RuleError } from '../spec/errors';
import type { Hint, State } from '../spec/game-spec';
import { bestLine } from './best-line';
import type { Engine } from './contract';
import type { Graph, GraphOptions } from './graph';
import { withHints } from './options';
import { policyOf } from './policy';
import { replay } from './replay';
import { type Result, type Route, type UnsolvableReason, withPlan } from './result';
import { Search } from './search';
import { Space } from './space';
import type { StopReason } from './stopped';

/** The bound that holds before anything is known. */
const TRIVIAL_BOUND = { minCost: 0, maxScore: Infinity, winChance: 1 };

/** Runs an engine that does not refuse the game. */
export function run(search: Search, engine: Engine): Result {
  search.engineName = engine.name;
  let policyHoldsMemory = false;
  try {
    const [opening] = search.openings;
    if (opening.ending && search.rules.objective === 'minCost' && !search.rules.needsPolicy) {
      return opening.ending === 'won' ? solved(search, [], 0, () => []) : unsolvable(search, [], 'no-win');
    }
    const { space, stop } = runEngine(search, engine);
    const graph = space.lastGraph;
    if (!graph?.isSettled(graph.root) || !graph.isComplete()) return treeResult(search, engine, space, stop);
    const result = graphResult(search, engine, graph);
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

function treeResult(search: Search, engine: Engine, space: Space, stop: StopReason | undefined): Result {
  const { bestCost, uses } = search;
  const assumes: Hint[] = [];
  if (space.usedPrefer) assumes.push('prefer');
  if (space.usedTree && uses.bound) assumes.push('bound');
  if (uses.canonical) assumes.push('canonical');

  const route = search.bestRoute();
  const buildPlan = route && (() => planOf(search, engine, route, bestCost));
  if (space.provenBound >= bestCost) {
    return buildPlan ? solved(search, assumes, bestCost, buildPlan) : unsolvable(search, assumes, 'no-win');
  }
  const provenBound = space.usedTree ? space.provenBound : TRIVIAL_BOUND[search.rules.objective];
  const facts = { status: 'stopped', reason: stop ?? 'incomplete', provenBound, bestCost: route && bestCost } as const;
  return withPlan({ ...facts, stats: search.stats(), assumes }, buildPlan);
}

function graphResult(search: Search, engine: Engine, graph: Graph): Result {
  const assumes: Hint[] = search.uses.canonical ? ['canonical'] : [];
  if (graph.value(graph.root) === Infinity) return unsolvable(search, assumes, whyUnsolvable(search, engine, graph));
  const value = graph.worth(graph.value(graph.root));
  if (!search.rules.needsPolicy) {
    const route = bestLine(graph);
    return solved(search, assumes, value, () => planOf(search, engine, route, value));
  }
  if (!search.rules.chance && value > Number.MAX_SAFE_INTEGER) throw inexactTotal();
  const policy = policyOf(search, graph, (state) => runFrom(search, engine, state).policy);
  return { status: 'solved', value, policy, stats: search.stats(), assumes };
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

function solved(search: Search, assumes: Hint[], value: number, buildPlan: () => readonly Step[]): Result {
  if (value > Number.MAX_SAFE_INTEGER) throw inexactTotal();
  return withPlan({ status: 'solved', value, stats: search.stats(), assumes }, buildPlan) as Result;
}

function unsolvable(search: Search, assumes: Hint[], reason: UnsolvableReason): Result {
  return { status: 'unsolvable', reason, stats: search.stats(), assumes };
}

/** Solves from a real state with no symmetry, so that the answer names real moves as it is. */
function runFrom({ rules, options }: Search, engine: Engine, from: State): Result {
  const { maxMemory, hints } = options;
  return run(new Search(rules, withHints({ maxMemory, from, hints }, ['prefer', 'bound'])), engine);
}

/** Replays a route, and checks that it earns what the search said. */
function planOf(search: Search, engine: Engine, route: Route, value: number): readonly Step[] {
  const [opening] = search.openings;
  let { steps, complete } = replay(search, route);
  if (!complete && search.uses.canonical) {
    const rest = runFrom(search, engine, (steps.at(-1) ?? opening).state).plan;
    steps = [...steps, ...(rest ?? [])];
    complete = rest !== undefined;
  }

  const { objective } = search.rules;
  const amounts = {
    minCost: () => steps.map((step) => step.cost),
    maxScore: () => [opening, ...steps].map((step) => step.gain),
    winChance: () => [(steps.at(-1) ?? opening).ending === 'won' ? 1 : 0],
  }[objective]();
  const earned = amounts.reduce((sum, amount) => sum + amount, 0);
  // Fractions may have been summed in another order.
  const rounding = amounts.every(Number.isInteger)
    ? 0
    : 1e-9 * amounts.reduce((sum, amount) => sum + Math.abs(amount), 0);
  if (complete && Math.abs(earned - value) <= rounding) return Object.freeze(steps);
  const suspect = search.uses.canonical ? 'canonical is false, or a rule is not pure' : 'a rule is not pure';
  throw new RuleError(`The plan worth ${value} does not replay: ${suspect}. check() can find the place.`, undefined);
}
