// The terms in which analyses report: plain data that survives JSON and `postMessage`.

import type { Move } from '@turnwise/core';
import type { NodeId } from '@turnwise/core/engine';
import { describeMove, inexactTotal, type Rules, type SearchBudget, type Topology } from '@turnwise/core/internal';

/** A legal move as plain data. `action` and `index` name it to `play`; the item itself may not be plain. */
export interface NamedMove extends Omit<Move, 'item'> {}

export type Mutable<T> = { -readonly [Name in keyof T]: T[Name] };

/** A loss as a cost, a score or a probability. Null stands for no win, as JSON has no Infinity. */
export function worthOf({ hasLuck, stakes }: Rules, loss: number): number | null {
  if (loss === Infinity) return null;
  if (!hasLuck && Math.abs(loss) > Number.MAX_SAFE_INTEGER) throw inexactTotal();
  return stakes.worth(loss);
}

export function namedMove({ action, index, label, cost }: NamedMove): NamedMove {
  return { action, index, label, cost };
}

/** A move of the graph, as a result names it. */
export function nameOf(topology: Topology, node: NodeId, move: number): NamedMove {
  topology.search.budget.clock.tick(1);
  const state = topology.stateOf(node);
  return kept(topology.search.budget, namedMove(describeMove(topology.moveRef(topology.moveId(move), state), state)));
}

/** Counts plain data that a result will hold towards `maxMemory`, and returns it. */
export function kept<T>({ ledger }: SearchBudget, data: T): T {
  const seen = new Set<unknown>();
  // An opaque value may hold what JSON cannot, and even itself.
  const countable = (_: string, part: unknown): unknown => {
    if (typeof part === 'bigint' || seen.has(part)) return null;
    if (typeof part === 'object') seen.add(part);
    return part;
  };
  ledger.charge(2 * JSON.stringify(data, countable).length);
  return data;
}
