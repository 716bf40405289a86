import type { State } from '../../spec/game-spec';
import { offeredMoves } from '../../spec/interpreter';
import { costOf, type MoveRef } from '../../spec/moves';
import { outcomesOf } from '../../spec/outcomes';
import type { SearchProblem } from '../problem';
import { storedKey } from '../replay';
import type { Topology } from './topology';

/** The move in a real state that does what move `id` does in the stored one, which may be symmetric. */
export function realMove(topology: Topology, key: Int32Array, id: number, state: State): MoveRef | undefined {
  const { problem } = topology.search;
  if (!problem.uses.canonical) return topology.moveRef(id, state);
  const stored = problem.codec.decode(key, 0);
  const wanted = effectOf(problem, stored, topology.moveRef(id, stored));
  return offeredMoves(problem.rules, state).find((move) =>
    isSameEffect(problem, wanted, effectOf(problem, state, move)),
  );
}

export function isSameEffect(
  { rules }: SearchProblem,
  wanted: Map<string, number>,
  effect: Map<string, number>,
): boolean {
  const isSame = ([key, amount]: [string, number]): boolean =>
    effect.has(key) && rules.stakes.earns(effect.get(key) as number, 0, amount);
  return effect.size === wanted.size && [...wanted].every(isSame);
}

/** A move's expected loss, and its probability of leading to each stored state or ending. */
export function effectOf(problem: SearchProblem, state: State, move: MoveRef): Map<string, number> {
  const effect = new Map<string, number>();
  const add = (key: string, amount: number) => effect.set(key, (effect.get(key) ?? 0) + amount);
  for (const { ending, state: next, probability, gain } of outcomesOf(problem.rules, state, move)) {
    add(ending ?? storedKey(problem, next).join(), probability);
    add('loss', probability * problem.rules.stakes.loss(costOf(move, state), gain));
    if (problem.rules.spec.tieBreak) add('cost', costOf(move, state));
  }
  return effect;
}
