import type { Codec } from '../../../compile/codec';
import type { Transitions } from '../../../compile/successor-generator';
import type { Clock } from '../../clock';
import type { NodeId } from '../../contract';
import type { Column, Memory } from '../../stores/memory';
import { hashKey, sameKey } from '../../stores/nodes';
import { type Filter, type FilteredTree, improvesOn } from './filter';

const HASHES = 1024;

/**
 * For the `'keep'` tree, which runs in the memory of one line of play. It drops only a move that closes a
 * cycle, and the worse of two moves between the same states.
 */
export class CycleFilter implements Filter {
  /** How many stored nodes have each hash. A 0 saves the walk up the ancestors. */
  private readonly hashCounts: Int32Array;
  /** Each node's hash. */
  private readonly places: Column<Int32Array>;

  constructor(
    _codec: Codec,
    _clock: Clock,
    private readonly tree: FilteredTree,
    memory: Memory,
  ) {
    this.hashCounts = memory.ints().reserve(HASHES).fill(0, 0, HASHES);
    this.places = memory.ints();
  }

  prepare({ count }: Transitions): void {
    this.places.reserve(this.tree.nodes.size + count);
  }

  survives({ keys, parents }: Transitions, row: number, loss: number): boolean {
    const { tree } = this;
    const place = hashKey(keys, row, tree.nodes.width) & (HASHES - 1);
    const duplicate = this.hashCounts[place] > 0 ? this.duplicateOf(keys, row, parents[row], place) : -1;
    if (duplicate >= 0) {
      // A cycle that gains is let through, for the tree to find.
      if (!improvesOn(tree, duplicate, loss)) return false;
      if (duplicate > parents[row]) tree.supersede(duplicate);
    }
    this.hashCounts[place]++;
    this.places.data[tree.nodes.size] = place;
    return true;
  }

  forget(node: NodeId): void {
    this.hashCounts[this.places.data[node]]--;
  }

  /** The newest sibling or ancestor with a row's state, or -1. */
  private duplicateOf(keys: Int32Array, row: number, parent: NodeId, place: number): NodeId {
    const { nodes } = this.tree;
    const places = this.places.data;
    let node = nodes.size - 1;
    while (node >= 0) {
      if (node > parent && nodes.parent(node) !== parent) node = parent;
      if (places[node] === place && sameKey(keys, row, nodes.keys.data, node, nodes.width)) break;
      node = node > parent ? node - 1 : nodes.parent(node);
    }
    return node;
  }
}
