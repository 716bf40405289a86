import type { Successors } from '../../compile/machine';
import type { NodeId } from '../contract';
import type { Expander } from '../expander';
import type { Search } from '../search';
import type { Column } from '../stores/memory';
import { hashKey, sameKey } from '../stores/nodes';
import { CostedTree } from './costed-tree';

const FILTER_SIZE = 1024;

/** The `'keep'` tree, for searches that run in the memory of one line of play. It drops only moves that go in a circle. */
export class ForgetfulTree extends CostedTree {
  /** How many stored nodes have each hash. A 0 saves the walk up the ancestors. */
  private readonly filter: Int32Array;
  /** Each node's place in the filter. */
  private readonly places: Column<Int32Array>;

  constructor(search: Search, expander: Expander) {
    super(search, expander);
    this.filter = this.memory.ints().reserve(FILTER_SIZE).fill(0, 0, FILTER_SIZE);
    this.places = this.memory.ints();
  }

  override forget(first: NodeId): void {
    const { nodes } = this;
    this.search.bestRoute();
    for (let node = nodes.size - 1; node >= first && node >= 0; node--) {
      if (this.isOpen(node)) this.lostBound = Math.min(this.lostBound, this.lowerBound(node));
      this.filter[this.places.data[node]]--;
      nodes.size = node;
    }
    if (this.firstOpen > nodes.size) this.firstOpen = nodes.size;
    this.observer?.forgot(first);
  }

  protected prepare({ count }: Successors): void {
    this.places.reserve(this.nodes.size + count);
  }

  protected survives({ keys, parents }: Successors, row: number): boolean {
    const { nodes } = this;
    const places = this.places.data;
    const place = hashKey(keys, row, nodes.width) & (FILTER_SIZE - 1);
    if (this.filter[place] > 0) {
      for (let ancestor = parents[row]; ancestor >= 0; ancestor = nodes.parent(ancestor)) {
        if (places[ancestor] === place && sameKey(keys, row, nodes.keys.data, ancestor, nodes.width)) return false;
      }
    }
    this.filter[place]++;
    places[nodes.size] = place;
    return true;
  }
}
