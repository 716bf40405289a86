import type { Engine } from 'turnwise/engine';

/** An engine that finds the true values, and then settles each node at whatever `alter` makes of its value and move. */
export const tampering = (alter): Engine => ({
  name: 'tampering',
  refuses: () => undefined,
  search(space) {
    const graph = space.graph();
    for (let node = graph.root; node < graph.size; node++) graph.expand(node);
    for (let node = graph.root; node < graph.size; node++) graph.walk(undefined, node);
    for (let node = graph.root; node < graph.size; node++) {
      let move = graph.endMove(node) - 1;
      while (move > graph.firstMove(node) && graph.isRuledOut(node, move)) move--;
      const [value, claimed] = alter(graph, node, graph.value(node), move < graph.firstMove(node) ? -1 : move);
      graph.settle(node, value, claimed);
    }
  },
});
