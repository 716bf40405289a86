// A game with some moves taken away is just another spec, so every player adapts to it without being told.
import { type GameSpec, type MoveName, type State, showValue, unknownName } from '@turnwise/core';
import {
  type ActionRule,
  itemsOf,
  nameOfItem,
  placesOf,
  refuse,
  rulesWithView,
  withPreferences,
} from '@turnwise/core/internal';

/** Names moves to take away: an action, a label, or one item of an action. */
export type BannedMove = string | MoveName;

/** Whether a name means this item, of the list that is given. */
type ItemTest = (item: unknown, state: State, list: () => readonly unknown[]) => boolean;
type ItemList = 'items' | 'replies';
type BannedSpec = GameSpec & { readonly [UNMET]?: Set<BannedMove> };

const UNMET = Symbol();
const OWNERS = { items: 'your', replies: "the opponent's" };

/** The same rules, in which the named moves are never on offer. Hints that may no longer hold are left out. */
export function withoutMoves<S>(given: GameSpec<S>, names: readonly BannedMove[] | undefined): GameSpec<S> {
  if (names === undefined) return given;
  if (!Array.isArray(names) || names.some((name) => typeof (name?.action ?? name) !== 'string'))
    refuse('Option without', names, "a list of moves, such as ['heal'] or [{ action: 'take', item: 'plate' }]");
  if (names.length === 0) return given;
  const spec = given as GameSpec;
  const rules = rulesWithView(spec);
  const unmet = new Set(names);
  const unknown = new Set(names);

  /** Undefined if no name can mean a move of this action. */
  const banOf = (action: ActionRule, side: ItemList): ItemTest | undefined => {
    const tests = names.flatMap((name) => {
      const test = testOf(name, action, side);
      return test && mayHold(test, action, side, spec.start) ? { name, test } : [];
    });
    for (const { name } of tests) unknown.delete(name);
    if (tests.length === 0) return undefined;
    return (item, state, list) => {
      const met = tests.filter(({ test }) => test(item, state, list));
      for (const { name } of met) unmet.delete(name);
      return met.length > 0;
    };
  };

  const actions = rules.actions.map((action) => {
    const entry = spec.actions[action.name];
    const [ban, replyBan] = [
      banOf(action, 'items'),
      action.replies === undefined ? undefined : banOf(action, 'replies'),
    ];
    if (!ban && !replyBan) return [action.name, entry];
    const { when = () => true, items, replies } = action;
    const changed = (members: object, inner: object) => [
      action.name,
      'action' in entry
        ? { ...entry, ...members, action: { ...(entry.action as object), ...inner } }
        : { ...entry, ...inner },
    ];
    if (replies === undefined) {
      // A `when` leaves every other item its position.
      const isOffered = (state: State, item: unknown) =>
        (items === undefined ? when(state) : when(state, item)) && !ban?.(item, state, () => itemsOf(action, state));
      return changed({}, { when: isOffered });
    }
    const left = (side: ItemList, test: ItemTest | undefined) => (state: State) =>
      listOf(action, side, state).filter((item, _, list) => !test?.(item, state, () => list));
    const mine = left('items', ban);
    // A player with no item left has no move, which is a defeat.
    return changed(
      { each: mine, replies: left('replies', replyBan) },
      { when: (s: State) => when(s) && mine(s).length > 0 },
    );
  });
  for (const name of unknown)
    throw unknownName('move', typeof name === 'string' ? name : showValue(name), rules.actions.flatMap(knownNames));

  const hasOpponent = spec.isOpponentTurn !== undefined || rules.simultaneous;
  return {
    ...spec,
    state: (withPreferences(rules.state, new Map()) as { fields: unknown }).fields,
    actions: Object.fromEntries(actions),
    bound: hasOpponent ? undefined : spec.bound,
    guarantee: undefined,
    canonical: undefined,
    [UNMET]: unmet,
  } as GameSpec<S>;
}

/** Of a spec from {@link withoutMoves}: the names that have matched no move so far, and so may be misspelt. */
export function unmetNames(spec: BannedSpec): BannedMove[] {
  return [...(spec[UNMET] ?? [])];
}

/** A name for one side's item of a round. */
export function nameInRound(action: string, side: ItemList, item: string): string {
  return `${action}: ${OWNERS[side]} ${item}`;
}

/** Undefined if the name cannot mean a move of this action. */
function testOf(name: BannedMove, action: ActionRule, side: ItemList): ItemTest | undefined {
  if (typeof name !== 'string') {
    const { index, item: wanted } = name;
    if (name.action !== action.name || side === 'replies') return undefined;
    if (index === undefined && wanted === undefined) return () => true;
    return (item, _, list) =>
      placesOf(item, list()).some((at) => (index === undefined ? placesOf(wanted, list()).includes(at) : at === index));
  }
  const { label = action.name, items, replies } = action;
  if (side === 'items' && (name === action.name || name === label)) return () => true;
  const prefixes =
    replies === undefined
      ? [action.name, label].flatMap((word) => (items !== undefined && typeof word === 'string' ? `${word} ` : []))
      : [nameInRound(action.name, side, ''), ...(side === 'items' ? [''] : [])];
  const itemNames = prefixes.flatMap((prefix) => (name.startsWith(prefix) ? name.slice(prefix.length) : []));
  const isNamed = (item: unknown): boolean => itemNames.length > 0 && itemNames.includes(nameOfItem(item));
  if (typeof label === 'function' && replies === undefined)
    return (item, state) => isNamed(item) || String(label(state, item)) === name;
  return itemNames.length > 0 ? isNamed : undefined;
}

/** False where the items and labels are fixed, and none is meant. Otherwise only play can tell. */
function mayHold(test: ItemTest, action: ActionRule, side: ItemList, start: State): boolean {
  if (typeof action[side] === 'function' || (typeof action.label === 'function' && action.replies === undefined))
    return true;
  return listOf(action, side, start).some((item, _, list) => test(item, start, () => list));
}

function listOf(action: ActionRule, side: ItemList, state: State): readonly unknown[] {
  return itemsOf({ ...action, items: action[side], replies: undefined }, state);
}

function knownNames({ name, items, replies }: ActionRule): string[] {
  const listed = Array.isArray(items) ? items.map(nameOfItem) : [];
  return [name, ...listed.map((item) => (replies === undefined ? `${name} ${item}` : item))];
}
