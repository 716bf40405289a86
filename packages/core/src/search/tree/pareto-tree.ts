import type { Successors } from '../../compile/machine';
import type { Expander } from '../expander';
import type { Search } from '../search';
import { KeyIndex } from '../stores/key-index';
import type { Column } from '../stores/memory';
import { copyKey } from '../stores/nodes';
import { CostedTree } from './costed-tree';
import { Dominance, FIRST_AS_GOOD, SECOND_AS_GOOD } from './dominance';

const NONE = -1;

/**
 * Prunes by `prefer`. States that agree in all other fields form a group, and each group keeps a linked list of the
 * nodes that no other beats in both cost and preferred fields. 4 more bytes a node, and key + 16 a group.
 */
export class ParetoTree extends CostedTree {
  private readonly dominance: Dominance;
  private readonly index: KeyIndex;
  private readonly groupKeys: Column<Int32Array>;
  /** The group keys of the batch in hand. */
  private readonly rowGroups: Column<Int32Array>;
  private readonly heads: Column<Int32Array>;
  private readonly nexts: Column<Int32Array>;
  private groups = 0;

  constructor(search: Search, expander: Expander) {
    super(search, expander);
    const { memory } = this;
    this.dominance = new Dominance(search.codec);
    this.groupKeys = memory.ints();
    this.rowGroups = memory.ints();
    this.heads = memory.ints();
    this.nexts = memory.ints();
    this.index = new KeyIndex(memory, search.clock, this.groupKeys, search.codec.width, this.dominance.groupBits);
  }

  protected prepare({ keys, count }: Successors): void {
    const { width, size } = this.nodes;
    const rowGroups = this.rowGroups.reserve(count * width);
    this.dominance.groupKeys(keys, count, rowGroups);
    this.index.prepare(rowGroups, count, this.groups);
    this.groupKeys.reserve((this.groups + count) * width);
    this.heads.reserve(this.groups + count);
    this.nexts.reserve(size + count);
  }

  protected survives({ keys, parents }: Successors, row: number, cost: number): boolean {
    const { nodes } = this;
    const costs = this.costs.data;
    const heads = this.heads.data;
    const nexts = this.nexts.data;
    const group = this.groupOf(row);

    let previous = NONE;
    for (let rival = heads[group]; rival !== NONE; rival = nexts[rival]) {
      const order = this.dominance.compare(nodes.keys.data, rival, keys, row);
      const rivalCost = costs[rival];
      // A free move may be the very way by which a better state wins, so a cost tie does not drop what it leads to.
      if (order & FIRST_AS_GOOD && rivalCost <= cost) {
        if (rivalCost < cost || order & SECOND_AS_GOOD || cost > costs[parents[row]]) return false;
      }
      if (order & SECOND_AS_GOOD && (cost < rivalCost || (cost === rivalCost && this.leastCost > 0))) {
        nodes.close(rival);
        if (previous === NONE) heads[group] = nexts[rival];
        else nexts[previous] = nexts[rival];
      } else previous = rival;
    }
    nexts[nodes.size] = heads[group];
    heads[group] = nodes.size;
    return true;
  }

  private groupOf(row: number): number {
    const { index } = this;
    const slot = index.slotOf(this.rowGroups.data, row);
    const known = index.idIn(slot);
    if (known >= 0) return known;
    const group = this.groups++;
    copyKey(this.rowGroups.data, row, this.groupKeys.data, group, this.nodes.width);
    index.put(slot, row, group);
    this.heads.data[group] = NONE;
    return group;
  }
}
