import { type Engine, PriorityQueue, whyNoPathSearch } from '../engine';

/** A pass goes this many moves deep per unit of width, so that a narrow beam cannot follow an endless line for ever. */
const DEPTH_PER_WIDTH = 256;

/**
 * Anytime beam search: of each layer, expand only the few nodes with the lowest estimates. That finds a good plan
 * early. It then starts again twice as wide, until nothing that it cut could have been better. Each better plan
 * reaches `onProgress`, and a search that meets a limit still has the best so far.
 *
 * @example
 * solve(spec, { engine: beam, timeLimit: 500 }).plan;
 */
export const beam: Engine = {
  name: 'beam',

  refuses: whyNoPathSearch,

  search(space) {
    const queue = new PriorityQueue(space.memory);
    for (let width = 1; ; width *= 2) {
      const tree = space.tree('cheapest');
      let lowestCut = Infinity;
      for (let layer = tree.root, depth = 0; layer < tree.size; depth++) {
        space.tick(tree.size - layer);
        for (; layer < tree.size; layer++) queue.push(layer, tree.estimate(layer));
        const room = depth < width * DEPTH_PER_WIDTH ? width : 0;
        for (let kept = 0; kept < room && queue.size > 0; kept++) tree.expand(queue.pop());
        lowestCut = Math.min(lowestCut, queue.least);
        queue.clear();
      }
      if (tree.bestCost <= lowestCut) return;
    }
  },
};
