import type { Successors } from '../../compile/machine';
import type { NodeId } from '../contract';
import type { Expander } from '../expander';
import type { Search } from '../search';
import type { Column } from '../stores/memory';
import { Tree } from './tree';

const ROOM_AHEAD = 200;

/** A tree in which each node has its own cost (8 bytes) and, if the game has one, its bound (8 more). */
export abstract class CostedTree extends Tree {
  protected readonly costs: Column<Float64Array>;
  private readonly bounds: Column<Float64Array> | undefined;
  protected readonly leastCost: number;
  /** How many nodes the columns can hold. */
  private room = 0;

  constructor(search: Search, expander: Expander) {
    super(search, expander);
    this.costs = this.memory.floats();
    this.bounds = search.uses.bound ? this.memory.floats() : undefined;
    this.leastCost = search.rules.leastCost;
  }

  cost(node: NodeId): number {
    return this.costs.data[node];
  }

  estimate(node: NodeId): number {
    return this.costs.data[node] + (this.bounds === undefined ? 0 : this.bounds.data[node]);
  }

  /** Called before each batch of `survives`. */
  protected abstract prepare(rows: Successors): void;

  /** Whether to store this row. If so, it becomes node `size`. */
  protected abstract survives(rows: Successors, row: number, cost: number): boolean;

  protected lowerBound(node: NodeId): number {
    const bound = this.bounds === undefined ? 0 : this.bounds.data[node];
    return this.costs.data[node] + Math.max(bound, this.leastCost);
  }

  protected batchEnd(first: NodeId, end: NodeId): NodeId {
    let node = first + 1;
    while (node < end && this.isPromising(node)) node++;
    return node;
  }

  protected admit(rows: Successors): void {
    const { nodes, leastCost } = this;
    const { count, keys, parents } = rows;
    const { bestCost } = this.search;
    const moveCosts = this.search.rules.equalCosts ? undefined : rows.costs;
    if (nodes.size + count > this.room) this.makeRoom(count);
    const costs = this.costs.data;
    const bounds = this.bounds?.data;
    this.prepare(rows);

    for (let row = 0; row < count; row++) {
      const parent = parents[row];
      const bound = bounds === undefined ? 0 : rows.bounds[row];
      let cost = 0;
      if (parent >= 0) {
        cost = costs[parent] + (moveCosts === undefined ? leastCost : moveCosts[row]);
        if (cost + Math.max(bound, leastCost) >= bestCost) continue;
      }
      if (!this.survives(rows, row, cost)) continue;
      const node = nodes.add(keys, row, parent);
      costs[node] = cost;
      if (bounds !== undefined) bounds[node] = bound;
    }
  }

  /** Reserves a little ahead, so that most expansions ask no column. */
  private makeRoom(count: number): void {
    const room = this.nodes.size + count + ROOM_AHEAD;
    this.nodes.reserve(count + ROOM_AHEAD);
    this.costs.reserve(room);
    this.bounds?.reserve(room);
    this.room = room;
  }
}
