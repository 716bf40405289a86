import { type Engine, PriorityQueue, whyNoPlan } from '../engine';

/**
 * Dijkstra's algorithm (1959), and A* (Hart, Nilsson and Raphael 1968) where the game has a `bound`, which is an
 * admissible heuristic: always expand the node with the lowest estimate. A win is final once no estimate is below it.
 * A gain is a cost below 0, so without a bound every state of a score game is tried.
 *
 * @example
 * solve(spec, { engine: dijkstra });
 */
export const dijkstra: Engine = {
  name: 'dijkstra',

  refuses: whyNoPlan,

  search(space) {
    const tree = space.tree('cheapest');
    const queue = new PriorityQueue(space.memory);
    queue.push(tree.root, tree.estimate(tree.root));
    while (queue.least < tree.bestCost) {
      for (let child = tree.expandLeast(queue); child < tree.size; child++) {
        queue.push(child, tree.estimate(child), tree.tieRank(child));
      }
    }
  },
};
