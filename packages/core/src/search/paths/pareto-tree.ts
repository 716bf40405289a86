import type { Successors } from '../../compile/machine';
import type { Expander } from '../expander';
import type { Search } from '../search';
import type { Column } from '../stores/memory';
import { CostedTree } from './costed-tree';
import { Dominance } from './dominance';
import { type Groups, groupsFor } from './groups';

/**
 * Prunes by `prefer`. States that agree in all other fields form a group, and each group keeps a linked list of the
 * nodes that no other beats in both cost and preferred fields. 4 more bytes a node. A link is an id plus 1.
 */
export class ParetoTree extends CostedTree {
  private readonly dominance: Dominance;
  private readonly groups: Groups;
  private readonly nexts: Column<Int32Array>;

  constructor(search: Search, expander: Expander) {
    super(search, expander);
    this.dominance = new Dominance(search.codec);
    this.groups = groupsFor(search, this.memory, this.dominance);
    this.nexts = this.memory.ints();
  }

  protected prepare(rows: Successors): void {
    this.groups.prepare(rows);
    this.nexts.reserve(this.nodes.size + rows.count);
  }

  protected survives({ keys, parents }: Successors, row: number, cost: number): boolean {
    const { nodes, groups, dominance } = this;
    const storedKeys = nodes.keys.data;
    const costs = this.costs.data;
    const heads = groups.heads.data;
    const nexts = this.nexts.data;
    const place = groups.placeOf(keys, row);

    let previous = -1;
    for (let rival = heads[place] - 1; rival >= 0; rival = nexts[rival] - 1) {
      const rivalCost = costs[rival];
      const isTie = rivalCost === cost;
      const beaten = rivalCost <= cost && dominance.isAsGood(storedKeys, rival, keys, row);
      const beats = cost <= rivalCost && dominance.isAsGood(keys, row, storedKeys, rival);
      // A free move may be the very way by which a better state wins, so a cost tie does not drop what it leads to.
      if (beaten && (!isTie || beats || cost > costs[parents[row]])) return false;
      if (beats && (!isTie || this.leastCost > 0)) {
        nodes.close(rival);
        if (previous < 0) heads[place] = nexts[rival];
        else nexts[previous] = nexts[rival];
      } else previous = rival;
    }
    nexts[nodes.size] = heads[place];
    heads[place] = nodes.size + 1;
    return true;
  }
}
