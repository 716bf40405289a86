import type { Transitions } from '../../../compile/successor-generator';
import { ENDINGS, endingIn } from '../../../compile/tags';
import { inexactTotal } from '../../../spec/errors';
import type { Ending } from '../../../spec/game-spec';
import type { NodeId } from '../../contract';
import type { Expander } from '../../expander';
import type { Search } from '../../search';
import type { Column } from '../../stores/memory';
import { copyKey } from '../../stores/nodes';
import type { Batch } from '../batch';
import { CostedTree, ROOM_AHEAD } from '../costed-tree';
import type { FilterKind } from '../filters/filter';
import { GainingLoops, slackAt } from './gaining-loops';
import type { ProgressMeasures } from './progress-measures';

/** Tie ranks are below 0, where a queue takes them at their word. */
const FIRST_IN_ORDER = -(2 ** 52);
/** A search is selective once it has stored so many nodes, and so many more for each that it has expanded. */
const SELECTIVE = { from: 256, ratio: 4 };

/**
 * The tree of a game that is played for a score or for a win. A node's cost is minus what was gained on the way, so it
 * can fall, and only a `bound` says how far. With one, a node takes 8 more bytes than in a {@link CostedTree}.
 */
export class ScoreTree extends CostedTree {
  /** How many expanded states have been reached again by a better way. */
  reopened = 0;
  /** Each node's estimate. It is never below its parent's, even where the `bound` says so. */
  private readonly floors: Column<Float64Array> | undefined;
  private readonly loops: GainingLoops;
  /** The node from which this tree's best play ends, or -1. */
  private winner = -1;
  /** How many nodes an engine has asked to expand. */
  private taken = 0;
  /** Whether nothing rules out a loop that gains without limit. */
  private mayBeUnlimited = false;
  /** No further play loses less. */
  protected readonly ideal: number;

  constructor(
    search: Search,
    expander: Expander,
    Kind: FilterKind,
    protected readonly progress: ProgressMeasures,
  ) {
    super(search, expander, Kind);
    this.floors = this.bounds && this.memory.floats();
    this.loops = new GainingLoops(search, this, expander, this.memory);
    this.ideal = search.problem.rules.stakes.ideal;
  }

  get isSelective(): boolean {
    return (this.bounds !== undefined || this.skipsNodes) && this.size > SELECTIVE.from + SELECTIVE.ratio * this.taken;
  }

  override estimate(node: NodeId): number {
    return this.floorOf(node);
  }

  /**
   * Where the bound holds steady, a win may be near, so the newest node goes first. Anywhere else that would find ever
   * better ways to the same states, and the earliest in the game goes first.
   */
  override tieRank(node: NodeId): number {
    const floor = this.floorOf(node);
    const isSteady = floor > this.ideal && floor === this.losses.data[node] + this.boundOf(node);
    return isSteady ? FIRST_IN_ORDER - node : this.rankInOrder(node);
  }

  protected override lossTo(node: NodeId): number {
    return this.losses.data[node];
  }

  protected override guessByBound(node: NodeId): number {
    const bound = this.boundOf(node);
    return this.losses.data[node] + (bound === -Infinity ? 0 : bound);
  }

  override forget(first: NodeId): void {
    if (this.winner >= first) this.checkWin();
    super.forget(first);
  }

  override close(): number {
    this.checkWin();
    return super.close();
  }

  override storeRoot(): void {
    super.storeRoot();
    this.mayBeUnlimited = this.floorOf(this.root) === -Infinity && this.search.incumbent.tieCost === undefined;
    if (this.mayBeUnlimited) this.progress.requireRisingScore();
  }

  /**
   * Before a gaining loop all states are worth Infinity, so a lead means nothing: the better state may reach the loop only
   * by paying to get to the worse. That takes a fine, and a move that is no progress.
   */
  trustsLead(): boolean {
    return this.mayBeUnlimited === false || this.progress.relyOnEveryMove() || this.progress.relyOnScore();
  }

  override mayDropTie(rival: NodeId, parent: NodeId, loss: number): boolean {
    const { progress } = this;
    const keys = this.nodes.keys.data;
    if (progress.relyOnEveryMove() || (loss !== this.losses.data[parent] && progress.relyOnScore())) return true;
    return progress.relyOnChange(keys, rival, keys, parent);
  }

  override mayCloseTie(rival: NodeId, keys: Int32Array, row: number): boolean {
    return this.progress.relyOnEveryMove() || this.progress.relyOnChange(this.nodes.keys.data, rival, keys, row);
  }

  override supersede(duplicate: NodeId): void {
    if (!this.isOpen(duplicate)) this.reopened++;
    this.nodes.close(duplicate);
  }

  override costAfter(transitions: Transitions, row: number): number {
    return this.losses.data[transitions.parents[row]] + transitions.costs[row];
  }

