import type { Successors } from '../../../compile/machine';
import type { NodeId } from '../../contract';
import type { Search } from '../../search';
import type { Column, Memory } from '../../stores/memory';
import type { Nodes } from '../../stores/nodes';

/** Decides which children a tree stores, and closes the nodes that they make needless. */
export interface Sieve {
  /** Call before each batch of `survives`. */
  prepare(rows: Successors): void;
  /** Whether to store a row that is reached with this loss. If so, it becomes the next node. */
  survives(rows: Successors, row: number, loss: number): boolean;
  /** Forgets the newest node, in a sieve that can. */
  forget?(node: NodeId): void;
}

export type SieveKind = new (search: Search, tree: Sieved, memory: Memory) => Sieve;

/** What a sieve needs of its tree. The questions are about the row in hand. */
export interface Sieved {
  readonly nodes: Nodes;
  /** What was lost on the way to each node. */
  readonly losses: Column<Float64Array>;
  /** Losses this close are a tie. */
  readonly slack: number;
  /** Whether the row is the better way to its own state, where the losses tie. */
  winsTie(twin: NodeId): boolean;
  /** Whether the row may be dropped for a preferred state with the same loss, which might win only through it. */
  mayDropTie(rival: NodeId, parent: NodeId, loss: number): boolean;
  /** The same the other way round: whether a node may be closed for the row. */
  mayCloseTie(rival: NodeId): boolean;
  /** Closes a node, because the row is a better way to the same state. */
  supersede(twin: NodeId): void;
}

/** Whether a row is a better way to its state than the node that holds it. */
export function improvesOn(tree: Sieved, twin: NodeId, loss: number): boolean {
  const lead = tree.losses.data[twin] - loss;
  return lead > tree.slack || (lead >= -tree.slack && tree.winsTie(twin));
}
