import type { Memory, NodeId } from '@turnwise/core/engine';
import { BOTH, OPPONENT, ROOT, type Valuation } from '@turnwise/core/internal';
import { worthOf } from '../plain-data';
import { Scratch } from '../scratch';
import { withVariant } from '../variant';
import { identifyItems } from './items';
import { identifyRoundItems } from './round-items';

/** The value of the game with one action, or one item of an `each` or a `versus`, taken out. */
export interface Removal {
  /** The action's key in `actions`. */
  readonly action: string;
  /** The item: its name, its value, or its place if it is a part of the state. Absent for the whole action. */
  readonly item?: string;
  /** For an item of a `versus`: whose it is. Only that side loses it. */
  readonly side?: 'mine' | 'theirs';
  /** For people: the action's name, or the item's label if that is the same in every state. */
  readonly label: string;
  /**
   * `'opponent-stuck'` if the opponent could be left with no move, so that what remains is not a game. `'stopped'` if
   * its bounds do not meet, as in some cycles of rounds.
   */
  readonly status: 'solved' | 'unsolvable' | 'opponent-stuck' | 'stopped';
  /** The value without it. Null unless solved. */
  readonly value: number | null;
  /** Whether the game's value changes. */
  readonly matters: boolean;
}

/** The value without each action, and without each item that is ever legal. */
export function removals(values: Valuation): Removal[] {
  const { topology } = values;
  const { search } = topology;
  const memory = new Scratch(search.budget);
  const { actions } = search.problem.rules;
  const { itemOfMove, items } = identifyItems(topology, memory);
  const usedActions = new Set<string>();
  const usedItems = new Set<number>();
  for (const move of movesInUse(values, memory)) {
    usedActions.add(topology.actionName(move));
    usedItems.add(itemOfMove[move]);
  }

  const best = values.upper(ROOT);
  const without = (
    isUsed: boolean,
    removes: (move: number) => boolean,
    stuckAt = OPPONENT,
  ): Omit<Removal, 'action' | 'item' | 'label'> => {
    let strandsOpponent = false;
    const keeps = (node: NodeId, move: number): boolean => {
      if (!removes(move)) return true;
      if (topology.mover(node) !== stuckAt || move + 1 < topology.endMove(node)) return false;
      let other = topology.firstMove(node);
      while (other < move && removes(other)) other++;
      strandsOpponent ||= other === move;
      return false;
    };
    const value = isUsed ? withVariant(topology, values.stakes, { keeps }, (variant) => variant.value(ROOT)) : best;
    if (strandsOpponent) return { status: 'opponent-stuck', value: null, matters: true };
    if (Number.isNaN(value)) return { status: 'stopped', value: null, matters: true };
    const matters = !search.problem.rules.stakes.earns(best, 0, value);
    const status = value === Infinity ? 'unsolvable' : 'solved';
    return { status, value: worthOf(search.problem.rules, matters ? value : best), matters };
  };

  const rows: Removal[] = actions.flatMap(({ name: action, replies }, at) =>
    replies
      ? []
      : [
          {
            action,
            label: action,
            ...without(usedActions.has(action), (move) => topology.actionName(move) === action),
          },
          ...items[at].map(({ id, item, label }) => ({
            action,
            item,
            label,
            ...without(usedItems.has(id), (move) => itemOfMove[move] === id),
          })),
        ],
  );
  const rounds = topology.hasRounds ? identifyRoundItems(values, memory) : undefined;
  for (const { id, isUsed, ...named } of rounds?.items ?? []) {
    const isMine = named.side === 'mine';
    const removes = (move: number): boolean => rounds?.[named.side][move] === id;
    const label = `${named.action}: ${isMine ? 'your' : "the opponent's"} ${named.item}`;
    rows.push({ ...named, label, ...without(isUsed, removes, isMine ? OPPONENT : BOTH) });
  }
  memory.release();
  return rows;
}

/** The moves that the proof of the value rests on. Taking any other away changes nothing, and needs no new solve. */
function* movesInUse(values: Valuation, memory: Memory): Generator<number> {
  const { topology } = values;
  const { search } = topology;
  const reached = memory.bytes().reserve(topology.size).fill(0, 0, topology.size);
  const queue = memory.ints().reserve(topology.size);
  queue[0] = ROOT;
  for (let next = 0, size = 1; next < size; next++) {
    const node = queue[next];
    const chosen = values.chosenMove(node);
    search.budget.clock.tickQuickly(1);
    if (chosen >= 0 && topology.isState(node)) yield chosen;
    for (let move = topology.firstMove(node); move < topology.endMove(node); move++) {
      // Against an opponent, each side's best play must answer every move of the other.
      if (move !== chosen && topology.isState(node) && !search.problem.facts.opponent) continue;
      for (let outcome = topology.firstOutcome(move); outcome < topology.firstOutcome(move + 1); outcome++) {
        const target = topology.target(outcome);
        if (target > ROOT && !reached[target]) queue[size++] = target;
        reached[target] = 1;
      }
    }
  }
}
