import type { State } from '../../spec/game-spec';
import { offeredMoves } from '../../spec/interpreter';
import { costOf, type MoveRef } from '../../spec/moves';
import { outcomesOf } from '../../spec/outcomes';
import type { NodeId } from '../contract';
import { storedKey } from '../replay';
import type { Search } from '../search';
import type { Topology } from './topology';

/** The move in a real state that does what move `id` does at its node, which may hold a symmetric state. */
export function realMove(topology: Topology, node: NodeId, id: number, state: State): MoveRef | undefined {
  const { search } = topology;
  if (!search.problem.uses.canonical) return topology.moveRef(id, state);
  const stored = topology.stateOf(node);
  const wanted = effectOf(search, stored, topology.moveRef(id, stored));
  return offeredMoves(search.problem.rules, state).find((move) =>
    isSameEffect(search, wanted, effectOf(search, state, move)),
  );
}

export function isSameEffect(
  { problem: { rules } }: Search,
  wanted: Map<string, number>,
  effect: Map<string, number>,
): boolean {
  const isSame = ([key, amount]: [string, number]): boolean =>
    effect.has(key) && rules.stakes.earns(effect.get(key) as number, 0, amount);
  return effect.size === wanted.size && [...wanted].every(isSame);
}

/** A move's expected loss, and its probability of leading to each stored state or ending. */
export function effectOf(search: Search, state: State, move: MoveRef): Map<string, number> {
  const effect = new Map<string, number>();
  const add = (key: string, amount: number) => effect.set(key, (effect.get(key) ?? 0) + amount);
  for (const { ending, state: next, probability, gain } of outcomesOf(search.problem.rules, state, move)) {
    add(ending ?? storedKey(search.problem, next).join(), probability);
    add('loss', probability * search.problem.rules.stakes.loss(costOf(move, state), gain));
    if (search.problem.rules.spec.tieBreak) add('cost', costOf(move, state));
  }
  return effect;
}
