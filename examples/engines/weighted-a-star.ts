// An engine to copy. Try it: turnwise solve examples/sliding-puzzle.ts --engine examples/engines/weighted-a-star.ts
import { type Engine, PriorityQueue, whyNoPathSearch } from 'turnwise/engine';

/** How much more the bound counts than the cost so far. With 1, this is A*. */
const WEIGHT = 2;

/** Anytime weighted A*: hurries to a good win, then keeps looking until no better one can exist. */
const weightedAStar: Engine = {
  name: 'weighted-a-star',

  refuses: whyNoPathSearch,

  search(space) {
    const tree = space.tree('cheapest');
    const queue = new PriorityQueue(space.memory);
    queue.push(tree.root, 0);
    // A node that cannot beat the best win has no children, so the queue drains. The tree keeps the win and the proof.
    while (queue.size > 0) {
      for (let child = tree.expand(queue.pop()); child < tree.size; child++) {
        const cost = tree.cost(child);
        queue.push(child, cost + WEIGHT * (tree.estimate(child) - cost));
      }
    }
  },
};

export default weightedAStar;
