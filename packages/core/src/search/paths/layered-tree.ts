import type { PriorityQueue } from '@turnwise/numerics';
import { Stack } from '@turnwise/numerics';
import type { Transitions } from '../../compile/successor-generator';
import type { NodeId } from '../contract';
import type { Expander } from '../expander';
import type { Search } from '../search';
import type { Column } from '../stores/memory';
import { SeenSet } from '../stores/seen-set';
import { Tree } from './tree';

/**
 * The leanest tree: `'first'`, with equal costs and no `bound`. A cost is stored once for a whole run of
 * consecutive ids, which breadth first is a whole layer.
 */
export class LayeredTree extends Tree {
  private readonly seen: SeenSet;
  /** The first id of each run. */
  private readonly runStarts: Stack;
  private readonly runCosts: Column<Float64Array>;
  private lastRunAsked = 0;
  private highestCost = 0;
  /** A duplicate dropped out of order may have been the cheaper way there. No win through one costs less. */
  private doubtBound = Infinity;

  constructor(search: Search, expander: Expander) {
    super(search, expander);
    this.seen = new SeenSet(this.memory, search.budget.clock, this.nodes, search.problem.codec.bits);
    this.runStarts = new Stack(this.memory);
    this.runCosts = this.memory.floats();
  }

  cost(node: NodeId): number {
    return this.runCosts.data[this.runOf(node)];
  }

  estimate(node: NodeId): number {
    return this.cost(node);
  }

  /** Its batches must not mix costs. */
  override expandLeast(queue: PriorityQueue): NodeId {
    return this.expand(queue.pop());
  }

  protected override proven(): number {
    const proven = super.proven();
    // Whether a win exists does not depend on the order.
    return proven === Infinity ? proven : Math.min(proven, this.doubtBound);
  }

  /** The nodes of a run share their bound, so its first open one stands for all. */
  protected override leastOpen(): number {
    let least = Infinity;
    for (let node = this.firstOpen; node < this.nodes.size; node++) {
      if (!this.nodes.isOpen(node)) continue;
      least = Math.min(least, this.lowerBound(node));
      node = this.runEnd(this.runOf(node)) - 1;
    }
    return least;
  }

  protected lowerBound(node: NodeId): number {
    return this.cost(node) + this.search.problem.rules.leastCost;
  }

  protected batchEnd(first: NodeId, end: NodeId): NodeId {
    const last = Math.min(end, this.runEnd(this.runOf(first)));
    if (!this.closesOutOfOrder) return last;
    const { nodes } = this;
    let node = first + 1;
    while (node < last && nodes.isOpen(node)) node++;
    return node;
  }

  protected admit(transitions: Transitions): void {
    if (transitions.count === 0) return;
    const { runStarts, nodes, search } = this;
    const { leastCost } = search.problem.rules;
    const cost = transitions.parents[0] < 0 ? 0 : this.lowerBound(transitions.parents[0]);
    if (nodes.size > 0 && cost + leastCost >= this.gap.upper) return;

    if (runStarts.size === 0 || this.runCosts.data[runStarts.size - 1] !== cost) {
      this.runCosts.reserve(runStarts.size + 1)[runStarts.size] = cost;
      runStarts.push(nodes.size);
    }
    if (cost < this.highestCost) this.doubtBound = Math.min(this.doubtBound, cost + leastCost);
    else this.highestCost = cost;
    this.addNew(transitions, cost);
  }

  protected addNew(transitions: Transitions, _cost: number): void {
    this.seen.addNew(transitions);
  }

  private runEnd(run: number): NodeId {
    return run + 1 < this.runStarts.size ? this.runStarts.at(run + 1) : this.nodes.size;
  }

  private runOf(node: NodeId): number {
    const { runStarts } = this;
    if (node >= runStarts.at(this.lastRunAsked) && node < this.runEnd(this.lastRunAsked)) return this.lastRunAsked;
    let low = 0;
    for (let high = runStarts.size - 1; low < high; ) {
      const middle = (low + high + 1) >> 1;
      if (runStarts.at(middle) <= node) low = middle;
      else high = middle - 1;
    }
    this.lastRunAsked = low;
    return low;
  }
}
