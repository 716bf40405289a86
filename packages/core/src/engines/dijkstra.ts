import { type Engine, PriorityQueue, whyNoPathSearch } from '../engine';

/**
 * Dijkstra's algorithm, and A* where the game has a `bound`: always expand the node with the lowest estimate. A win is
 * final once no estimate is below it.
 *
 * @example
 * solve(spec, { engine: dijkstra });
 */
export const dijkstra: Engine = {
  name: 'dijkstra',

  refuses: whyNoPathSearch,

  search(space) {
    const tree = space.tree('cheapest');
    const queue = new PriorityQueue(space.memory);
    queue.push(tree.root, tree.estimate(tree.root));
    while (queue.least < tree.bestCost) {
      for (let child = tree.expand(queue.pop()); child < tree.size; child++) {
        const estimate = tree.estimate(child);
        // Of equal estimates, the one with the least left to go is nearest to a win.
        queue.push(child, estimate, estimate - tree.cost(child));
      }
    }
  },
};