  override isCutOff(transitions: Transitions, row: number): boolean {
    return this.floorAfter(transitions, row) >= this.gap.upper;
  }

  protected override isDominated(node: NodeId): boolean {
    this.taken++;
    if (!this.filter.isDominated?.(node)) return false;
    this.nodes.close(node);
    this.search.counters.pruned++;
    return true;
  }

  protected override lowerBound(node: NodeId): number {
    return this.floorOf(node);
  }

  /** The rows hold every outcome. This takes the endings out of them. */
  protected override runMoves(first: NodeId, end: NodeId, batch: Batch | undefined): NodeId {
    const { nodes, expander } = this;
    if (this.mayLoop) this.loops.watch(batch ? batch.sourceOf(first) : first, end - first);
    const next = super.runMoves(first, end, batch);
    const { transitions } = expander;
    const { keys, tags, costs, bounds, prices, parents } = transitions;
    this.noteDeadEnds(first, next, batch);
    let count = 0;
    for (let row = 0; row < transitions.count; row++) {
      const node = parents[row];
      if (Math.abs(this.losses.data[node] + costs[row]) > Number.MAX_SAFE_INTEGER) throw inexactTotal();
      const ending = ENDINGS[endingIn(tags[row])];
      if (ending) {
        this.end(node, transitions, row, ending);
        continue;
      }
      if (count < row) {
        copyKey(keys, row, keys, count, nodes.width);
        costs[count] = costs[row];
        bounds[count] = bounds[row];
        prices[count] = prices[row];
      }
      parents[count++] = node;
    }
    transitions.count = count;
    return next;
  }

  /** Takes note of a move that ends the game. */
  protected end(node: NodeId, transitions: Transitions, row: number, ending: Ending): void {
    const loss = this.lossAtEnd(node, transitions, row, ending);
    if (loss < this.gap.upper) this.winner = node;
    this.recordWin(node, loss, ending);
  }

  /** Takes note of those of the nodes just run that have no move. */
  protected noteDeadEnds(_first: NodeId, _end: NodeId, _batch: Batch | undefined): void {}

  protected lossAtEnd(node: NodeId, transitions: Transitions, row: number, ending: Ending): number {
    return this.losses.data[node] + transitions.costs[row] + this.search.problem.rules.stakes.endings[ending];
  }

  protected override admit(transitions: Transitions): void {
    const { nodes, filter, progress, loops } = this;
    const { count, keys, parents, costs } = transitions;
    if (nodes.size + count > this.room) this.makeRoom(nodes.size + count + ROOM_AHEAD);
    filter.prepare(transitions);
    for (let row = 0; row < count; row++) {
      const parent = parents[row];
      const before = parent < 0 ? 0 : this.losses.data[parent];
      const loss = before + costs[row];
      if (parent >= 0) {
        if (loops.isTrap(transitions, row) || this.isCutOff(transitions, row)) continue;
        this.slack = slackAt(before, loss);
        progress.observe(nodes.keys.data, parent, keys, row, costs[row], this.slack);
      }
      this.consider(transitions, row);
      if (filter.survives(transitions, row, loss)) this.store(transitions, row, loss);
    }
  }

  /** Called before the filter asks about a row. */
  protected consider(_rows: Transitions, _row: number): void {}

  protected store(transitions: Transitions, row: number, loss: number): NodeId {
    const node = this.nodes.add(transitions.keys, row, transitions.parents[row]);
    this.losses.data[node] = loss;
    if (this.bounds && this.floors) {
      this.bounds.data[node] = transitions.bounds[row];
      this.floors.data[node] = this.floorAfter(transitions, row);
    }
    return node;
  }

  protected override makeRoom(room: number): void {
    this.floors?.reserve(room);
    super.makeRoom(room);
  }

  /** No play through this row loses less. */
  protected floorAfter({ parents, costs, bounds }: Transitions, row: number): number {
    if (!this.floors) return this.ideal;
    const parent = parents[row];
    if (parent < 0) return Math.max(this.ideal, costs[row] + bounds[row]);
    return Math.max(this.floors.data[parent], this.losses.data[parent] + costs[row] + bounds[row]);
  }

  protected floorOf(node: NodeId): number {
    return this.floors ? this.floors.data[node] : this.ideal;
  }

  protected rankInOrder(node: NodeId): number {
    return FIRST_IN_ORDER + this.progress.timeOf(this.nodes.keys.data, node) * 2 ** 31 + node;
  }

  private checkWin(): void {
    const { winner } = this;
    this.winner = -1;
    if (winner >= 0 && this.mayLoop) this.loops.refuseOnTheWayTo(winner);
  }

  private get mayLoop(): boolean {
    return this.progress.steadyField === undefined && this.search.problem.rules.stakes.countsGain;
  }
}
