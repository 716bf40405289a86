import type { Engine, NodeId, StateGraph } from '../engine';
import { dp } from './dp';

/** Past this many visits for each node that it has expanded, valuing the rest outright is quicker. */
const VISITS_PER_NODE = 64;

/**
 * LAO*: expand only what the most hopeful play can reach. Each pass follows that play from the root, expands the states
 * at its edge, and backs up on the way home. With a good `bound`, most of the game is never seen. Where the passes
 * stop paying, `dp` takes over with all that is known by then.
 *
 * @example
 * solve(spec, { engine: laoStar });
 */
export const laoStar: Engine = {
  name: 'lao-star',

  refuses: () => undefined,

  search(space) {
    const graph = space.graph();
    let expanded = 0;
    let visits = 0;
    /** A node's moves are asked about in order, and the walk goes deeper only after this one. */
    let hopeful = -1;
    while (!graph.isSettled(graph.root) && visits <= VISITS_PER_NODE * (expanded + 64)) {
      graph.walk({
        enters(node) {
          visits++;
          if (graph.isExpanded(node)) return true;
          graph.expand(node);
          expanded++;
          return false;
        },
        follows(node, move) {
          if (move === graph.firstMove(node)) hopeful = mostHopeful(graph, node);
          return move === hopeful;
        },
      });
    }
    graph.release(graph.root);
    dp.search(space);
  },
};

/** The move that would be best if all that is still unknown favoured whoever moves. */
function mostHopeful(graph: StateGraph, node: NodeId): number {
  let best = graph.firstMove(node);
  if (graph.endMove(node) === best + 1) return best;
  let bestHope = Infinity;
  for (let move = best; move < graph.endMove(node); move++) {
    const hope = graph.isOpponent(node) ? -graph.moveUpper(move) : graph.moveLower(move);
    if (hope >= bestHope) continue;
    best = move;
    bestHope = hope;
  }
  return best;
}
