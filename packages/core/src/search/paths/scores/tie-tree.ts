import type { Transitions } from '../../../compile/successor-generator';
import type { Ending } from '../../../spec/game-spec';
import type { NodeId } from '../../contract';
import type { Expander } from '../../expander';
import type { Search } from '../../search';
import type { Column } from '../../stores/memory';
import type { Batch } from '../batch';
import type { FilterKind } from '../filters/filter';
import type { ProgressMeasures } from './progress-measures';
import { ScoreTree } from './score-tree';

/**
 * For `tieBreak`, once the best value is proven. To an engine this is a search for the cheapest win, in which only a
 * play of that value counts as one. 8 more bytes a node.
 */
export class TieTree extends ScoreTree {
  /** What the moves to each node cost. */
  private readonly prices: Column<Float64Array>;
  /** The same for the row in hand. */
  private price = 0;

  constructor(
    search: Search,
    expander: Expander,
    Kind: FilterKind,
    progress: ProgressMeasures,
    /** The least loss. */
    private readonly target: number,
  ) {
    super(search, expander, Kind, progress);
    this.prices = this.memory.floats();
  }

  override get isSelective(): boolean {
    return false;
  }

  override cost(node: NodeId): number {
    return this.prices.data[node];
  }

  /** Cheapest first would reach a state again and again, each time with a better score. In order of time, it cannot. */
  override estimate(node: NodeId): number {
    return this.progress.steadyField ? 0 : this.lowerBound(node);
  }

  override tieRank(node: NodeId): number {
    return this.rankInOrder(node);
  }

  override winsTie(duplicate: NodeId): boolean {
    return this.price < this.prices.data[duplicate];
  }

  /** `prefer` promises as good a value, and says nothing of what it costs. */
  override mayDropTie(): boolean {
    return false;
  }

  override mayCloseTie(): boolean {
    return false;
  }

  override costAfter({ parents, prices }: Transitions, row: number): number {
    return parents[row] < 0 ? 0 : this.prices.data[parents[row]] + prices[row];
  }

  override isCutOff(transitions: Transitions, row: number): boolean {
    const { rules } = this.search.problem;
    const loss = this.losses.data[transitions.parents[row]];
    const isTooDear = this.costAfter(transitions, row) + this.leastCost >= this.gap.upper;
    return isTooDear || rules.stakes.exceeds(this.floorAfter(transitions, row), this.target, Math.abs(loss));
  }

  protected override lowerBound(node: NodeId): number {
    return this.prices.data[node] + this.leastCost;
  }

  protected override end(node: NodeId, transitions: Transitions, row: number, ending: Ending): void {
    const before = this.losses.data[node];
    if (
      this.search.problem.rules.stakes.earns(
        this.target,
        before,
        this.lossAtEnd(node, transitions, row, ending) - before,
      )
    )
      this.recordWin(node, this.prices.data[node] + transitions.prices[row], ending);
  }

  /** Where no win is possible, being stuck is as good an end as any. */
  protected override noteDeadEnds(first: NodeId, end: NodeId, batch: Batch | undefined): void {
    if (this.target !== this.search.problem.rules.stakes.worst) return;
    const { parents, count } = this.expander.transitions;
    for (let at = first, row = 0; at < end; at++) {
      const node = batch ? batch.sourceOf(at) : at;
      if (row === count || parents[row] !== node) this.recordWin(node, this.prices.data[node], undefined);
      while (row < count && parents[row] === node) row++;
    }
  }

  protected override consider(transitions: Transitions, row: number): void {
    this.price = this.costAfter(transitions, row);
  }

  protected override store(transitions: Transitions, row: number, loss: number): NodeId {
    const node = super.store(transitions, row, loss);
    this.prices.data[node] = this.price;
    return node;
  }

  protected override makeRoom(room: number): void {
    this.prices.reserve(room);
    super.makeRoom(room);
  }
}
