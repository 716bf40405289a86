// Which moves of a graph use the same item of an `each`. A list that depends on the state has no fixed positions.

import { type State, showPath } from '@turnwise/core';
import type { Memory } from '@turnwise/core/engine';
import { actionOf, itemIndexOf, labelOf, type MoveRef, type Topology } from '@turnwise/core/internal';
import { kept } from '../plain-data';

interface Item {
  readonly id: number;
  readonly item: string;
  /** Its position in a fixed list, or else 0. */
  readonly index: number;
  label: string;
  uses: number;
}

/** Gives each distinct item an id. An item of a fixed list is known by its position, and any other by its name. */
export function identifyItems(topology: Topology, memory: Memory): { itemOfMove: Int32Array; items: Item[][] } {
  const { search } = topology;
  const { actions } = search.problem.rules;
  const { moves } = topology.edges;
  const itemOfMove = memory.ints().reserve(moves).fill(-1, 0, moves);
  const found = actions.map(() => new Map<number | string, Item>());
  let ids = 0;

  for (const node of topology.stateNodes()) {
    search.budget.clock.tickQuickly(1);
    let state: State | undefined;
    for (let move = topology.firstMove(node); move < topology.endMove(node); move++) {
      const id = topology.moveId(move);
      const action = actionOf(search.problem.rules, id);
      const { name, items } = action;
      if (!items || action.replies) continue;
      const known = found[actions.indexOf(action)];
      let entry = known.get(itemIndexOf(search.problem.rules, id));
      // Decoding a state is slow, so a label is compared only at the 1st, 2nd, 4th, 8th, … use.
      if (!entry || (entry.uses & (entry.uses - 1)) === 0) {
        search.budget.clock.tick(1);
        state ??= topology.stateOf(node);
        const ref = topology.moveRef(id, state);
        const [item, label] = [nameOfItem(ref, state), labelOf(ref, state)];
        const key = typeof items === 'function' ? item : ref.index;
        entry =
          known.get(key) ??
          kept(search.budget, { id: ids++, item, index: key === item ? 0 : ref.index, label, uses: 0 });
        known.set(key, entry);
        if (label !== entry.label) entry.label = `${name} ${entry.item}`;
      }
      entry.uses++;
      itemOfMove[move] = entry.id;
    }
  }
  const inOrder = (a: Item, b: Item): number =>
    a.index - b.index || a.item.localeCompare(b.item, 'en', { numeric: true });
  return { itemOfMove, items: found.map((entries) => [...entries.values()].sort(inOrder)) };
}

function nameOfItem({ action, index, item }: MoveRef, state: State): string {
  const isObject = typeof item === 'object' && item !== null;
  // A monster stays the same item while its hit points change.
  const place = isObject && !('name' in item) ? placeOf(item, state) : undefined;
  return place ? showPath(place) : labelOf({ action: { ...action, label: '' }, index, item }, state).trimStart();
}

function placeOf(item: object, part: unknown): (string | number)[] | undefined {
  if (part === item) return [];
  if (typeof part !== 'object' || part === null) return undefined;
  for (const [key, inner] of Object.entries(part)) {
    const rest = placeOf(item, inner);
    if (rest) return [Array.isArray(part) ? Number(key) : key, ...rest];
  }
}
