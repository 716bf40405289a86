// Which pairs of a graph's rounds use the same item. An item is known by its action, its side and its name.
import type { Round } from '@turnwise/core';
import type { Memory } from '@turnwise/core/engine';
import { roundIn, SIDES, type Side, type Valuation } from '@turnwise/core/internal';
import { kept } from '../plain-data';

interface SideItem {
  readonly id: number;
  readonly action: string;
  readonly side: Side;
  readonly item: string;
  /** Whether best play ever picks it. */
  isUsed: boolean;
}

/** The items, the player's first, and for each side the id of its item in every move, or -1. */
export function identifyRoundItems(
  values: Valuation,
  memory: Memory,
): Record<Side, Int32Array> & { items: SideItem[] } {
  const { topology } = values;
  const { search } = topology;
  const { moves } = topology.edges;
  const [mine, theirs] = SIDES.map(() => memory.ints().reserve(moves).fill(-1, 0, moves));
  const found = new Map<string, SideItem>();

  for (const node of topology.stateNodes()) {
    if (!values.isRound(node)) continue;
    search.budget.clock.tick(1);
    const round = roundIn(search.problem.rules, topology.stateOf(node)) as Round;
    const [rows, columns] = SIDES.map((side) => {
      const mix = values.rounds.mixOf(node, side);
      return round[side].map(({ label: item, index }) => {
        const key = `${side} ${round.action} ${item}`;
        const entry =
          found.get(key) ?? kept(search.budget, { id: found.size, action: round.action, side, item, isUsed: false });
        entry.isUsed ||= mix?.[index] !== 0;
        found.set(key, entry);
        return entry.id;
      });
    });
    let move = topology.firstMove(node);
    for (const row of rows) {
      mine.fill(row, move, move + columns.length);
      theirs.set(columns, move);
      move += columns.length;
    }
  }
  return { mine, theirs, items: SIDES.flatMap((side) => [...found.values()].filter((item) => item.side === side)) };
}
