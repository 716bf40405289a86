import type { Successors } from '../../compile/machine';
import type { Expander } from '../expander';
import type { Search } from '../search';
import { KeyIndex } from '../stores/key-index';
import { CostedTree } from './costed-tree';

/** Keeps the cheapest way to each state. A cheaper way becomes a new node, and so reopens the state. */
export class CheapestTree extends CostedTree {
  private readonly index: KeyIndex;

  constructor(search: Search, expander: Expander) {
    super(search, expander);
    this.index = new KeyIndex(this.memory, search.clock, this.nodes.keys, search.codec.width, search.codec.bits);
  }

  protected prepare({ keys, count }: Successors): void {
    this.index.prepare(keys, count, this.nodes.size);
  }

  protected survives({ keys }: Successors, row: number, cost: number): boolean {
    const { index } = this;
    const slot = index.slotOf(keys, row);
    const rival = index.idIn(slot);
    if (rival >= 0) {
      if (this.costs.data[rival] <= cost) return false;
      this.nodes.close(rival);
    }
    index.put(slot, row, this.nodes.size);
    return true;
  }
}
