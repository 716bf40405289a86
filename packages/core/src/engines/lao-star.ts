import type { Engine, NodeId, StateGraph, StateSpace } from '../engine';
import { dp } from './dp';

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

  search: (space) => followHope(space, PATIENT),
};

/** For a game that may be a close fight, in which the hopeful play soon spreads over all that is known. */
export const impatientLaoStar: Engine = { ...laoStar, search: (space) => followHope(space, IMPATIENT) };

/** Visits for each node expanded, past which `dp` takes over. */
const PATIENT = 256;
const IMPATIENT = 4;
const FREE_VISITS = 2 ** 15;
/** A pass is wide if it visits more than this share of the graph. */
const WIDE = 1 / 8;

function followHope(space: StateSpace, patienceWhenWide: number): void {
  const graph = space.graph();
  let expanded = 0;
  let visits = 0;
  /** A node's moves are asked about in order, and the walk goes deeper only after this one. */
  let hopeful = -1;
  for (let patience = PATIENT; !graph.isSettled(graph.root) && visits <= FREE_VISITS + patience * expanded; ) {
    const visitsBefore = visits;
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
    patience = visits - visitsBefore > WIDE * graph.size ? patienceWhenWide : PATIENT;
  }
  graph.release(graph.root);
  dp.search(space);
}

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
