import type { Transitions } from '../../compile/successor-generator';
import type { NodeId } from '../contract';
import type { Expander } from '../expander';
import type { Search } from '../search';
import type { Column } from '../stores/memory';
import { sameKey } from '../stores/nodes';
import type { FilteredTree } from './filters/filter';
import { ParetoFronts } from './filters/pareto-fronts';
import { LayeredTree } from './layered-tree';

/** A {@link LayeredTree} that prunes by `prefer`. While that does not pay, it is as quick as one that does not. */
export class DominanceLayeredTree extends LayeredTree implements FilteredTree {
  readonly losses: Column<Float64Array>;
  readonly slack = 0;
  private readonly fronts: ParetoFronts;

  constructor(search: Search, expander: Expander) {
    super(search, expander);
    this.losses = this.memory.floats();
    this.fronts = new ParetoFronts(search.problem.codec, search.budget.clock, this, this.memory);
    this.closesOutOfOrder = true;
  }

  winsTie(): boolean {
    return false;
  }

  /** A free move may be the very way by which the better state wins. */
  mayDropTie(): boolean {
    return this.search.problem.rules.leastCost > 0;
  }

  mayCloseTie(): boolean {
    return this.search.problem.rules.leastCost > 0;
  }

  supersede(duplicate: NodeId): void {
    this.nodes.close(duplicate);
  }

  protected override addNew(transitions: Transitions, cost: number): void {
    const { nodes, fronts } = this;
    const { count, keys, parents } = transitions;
    let node = nodes.size;
    const compares = fronts.prepare(transitions);
    if (fronts.isRationed) super.addNew(transitions, cost);
    if (!compares) return;

    nodes.reserve(count);
    const losses = this.losses.reserve(node + count);
    for (let row = 0; row < count; row++) {
      losses[node] = cost;
      if (!fronts.isRationed) {
        if (fronts.joins(transitions, row, cost, node)) node = nodes.add(keys, row, parents[row]) + 1;
      } else if (node < nodes.size && sameKey(keys, row, nodes.keys.data, node, nodes.width)) {
        // The new states are stored already, in the order of their rows.
        if (!fronts.joins(transitions, row, cost, node)) nodes.close(node);
        node++;
      }
    }
  }
}
