import type { Transitions } from '../../../compile/successor-generator';
import type { NodeId } from '../../contract';
import type { Search } from '../../search';
import type { Column, Memory } from '../../stores/memory';
import type { Nodes } from '../../stores/nodes';

/** Decides which children a tree stores, and closes the nodes that they make needless. */
export interface Sieve {
  /** Call before each batch of `survives`. */
  prepare(transitions: Transitions): void;
  /** Whether to store a row that is reached with this loss. If so, it becomes the next node. */
  survives(transitions: Transitions, row: number, loss: number): boolean;
  /** Whether a node that is about to be expanded turns out to be needless, in a sieve that puts off some of its work. */
  isOutdone?(node: NodeId): boolean;
  /** Forgets the newest node, in a sieve that can. */
  forget?(node: NodeId): void;
}

/** States that ask to join a group. */
export type Candidates = Pick<Transitions, 'count' | 'keys' | 'parents'>;

export type SieveKind = new (search: Search, tree: Sieved, memory: Memory) => Sieve;

/** What a sieve needs of its tree. The questions are about the row in hand. */
export interface Sieved {
  readonly nodes: Nodes;
  /** What was lost on the way to each node. */
  readonly losses: Column<Float64Array>;
  /** Losses this close are a tie. */
  readonly slack: number;
  /** Whether few of the nodes are ever expanded, so that it pays to compare only those. */
  readonly isChoosy?: boolean;
  /** Whether the row is the better way to its own state, where the losses tie. */
  winsTie(twin: NodeId): boolean;
  /**
   * Whether the row may be dropped for a preferred state with the same loss, which might win only through it. A node
   * that is stored already may have been reached from anywhere, and stands as its own parent.
   */
  mayDropTie(rival: NodeId, parent: NodeId, loss: number): boolean;
  /** The same the other way round: whether a node may be closed for the row. */
  mayCloseTie(rival: NodeId, keys: Int32Array, row: number): boolean;
  /** Closes a node, because the row is a better way to the same state. */
  supersede(twin: NodeId): void;
}

/** Whether a row is a better way to its state than the node that holds it. */
export function improvesOn(tree: Sieved, twin: NodeId, loss: number): boolean {
  const lead = tree.losses.data[twin] - loss;
  return lead > tree.slack || (lead >= -tree.slack && tree.winsTie(twin));
}
