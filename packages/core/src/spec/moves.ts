// An action's moves in one state: their items, costs and labels.
import { guard, holds } from './ask';
import { RuleError } from './errors';
import type { State } from './game-spec';
import type { ActionRule } from './rules';
import { showValue } from './show';
import { sizeLimits } from './size-limits';
import { validateCost, validateItems } from './validate';

/**
 * An action, with one of its items and that item's position (0 without `each`). The items of a `versus` are the pairs
 * `[mine, theirs]`, row by row.
 */
export interface MoveRef {
  readonly action: ActionRule;
  readonly index: number;
  readonly item: unknown;
}

const ONE_MOVE: readonly unknown[] = [undefined];

export function itemsOf(action: ActionRule, state: State): readonly unknown[] {
  if (action.replies === undefined) return listOf(action.name, action.items, state);
  const [mine, theirs] = sidesOf(action, state);
  return mine.flatMap((item) => theirs.map((reply) => [item, reply]));
}

/** The player's items and the opponent's, in a `versus` that is due. */
export function sidesOf({ name, items, replies }: ActionRule, state: State): [readonly unknown[], readonly unknown[]] {
  const [mine, theirs] = [listOf(name, items, state), listOf(name, replies, state)];
  const pairs = mine.length * theirs.length;
  if (pairs > 0 && pairs <= sizeLimits.items) return [mine, theirs];
  const problem =
    pairs > 0
      ? `Action ${name} has ${pairs} pairs of items, past the limit of ${sizeLimits.items}.`
      : `Action ${name} is due, but the ${mine.length > 0 ? 'opponent' : 'player'} has no item. Give it one that passes, or end the game.`;
  throw new RuleError(problem, undefined);
}

function listOf(action: string, items: ActionRule['items'], state: State): readonly unknown[] {
  const list = guard(`the items of ${action}`, () => {
    const given = typeof items === 'function' ? items(state) : (items ?? ONE_MOVE);
    validateItems(action, given);
    return given;
  });
  return typeof list === 'number' ? Array.from({ length: list }, (_, index) => index) : list;
}

/** Appends one action's offers to `moves`. */
export function offersOf(action: ActionRule, state: State, moves: MoveRef[] = []): MoveRef[] {
  const { name, replies } = action;
  let { when } = action;
  if (when && replies !== undefined) {
    if (!guard(`when of ${name}`, () => holds(when?.(state)))) return moves;
    when = undefined;
  }
  const items = itemsOf(action, state);
  guard(`when of ${name}`, () => {
    for (let index = 0; index < items.length; index++) {
      if (!when || holds(when(state, items[index]))) moves.push({ action, index, item: items[index] });
    }
  });
  return moves;
}

/** A move's item. One that may be a part of the state is looked up again, in this copy of the state. */
export function itemOf({ action, index, item }: MoveRef, state: State): unknown {
  if (action.replies === undefined) return typeof item === 'object' ? itemsOf(action, state)[index] : item;
  const [mine, theirs] = sidesOf(action, state);
  return [mine[Math.floor(index / theirs.length)], theirs[index % theirs.length]];
}

/** What an action's rules take after the state. */
export function argumentsOf({ items, replies }: ActionRule, item: unknown): readonly unknown[] {
  return replies !== undefined ? (item as unknown[]) : items !== undefined ? [item] : [];
}

export function costOf(move: MoveRef, state: State): number {
  const { name, cost } = move.action;
  if (typeof cost === 'number') return cost;
  return guard(`cost of ${name}`, () => {
    const amount = cost(state, ...argumentsOf(move.action, itemOf(move, state)));
    validateCost(name, amount);
    return amount + 0;
  });
}

/** A move's name for people: its `label`, or else the action's name and the item. */
export function labelOf(move: MoveRef, state: State): string {
  const { name, label } = move.action;
  const items = argumentsOf(move.action, itemOf(move, state));
  if (typeof label === 'function') return String(guard(`label of ${name}`, () => label(state, ...items)));
  return items.length === 0 ? (label ?? name) : `${label ?? name} ${items.map(nameOfItem).join(' vs ')}`;
}

export function nameOfItem(item: unknown): string {
  const name = ('name' in Object(item) ? (item as { name: unknown }).name : undefined) ?? item;
  return typeof name === 'string' ? name : showValue(name);
}
