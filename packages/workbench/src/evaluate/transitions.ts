// The transitions from a node under fixed choices, and what each adds: a turn, a cost or a gain.

import type { NodeId } from '@turnwise/core/engine';
import { endingIn, moveIdIn, pairChances, ROOT, type Side, type Valuation } from '@turnwise/core/internal';
import type { ChainTransitions } from './chain';

/** Tells `visit` of the chosen move, or of each move or pair that may be drawn, and how likely it is. */
function eachPlayed(played: Valuation, node: NodeId, visit: (move: number, share: number) => void): void {
  const { topology } = played;
  const first = topology.firstMove(node);
  const mixOf = (side: Side) => played.rounds.mixOf(node, side) ?? [];
  const chances = played.isRound(node) ? pairChances(mixOf('mine'), mixOf('theirs')) : played.lotteryAt(node);
  if (chances) {
    for (let at = 0; at < chances.length; at++) if (chances[at] > 0) visit(first + at, chances[at]);
  }
  // Where nobody chooses, as between the steps of a move, there is one way on.
  else visit(topology.isState(node) ? played.chosenMove(node) : first, 1);
}

/** Each turn adds an amount, however its dice fall. */
export function costTransitions(played: Valuation, amountOf: (node: NodeId, move: number) => number): ChainTransitions {
  const { topology } = played;
  return (node, visit) =>
    eachPlayed(played, node, (move, share) => {
      const amount = topology.isState(node) ? amountOf(node, move) : 0;
      for (let outcome = topology.firstOutcome(move); outcome < topology.firstOutcome(move + 1); outcome++)
        visit(topology.target(outcome), share * topology.edges.probability(outcome), amount);
    });
}

/** Each outcome adds its gain. The graph keeps only a move's mean gain, so the rules run again. */
export function gainTransitions(played: Valuation): ChainTransitions {
  const { topology } = played;
  const { expander, search } = topology;
  const { rules, codec } = search.problem;
  const key = new Int32Array(codec.width);
  return (node, visit) => {
    if (node === ROOT) expander.open();
    else topology.rerun(expander, node);
    const { count, keys, tags, costs, probabilities } = expander.transitions;
    search.budget.clock.tick(count);
    eachPlayed(played, node, (move, share) => {
      const id = topology.moveId(move);
      for (let row = 0; row < count; row++) {
        if (moveIdIn(tags[row]) !== id) continue;
        for (let word = 0; word < key.length; word++) key[word] = keys[row * key.length + word];
        const ending = endingIn(tags[row]);
        visit(
          ending ? ending - 1 : topology.nodeOf(key),
          rules.chance ? share * probabilities[row] : share,
          rules.stakes.worth(costs[row]),
        );
      }
    });
  };
}
