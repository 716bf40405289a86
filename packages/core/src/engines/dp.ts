import type { Engine } from '../engine';
import { BreadthFirstProbe } from './breadth-first-probe';

/**
 * Dynamic programming (Bellman 1957): the value of each state, after those of the states that it leads to. It solves
 * every game, with chance, opponents, simultaneous choices and cycles. It leaves a state once one move is as good as any
 * can be, such as a certain win.
 *
 *     V(s) = the best, over moves m, of loss(m) + the sum, over outcomes t, of P(t) × V(t)
 *
 * The walk is that recursion, memoised, on a stack of its own. It solves each cycle as one strongly connected component.
 * In a large game with dice it keeps nothing but the memo.
 *
 * @example
 * solve(spec, { engine: dp });
 */
export const dp: Engine = {
  name: 'dp',
  simultaneous: true,

  refuses: () => undefined,

  search(space) {
    const graph = space.graph();
    const probe = new BreadthFirstProbe(space);
    const hasHints = space.facts.bound || space.facts.guarantee;
    do {
      let isStale = false;
      graph.walkAbreast({
        enters(node, depth) {
          isStale ||= probe.findsShortCut(depth);
          if (!isStale) graph.expand(node);
          return !isStale;
        },
        follows: hasHints ? (node, move) => !graph.isRuledOut(node, move) : undefined,
        // Only the moves along one line of play are held, and those of any cycle that is still open.
        leaves: (node) => graph.release(node),
      });
      if (!isStale) return;
    } while (!graph.isSettled(graph.root));
  },
};
