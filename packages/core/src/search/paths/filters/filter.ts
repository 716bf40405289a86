import type { Codec } from '../../../compile/codec';
import type { Transitions } from '../../../compile/successor-generator';
import type { Clock } from '../../clock';
import type { NodeId } from '../../contract';
import type { Column, Memory } from '../../stores/memory';
import type { Nodes } from '../../stores/nodes';

/** Decides which children a tree stores, and closes the nodes that they make needless. */
export interface Filter {
  /** Call before each batch of `survives`. */
  prepare(transitions: Transitions): void;
  /** Whether to store a row that is reached with this loss. If so, it becomes the next node. */
  survives(transitions: Transitions, row: number, loss: number): boolean;
  /** Whether a node that is about to be expanded turns out to be needless, in a filter that puts off some of its work. */
  isDominated?(node: NodeId): boolean;
  /** Forgets the newest node, in a filter that can. */
  forget?(node: NodeId): void;
}

/** States that are to be compared with those in their buckets. */
export type Candidates = Pick<Transitions, 'count' | 'keys' | 'parents'>;

export type FilterKind = new (codec: Codec, clock: Clock, tree: FilteredTree, memory: Memory) => Filter;

/** What a filter needs of its tree. The questions are about the current row. */
export interface FilteredTree {
  readonly nodes: Nodes;
  /** What was lost on the way to each node. */
  readonly losses: Column<Float64Array>;
  /** Losses this close are a tie. */
  readonly slack: number;
  /** Whether few of the nodes are ever expanded, so that it pays to compare only those. */
  readonly isSelective?: boolean;
  /** Whether a preferred state's lower loss is reason enough to drop another. Otherwise it counts as a tie. */
  trustsLead?(): boolean;
  /** Whether the row is the better way to its own state, where the losses tie. */
  winsTie(duplicate: NodeId): boolean;
  /**
   * Whether the row may be dropped for a preferred state with the same loss, which might win only through it. A node
   * that is stored already may have been reached from anywhere, and stands as its own parent.
   */
  mayDropTie(rival: NodeId, parent: NodeId, loss: number): boolean;
  /** The same the other way round: whether a node may be closed for the row. */
  mayCloseTie(rival: NodeId, keys: Int32Array, row: number): boolean;
  /** Closes a node, because the row is a better way to the same state. */
  supersede(duplicate: NodeId): void;
}

/** Whether a row is a better way to its state than the node that holds it. */
export function improvesOn(tree: FilteredTree, duplicate: NodeId, loss: number): boolean {
  const lead = tree.losses.data[duplicate] - loss;
  return lead > tree.slack || (lead >= -tree.slack && tree.winsTie(duplicate));
}
