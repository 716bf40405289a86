import type { Transitions } from '../../../compile/successor-generator';
import type { NodeId } from '../../contract';
import type { Search } from '../../search';
import type { Column, Memory } from '../../stores/memory';
import { hashKey, sameKey } from '../../stores/nodes';
import { improvesOn, type Sieve, type Sieved } from './sieve';

const FILTER_SIZE = 1024;

/**
 * For the `'keep'` tree, which runs in the memory of one line of play. It drops only a move that goes in a
 * circle, and the worse of two moves between the same states.
 */
export class AncestorSieve implements Sieve {
  /** How many stored nodes have each hash. A 0 saves the walk up the ancestors. */
  private readonly filter: Int32Array;
  /** Each node's place in the filter. */
  private readonly places: Column<Int32Array>;

  constructor(
    _search: Search,
    private readonly tree: Sieved,
    memory: Memory,
  ) {
    this.filter = memory.ints().reserve(FILTER_SIZE).fill(0, 0, FILTER_SIZE);
    this.places = memory.ints();
  }

  prepare({ count }: Transitions): void {
    this.places.reserve(this.tree.nodes.size + count);
  }

  survives({ keys, parents }: Transitions, row: number, loss: number): boolean {
    const { tree } = this;
    const place = hashKey(keys, row, tree.nodes.width) & (FILTER_SIZE - 1);
    const twin = this.filter[place] > 0 ? this.twinOf(keys, row, parents[row], place) : -1;
    if (twin >= 0) {
      // A circle that gains is let through, for the tree to find.
      if (!improvesOn(tree, twin, loss)) return false;
      if (twin > parents[row]) tree.supersede(twin);
    }
    this.filter[place]++;
    this.places.data[tree.nodes.size] = place;
    return true;
  }

  forget(node: NodeId): void {
    this.filter[this.places.data[node]]--;
  }

  /** The newest sibling or ancestor with a row's state, or -1. */
  private twinOf(keys: Int32Array, row: number, parent: NodeId, place: number): NodeId {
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
