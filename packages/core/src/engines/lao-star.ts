import type { Engine, NodeId, StateGraph, StateSpace } from '../engine';
import { dp } from './dp';

/**
 * LAO* (Hansen and Zilberstein 2001): expand only what the best play can reach if every unknown state meets its
 * `bound`. Each pass follows that play from the root, expands the states at its frontier, and backs their values up. With
 * a good `bound`, most of the game is never seen. Where the passes stop paying, `dp` takes over with all that is known.
 *
 * @example
 * solve(spec, { engine: laoStar });
 */
export const laoStar: Engine = {
  name: 'lao-star',

  refuses: () => undefined,

  search: (space) => searchBestPartialPolicy(space, PATIENT),
};

/** For a game that may be a close fight, in which the optimistic play soon spreads over all that is known. */
export const impatientLaoStar: Engine = { ...laoStar, search: (space) => searchBestPartialPolicy(space, IMPATIENT) };

/** Visits for each node expanded, past which `dp` takes over. */
const PATIENT = 256;
const IMPATIENT = 4;
const FREE_VISITS = 2 ** 15;
/** A pass is wide if it visits more than this share of the graph. */
const WIDE = 1 / 8;

function searchBestPartialPolicy(space: StateSpace, patienceWhenWide: number): void {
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
        if (move === graph.firstMove(node)) hopeful = optimisticMove(graph, node);
        return move === hopeful;
      },
    });
    patience = visits - visitsBefore > WIDE * graph.size ? patienceWhenWide : PATIENT;
  }
  graph.release(graph.root);
  dp.search(space);
}

/** The move that would be best if all that is still unknown favoured whoever moves. */
function optimisticMove(graph: StateGraph, node: NodeId): number {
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
