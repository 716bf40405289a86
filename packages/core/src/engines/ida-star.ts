import { type Engine, whyNoPlan } from '../engine';

/**
 * Iterative-deepening A* (Korf 1985): depth-first search that turns back where the estimate passes a limit, and starts
 * again with the limit raised. It needs memory for one line of play only, but repeats work wherever two lines meet.
 *
 * @example
 * solve(spec, { engine: idaStar });
 */
export const idaStar: Engine = {
  name: 'ida-star',

  refuses: whyNoPlan,

  search(space) {
    for (let limit = -Infinity; ; ) {
      const tree = space.tree('keep');
      limit = Math.max(limit, tree.estimate(tree.root));
      let nextLimit = Infinity;

      // The tree is its own stack. The top node is dropped once it has no children left.
      while (tree.size > 0 && tree.bestCost > limit) {
        const node = tree.size - 1;
        const estimate = tree.estimate(node);
        if (estimate > limit) nextLimit = Math.min(nextLimit, estimate);
        if (estimate > limit || tree.expand(node) === tree.size) tree.forget(node);
      }
      if (tree.bestCost <= nextLimit) return;
      limit = nextLimit;
    }
  },
};
