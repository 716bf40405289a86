import type { Transitions } from '../../compile/successor-generator';
import type { Ending } from '../../spec/game-spec';
import type { NodeId } from '../contract';
import type { Expander } from '../expander';
import type { Search } from '../search';
import type { Column } from '../stores/memory';
import type { Filter, FilteredTree, FilterKind } from './filters/filter';
import { refuteBound, type Win } from './refute-bound';
import { cannotForget, Tree } from './tree';

export const ROOM_AHEAD = 200;

/** A tree in which each node has its own cost (8 bytes) and, if the game has one, its bound (8 more). */
export class CostedTree extends Tree implements FilteredTree {
  readonly losses: Column<Float64Array>;
  slack = 0;
  protected readonly bounds: Column<Float64Array> | undefined;
  protected readonly filter: Filter;
  protected readonly leastCost: number;
  /** How many nodes the columns can hold. */
  protected room = 0;
  /** The best win, until the `bound` has been tested along it. */
  private untested: Win | undefined = undefined;

  constructor(search: Search, expander: Expander, Kind: FilterKind) {
    super(search, expander);
    this.losses = this.memory.floats();
    this.bounds = search.problem.uses.bound ? this.memory.floats() : undefined;
    this.leastCost = search.problem.rules.leastCost;
    this.filter = new Kind(search.problem.codec, search.budget.clock, this, this.memory);
  }

  cost(node: NodeId): number {
    return this.losses.data[node];
  }

  estimate(node: NodeId): number {
    return this.losses.data[node] + this.boundOf(node);
  }

  override tieRank(node: NodeId): number {
    return Math.max(0, this.boundOf(node));
  }

  override forget(first: NodeId): void {
    const { nodes, filter } = this;
    if (!filter.forget) throw cannotForget();
    if (this.untested && this.untested.last >= first) this.testBound();
    this.search.incumbent.route();
    for (let node = nodes.size - 1; node >= first && node >= 0; node--) {
      if (this.isOpen(node)) this.lose(node);
      filter.forget(node);
      nodes.size = node;
    }
    if (this.firstOpen > nodes.size) this.firstOpen = nodes.size;
    this.observer?.forgot(first);
  }

  override close(): number {
    this.testBound();
    return super.close();
  }

  winsTie(_twin: NodeId): boolean {
    return false;
  }

  /** A free move may be the very way by which the better state wins. */
  mayDropTie(_rival: NodeId, parent: NodeId, cost: number): boolean {
    return cost > this.losses.data[parent];
  }

  mayCloseTie(_rival: NodeId, _keys: Int32Array, _row: number): boolean {
    return this.leastCost > 0;
  }

  supersede(duplicate: NodeId): void {
    this.nodes.close(duplicate);
  }

  protected override recordWin(node: NodeId, cost: number, ending: Ending | undefined): void {
    const { incumbent, allowance } = this.search;
    if (cost < this.gap.upper && !incumbent.tieCost && allowance) this.untested = { last: node, total: cost };
    super.recordWin(node, cost, ending);
  }

  private testBound(): void {
    const { untested, bounds } = this;
    this.untested = undefined;
    if (untested && bounds) refuteBound(this.search, this.nodes, this.losses.data, bounds.data, untested);
  }

  protected boundOf(node: NodeId): number {
    return this.bounds === undefined ? 0 : this.bounds.data[node];
  }

  protected lowerBound(node: NodeId): number {
    return this.losses.data[node] + Math.max(this.boundOf(node), this.leastCost);
  }

  protected batchEnd(first: NodeId, end: NodeId): NodeId {
    let node = first + 1;
    while (node < end && this.isPromising(node)) node++;
    return node;
  }

  protected admit(transitions: Transitions): void {
    const { nodes, leastCost, filter } = this;
    const { count, keys, parents } = transitions;
    const bestCost = this.gap.upper;
    const moveCosts = this.search.problem.rules.equalCosts === true ? undefined : transitions.costs;
    if (nodes.size + count > this.room) this.makeRoom(nodes.size + count + ROOM_AHEAD);
    const costs = this.losses.data;
    const bounds = this.bounds?.data;
    filter.prepare(transitions);

    for (let row = 0; row < count; row++) {
      const parent = parents[row];
      const bound = bounds === undefined ? 0 : transitions.bounds[row];
      let cost = 0;
      if (parent >= 0) {
        cost = costs[parent] + (moveCosts === undefined ? leastCost : moveCosts[row]);
        if (cost + Math.max(bound, leastCost) >= bestCost) continue;
      }
      if (!filter.survives(transitions, row, cost)) continue;
      const node = nodes.add(keys, row, parent);
      costs[node] = cost;
      if (bounds !== undefined) bounds[node] = bound;
    }
  }

  /** Reserves a little ahead, so that most expansions ask no column. */
  protected makeRoom(room: number): void {
    this.nodes.reserve(room - this.nodes.size);
    this.losses.reserve(room);
    this.bounds?.reserve(room);
    this.room = room;
  }
}
