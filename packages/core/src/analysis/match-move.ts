import { itemIndexOf } from '../compile/tags';
import type { MoveName } from '../play/play';
import type { Rules } from '../spec/rules';

/** The moves of one state, by id. */
export interface Menu {
  readonly rules: Rules;
  /** Only the first `count` are meant. */
  readonly moves: readonly number[];
  readonly count: number;
}

/** What is known of a move on a menu. Each is asked only if need be. */
export interface MoveFacts {
  labelOf(move: number): string;
  itemOf(move: number): unknown;
}

/**
 * The move that a strategy's answer names, or -1. Text is the name of an action that has one move, or else a label.
 * An item matches by position, by identity or by contents.
 */
export function matchMove({ rules, moves, count }: Menu, answer: unknown, facts: MoveFacts): number {
  const name = typeof answer === 'object' ? (answer as MoveName | null) : undefined;
  const wanted = name ? name.action : answer;
  const { actions } = rules;
  let action = 0;
  while (action < actions.length && actions[action].name !== wanted) action++;
  let [named, last] = [0, -1];
  for (let at = 0; at < count; at++) {
    if (moves[at] % actions.length !== action) continue;
    if (name?.index === itemIndexOf(rules, moves[at])) return moves[at];
    named++;
    last = moves[at];
  }
  if (name?.index !== undefined) return -1;
  if (name?.item !== undefined) {
    return withItem(
      moves.slice(0, count).filter((move) => move % actions.length === action),
      name.item,
      facts,
    );
  }
  if (named === 1) return last;
  for (let at = 0; at < count; at++) if (facts.labelOf(moves[at]) === answer) return moves[at];
  return -1;
}

function withItem(moves: readonly number[], item: unknown, facts: MoveFacts): number {
  const same = moves.find((move) => facts.itemOf(move) === item);
  return same ?? moves.find((move) => JSON.stringify(facts.itemOf(move)) === JSON.stringify(item)) ?? -1;
}
