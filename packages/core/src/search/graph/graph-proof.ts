import type { Hint, State } from '../../spec/game-spec';
import { planOf } from '../plan';
import type { Proof } from '../proof';
import type { Policy, UnsolvableReason } from '../result';
import type { StopReason } from '../stopped';
import type { Graph } from './graph';
import { type Continuation, LazyPolicy } from './lazy-policy';
import { lossAlong, type MoveChooser, routeOf } from './line';
import { glanceAtMoves } from './look-ahead';
import { measurePairs } from './matrix/round-policy';
import { whyNoWin } from './no-win';
import { chosenIn, policyOf } from './policy';
import { QuickWins } from './quick-wins';
import { shortestRoute } from './shortest-route';
import { ROOT } from './state-registry';
import { type WholeGame, wholeGameIfSmall, wholeGameOf } from './whole-game';

/** Backs up every node that an engine has expanded, cycles included if time allows. */
export function closeGraph(graph: Graph, stop: StopReason | undefined): StopReason | undefined {
  const { topology, valuation } = graph;
  const { search } = topology;
  search.budget.unproven = 0;
  let lateStop = stop ? undefined : search.budget.attempt(() => graph.testClaims());
  // Freed arrays stay in the process until they are collected, so at the limit on memory they make no room.
  if (stop !== 'memory' || valuation.isSettled(ROOT)) graph.tidy();
  if (valuation.isSettled(ROOT)) return stop ?? lateStop;
  const backedUp = search.budget.attempt(() => {
    for (let slot = topology.slots - 1; slot > 0; slot--) valuation.backUp(topology.nodeIn(slot));
  });
  lateStop ??= backedUp ?? search.budget.attempt(() => graph.walk());
  graph.tidy();
  return stop ?? lateStop;
}

export function graphProof(graph: Graph, continuation: Continuation): Proof {
  const { topology, valuation } = graph;
  const { search } = topology;
  const { rules, uses } = search.problem;
  const lower = valuation.lower(ROOT);
  const upper = valuation.upper(ROOT);
  const assumes: Hint[] = [...topology.hints, ...(uses.canonical ? (['canonical'] as const) : [])];
  topology.release(ROOT);
  if (lower === Infinity) return { lower, upper, assumes, reason: reasonFor(graph) };

  const isSolved = lower === upper;
  const tied = isSolved && rules.spec.tieBreak ? wholeGameOf(search, search.budget.limitsLeft()) : undefined;
  const tieStop = typeof tied === 'string' ? tied : undefined;
  const deadline = search.budget.spareTime();
  search.liftLimits();
  topology.liftLimit();

  // A proof takes the first good move that it meets. The whole game also knows the quickest, and needs no guarantee.
  const wantsWhole = isSolved || topology.hints.includes('guarantee');
  let whole: WholeGame | undefined | null = typeof tied === 'object' ? tied : null;
  const wholeGame = (): WholeGame | undefined => {
    if (whole === null) whole = wantsWhole ? wholeGameIfSmall(search, deadline()) : undefined;
    return whole;
  };
  const proof = { lower, upper, assumes, cost: whole?.cost, tieIsOpen: tieStop !== undefined, stop: tieStop };

  const chosen: MoveChooser = (node) => valuation.choice(node);
  if (rules.needsPolicy) {
    const lazyPolicy = new LazyPolicy(graph, continuation);
    // A near win is found for far less than it takes to learn that the game is too large.
    const quickWins = isSolved && !rules.hasLuck ? new QuickWins(valuation, deadline) : undefined;
    const fromQuickWins: Policy = (state) =>
      !whole && quickWins?.isLooking && lazyPolicy.best(state)
        ? chosenIn(valuation, (node) => quickWins.choiceAt(node), state)
        : undefined;
    const fromWhole: Policy = (state) => {
      const game = wholeGame();
      return game && chosenIn(game.values, game.choose, state);
    };
    const fromGraph: Policy = (state) => (isSolved ? lazyPolicy.best(state) : lazyPolicy.bestKnown(state));
    const knownMove: Policy = (state) => chosenIn(valuation, chosen, state);
    const knownPairs = (state: State) => (isSolved ? measurePairs : glanceAtMoves)(valuation, state);
    return { ...proof, knownMove, knownPairs, policy: policyOf(valuation, fromQuickWins, fromWhole, fromGraph) };
  }
  if (!isSolved && upper === graph.worst) return proof;
  const route = routeOf(valuation, chosen);
  // Where a search was cut short, its best line may be better than the bound that has reached the root.
  const loss = isSolved ? upper : Math.max(lower, lossAlong(valuation, chosen));
  const isQuickest = rules.stakes.countsCost && rules.equalCosts && rules.leastCost > 0;
  let quickest = isQuickest ? route : undefined;
  const buildPlan = () => {
    if (!quickest) {
      const game = wholeGame();
      if (game) quickest = routeOf(game.values, game.choose);
      else quickest = isSolved ? shortestRoute(search, route, loss, deadline()) : route;
      game?.values.topology.search.budget.memory.release();
    }
    return planOf(search.problem, quickest, loss, continuation.solveFrom);
  };
  const tieIsOpen = isSolved ? proof.tieIsOpen : rules.spec.tieBreak !== undefined;
  return { ...proof, upper: loss, tieIsOpen, route, buildPlan };
}

/** If a limit cuts the question short, the answer is the weakest that is known to be true. */
function reasonFor({ topology }: Graph): UnsolvableReason {
  let reason: UnsolvableReason = topology.search.problem.rules.hasLuck ? 'no-certain-win' : 'no-forced-win';
  topology.search.budget.attempt(() => {
    reason = whyNoWin(topology);
  });
  return reason;
}
