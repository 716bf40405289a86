import type { NodeId, StateGraph } from '../../engine';

/** Settles a node whose outcomes are all settled: its value is that of its best move. False if a move leads back to it. */
export function settleAcyclic(graph: StateGraph, node: NodeId): boolean {
  const sign = graph.isOpponent(node) ? -1 : 1;
  let best = graph.worst;
  let choice = -1;
  for (let move = graph.firstMove(node), end = graph.endMove(node); move < end; move++) {
    const value = graph.loss(move) + meanOutcome(graph, move);
    if (Number.isNaN(value)) return false;
    if (choice < 0 || sign * value < sign * best) {
      best = value;
      choice = move;
    }
  }
  graph.settle(node, best, choice);
  return true;
}

/** NaN if an outcome is not settled. */
function meanOutcome(graph: StateGraph, move: number): number {
  const first = graph.firstOutcome(move);
  const end = graph.firstOutcome(move + 1);
  if (end === first + 1) return graph.value(graph.target(first));
  let sum = 0;
  let total = 0;
  for (let outcome = first; outcome < end; outcome++) {
    sum += graph.probability(outcome) * graph.value(graph.target(outcome));
    total += graph.probability(outcome);
  }
  // Six sixths fall just short of 1 in floating point; dividing keeps a certain win at exactly 1.
  return sum / total;
}
