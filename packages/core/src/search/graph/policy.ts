import { describeMove } from '../../play/play';
import type { State } from '../../spec/game-spec';
import { costOf, type MoveRef, offeredMoves, openingsOf, outcomesOf } from '../../spec/interpreter';
import { storedKey } from '../replay';
import type { Policy } from '../result';
import type { Search } from '../search';
import type { Graph } from './graph';

/** Reads best moves off a solved graph. `policyFrom` solves afresh, for a state that the graph cannot answer. */
export function policyOf(search: Search, graph: Graph, policyFrom: (state: State) => Policy | undefined): Policy {
  let fallback: Policy | undefined;
  return (state) => {
    if (openingsOf(search.rules, state)[0].ending) return undefined;
    const node = graph.nodeOf(storedKey(search, state));
    if (node >= 0) {
      if (graph.choice(node) < 0) return undefined;
      const stored = graph.stateOf(node);
      const storedMove = graph.moveRef(graph.choice(node), stored);
      const move = search.uses.canonical ? twinMove(search, stored, storedMove, state) : storedMove;
      if (move) return { ...describeMove(move, state), value: graph.worth(graph.value(node)) };
    }
    fallback ??= policyFrom(state);
    return fallback?.(state);
  };
}

/** The move in `state` that does what `move` does in its symmetric twin `stored`. */
function twinMove(search: Search, stored: State, move: MoveRef, state: State): MoveRef | undefined {
  const wanted = effectOf(search, stored, move);
  return offeredMoves(search.rules, state).find((candidate) => {
    const effect = effectOf(search, state, candidate);
    return effect.size === wanted.size && [...wanted].every(([key, amount]) => isClose(effect.get(key), amount));
  });
}

/** A move's expected loss, and its probability of leading to each stored state or ending. */
function effectOf(search: Search, state: State, move: MoveRef): Map<string, number> {
  const effect = new Map<string, number>();
  const add = (key: string, amount: number) => effect.set(key, (effect.get(key) ?? 0) + amount);
  for (const { ending, state: next, probability, gain } of outcomesOf(search.rules, state, move)) {
    add(ending ?? storedKey(search, next).join(), probability);
    add('loss', probability * search.rules.stakes.loss(costOf(move, state), gain));
  }
  return effect;
}

function isClose(a: number | undefined, b: number): boolean {
  return a !== undefined && Math.abs(a - b) <= 1e-13 * Math.abs(b);
}
