import { type Engine, PriorityQueue, type StateSpace, whyNoPlan } from '../engine';

/** A pass goes this many moves deep per unit of width, so that a narrow beam cannot follow an endless line for ever. */
const DEPTH_PER_WIDTH = 256;

/**
 * Complete anytime beam search (Zhang 1998): of each layer, expand only the few nodes that look best, by `guess` or `bound`.
 * That finds a good plan early. It then starts again twice as wide, until nothing that it cut could have been better. Each better plan
 * reaches `onProgress`, and a search that meets a limit still has the best so far.
 *
 * @example
 * solve(spec, { engine: beam, timeLimit: 500 }).plan;
 */
export const beam: Engine = {
  name: 'beam',

  refuses: whyNoPlan,

  search(space) {
    const queue = new PriorityQueue(space.memory);
    for (let width = 1; !pass(space, queue, width); ) width *= 2;
  },
};

/** One pass alone. */
export function beamOfWidth(width: number): Engine {
  return { ...beam, search: (space) => pass(space, new PriorityQueue(space.memory), width) };
}

/** Returns whether the best win is now proven. */
function pass(space: StateSpace, queue: PriorityQueue, width: number): boolean {
  const tree = space.tree('cheapest');
  for (let layer = tree.root, depth = 0; layer < tree.size && depth < width * DEPTH_PER_WIDTH; depth++) {
    space.tick(tree.size - layer);
    for (; layer < tree.size; layer++) queue.push(layer, tree.guess(layer), tree.cost(layer));
    tree.expandBest(queue, width);
    queue.clear();
  }
  return tree.isProven();
}
