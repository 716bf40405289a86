// How play goes on from a node under fixed choices, and what it adds on the way: a turn, a cost or a gain.
import { endingIn, moveIdIn } from '../../compile/tags';
import type { NodeId } from '../../search/contract';
import { ROOT } from '../../search/graph/topology';
import type { Valuation } from '../../search/graph/valuation';
import { copyKey } from '../../search/stores/nodes';
import type { Onward } from './chain';

/** Where nobody chooses, as between the steps of a move, there is one way on. */
function playedMove(played: Valuation, node: NodeId): number {
  return played.topology.isState(node) ? played.chosenMove(node) : played.topology.firstMove(node);
}

/** Each turn adds an amount, however its dice fall. */
export function paying(played: Valuation, amountOf: (node: NodeId, move: number) => number): Onward {
  const { topology } = played;
  return (node, visit) => {
    const move = playedMove(played, node);
    const amount = topology.isState(node) ? amountOf(node, move) : 0;
    for (let outcome = topology.firstOutcome(move); outcome < topology.firstOutcome(move + 1); outcome++)
      visit(topology.target(outcome), topology.edges.probability(outcome), amount);
  };
}

/** Each outcome adds its gain. The graph keeps only a move's mean gain, so the rules run again. */
export function gaining(played: Valuation): Onward {
  const { topology } = played;
  const { expander, search } = topology;
  const { rules, codec } = search;
  const key = new Int32Array(codec.width);
  return (node, visit) => {
    if (node === ROOT) expander.open();
    else topology.rerun(expander, node);
    const { count, keys, tags, costs, probabilities } = expander.rows;
    search.clock.tick(count);
    const id = topology.moveId(playedMove(played, node));
    for (let row = 0; row < count; row++) {
      if (moveIdIn(tags[row]) !== id) continue;
      copyKey(keys, row, key, 0, codec.width);
      const ending = endingIn(tags[row]);
      visit(
        ending ? ending - 1 : topology.nodeOf(key),
        rules.chance ? probabilities[row] : 1,
        rules.stakes.worth(costs[row]),
      );
    }
  };
}
