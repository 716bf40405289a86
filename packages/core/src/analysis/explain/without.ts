import { FIRST_STATE, type Graph } from '../../search/graph/graph';
import type { Search } from '../../search/search';
import type { Memory } from '../../search/stores/memory';
import { chosenMove, worthOf } from '../options';
import { stakesOf } from '../other-stakes';
import { Scratch } from '../scratch';
import { Variant } from '../variant';
import { identifyItems } from './items';

/** The value of the game with one action, or one item of an `each`, taken out for both sides. */
export interface Removal {
  /** The action's key in `actions`. */
  readonly action: string;
  /** The item: its name, its value, or its place if it is a part of the state. Absent for the whole action. */
  readonly item?: string;
  /** For people: the action's name, or the item's label if that is the same in every state. */
  readonly label: string;
  /** `'opponent-stuck'` if the opponent could be left with no move, so that what remains is not a game. */
  readonly status: 'solved' | 'unsolvable' | 'opponent-stuck';
  /** The value without it. Null unless solved. */
  readonly value: number | null;
  /** Whether the game's value changes. */
  readonly matters: boolean;
}

/** The value without each action, and without each item that is ever legal. */
export function removals(search: Search, graph: Graph): Removal[] {
  const memory = new Scratch(search);
  const { actions } = search.rules;
  const { itemOfMove, items } = identifyItems(search, graph, memory);
  const actionOfMove = (move: number): number => graph.moveId(move) % actions.length;
  const usedActions = new Set<number>();
  const usedItems = new Set<number>();
  for (const move of movesInUse(search, graph, memory)) {
    usedActions.add(actionOfMove(move));
    usedItems.add(itemOfMove[move]);
  }

  const best = graph.value(graph.root);
  const without = (isUsed: boolean, removes: (move: number) => boolean): Omit<Removal, 'action' | 'item' | 'label'> => {
    let value = best;
    if (isUsed) {
      const variant = new Variant(search, graph, stakesOf(graph), (_, move) => !removes(move));
      value = variant.value(graph.root);
      variant.free();
      if (variant.strandsOpponent) return { status: 'opponent-stuck', value: null, matters: true };
    }
    const matters = !search.rules.stakes.earns(best, 0, value);
    const status = value === Infinity ? 'unsolvable' : 'solved';
    return { status, value: worthOf(search, graph, matters ? value : best), matters };
  };

  const rows = actions.flatMap(({ name: action }, at) => [
    { action, label: action, ...without(usedActions.has(at), (move) => actionOfMove(move) === at) },
    ...items[at].map(({ id, item, label }) => ({
      action,
      item,
      label,
      ...without(usedItems.has(id), (move) => itemOfMove[move] === id),
    })),
  ]);
  memory.release();
  return rows;
}

/** The moves that the proof of the value rests on. Taking any other away changes nothing, and needs no new solve. */
function* movesInUse(search: Search, graph: Graph, memory: Memory): Generator<number> {
  const reached = memory.bytes().reserve(graph.size).fill(0, 0, graph.size);
  const queue = memory.ints().reserve(graph.size);
  queue[0] = graph.root;
  for (let next = 0, size = 1; next < size; next++) {
    const node = queue[next];
    const chosen = chosenMove(graph, node);
    search.clock.tickQuickly(1);
    if (chosen >= 0 && node !== graph.root) yield chosen;
    for (let move = graph.firstMove(node); move < graph.endMove(node); move++) {
      // Against an opponent, each side's best play must answer every move of the other.
      if (move !== chosen && !search.facts.opponent) continue;
      for (let outcome = graph.firstOutcome(move); outcome < graph.firstOutcome(move + 1); outcome++) {
        const target = graph.target(outcome);
        if (target >= FIRST_STATE && !reached[target]) queue[size++] = target;
        reached[target] = 1;
      }
    }
  }
}
