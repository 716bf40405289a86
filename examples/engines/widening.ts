// A graph engine to copy. Try it: turnwise solve examples/pig.ts --engine examples/engines/widening.ts
import type { Engine } from 'turnwise/engine';

/** Looks one turn ahead, then two, then four. It suits any game, and a limit leaves it with a bracket worth having. */
const widening: Engine = {
  name: 'widening',

  refuses: () => undefined,

  search(space) {
    const graph = space.graph();
    for (let horizon = 1; !graph.isSettled(graph.root); horizon *= 2) {
      // Core backs up each node on the way home, cycles included. The engine only says where to look.
      graph.walk({
        enters(node, depth) {
          if (depth <= horizon) graph.expand(node);
          return true;
        },
        follows: (node, move) => !graph.isRuledOut(node, move),
      });
    }
  },
};

export default widening;
