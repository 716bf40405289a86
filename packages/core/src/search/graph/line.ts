import { ENDINGS } from '../../compile/tags';
import type { NodeId } from '../contract';
import type { Route } from '../result';
import { ROOT } from './state-registry';
import type { Valuation } from './valuation';

/** The id of the move to make at a node, or -1. */
export type MoveChooser = (node: NodeId) => number;

/**
 * Follows chosen moves in a game without dice. It stops where a losing or a drawn line would go round for ever. Each
 * move is valid until the next.
 */
export function* lineFrom(
  values: Valuation,
  start: NodeId,
  choose: MoveChooser,
): Generator<{ node: NodeId; move: number }> {
  const { topology, stakes } = values;
  const passed = new Set<NodeId>();
  for (let node = start; node >= ROOT && !passed.has(node); ) {
    if (stakes.endlessIsDraw || values.upper(node) === stakes.worst) passed.add(node);
    topology.expand(node);
    const move = node === ROOT ? topology.firstMove(node) : topology.moveWithId(node, choose(node));
    if (move < 0) return;
    const next = topology.after(move);
    yield { node, move };
    topology.release(node);
    node = next;
  }
}

/** The chosen line from the start, as the keys of its states. */
export function routeOf(values: Valuation, choose: MoveChooser): Route {
  const { topology } = values;
  const keys: number[] = [];
  for (const { move } of lineFrom(values, ROOT, choose)) {
    const next = topology.after(move);
    if (next < ROOT) return { keys, ending: ENDINGS[next + 1] };
    for (let word = 0; word < topology.search.problem.codec.width; word++) keys.push(topology.keyWord(next, word));
  }
  return { keys, ending: undefined };
}

/** What the chosen line loses, if each step is made by the best move between its two states, as a replay makes it. */
export function lossAlong(values: Valuation, choose: MoveChooser): number {
  const { topology } = values;
  let total = 0;
  for (const { node, move } of lineFrom(values, ROOT, choose)) {
    const next = topology.after(move);
    let least = values.loss(node, move);
    for (let other = topology.firstMove(node); other < topology.endMove(node); other++) {
      if (topology.after(other) === next) least = Math.min(least, values.loss(node, other));
    }
    total += least + (next < ROOT ? values.upper(next) : 0);
  }
  return total;
}
