import type { Engine, NodeId } from 'turnwise/engine';

/** Dynamic programming as the textbook has it, for a game without cycles. `dp` skips the moves that cannot matter. */
export const everyState: Engine = {
  name: 'every-state',
  refuses: () => undefined,
  search(space) {
    const graph = space.graph();
    const settle = (node: NodeId): void => {
      if (graph.isSettled(node)) return;
      graph.expand(node);
      const end = graph.firstOutcome(graph.endMove(node));
      for (let outcome = graph.firstOutcome(graph.firstMove(node)); outcome < end; outcome++) {
        settle(graph.target(outcome));
      }
      graph.backUp(node);
    };
    settle(graph.root);
  },
};
