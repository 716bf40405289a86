import type { PriorityQueue } from '@turnwise/numerics';
import type { Transitions } from '../../compile/successor-generator';
import { TurnwiseError } from '../../spec/errors';
import type { Ending } from '../../spec/game-spec';
import type { NodeId, SearchTree } from '../contract';
import type { Expander } from '../expander';
import type { Gap } from '../incumbent';
import type { Search } from '../search';
import { Memory } from '../stores/memory';
import { Nodes } from '../stores/nodes';
import { WorkList } from '../threads/work-list';
import { Batch } from './batch';
import { BeamDiversity } from './beam-diversity';
import { TreeObserver } from './tree-observer';

/**
 * What all trees share: expansion in batches, the best win, and the proof. A subclass decides which children survive.
 *
 * The proof rests on one invariant: any win cheaper than the incumbent passes through an open node, or through one that
 * is accounted for in `lostBound`.
 */
export abstract class Tree implements SearchTree {
  readonly root = 0;
  readonly nodes: Nodes;
  /** The bounds that this tree helps to close, in the units of `cost`. */
  protected readonly gap: Gap;
  protected readonly memory: Memory;
  protected readonly observer: TreeObserver | undefined;
  /** No win through a node that was dropped without proof costs less. */
  protected lostBound = Infinity;
  /** Every win passes through the root. Under an inconsistent bound, its children may promise more than it does. */
  private rootBound = -Infinity;
  /** What `provenLately` last found, and the time before which it will not look again. */
  private lately = { bound: -Infinity, until: 0 };
  /** The nodes before this one are closed, whatever their flags say. Expanding in order then needs no flags. */
  protected firstOpen = 0;
  /** Whether any later node may be closed. */
  protected closesOutOfOrder = false;
  /** Whether the engine takes only the best few of its nodes. */
  protected skipsNodes = false;
  private diversity: BeamDiversity | undefined = undefined;
  private batch: Batch | undefined = undefined;
  private readonly largeTree: number;

  constructor(
    protected readonly search: Search,
    protected readonly expander: Expander,
  ) {
    this.gap = search.incumbent.gap;
    this.memory = new Memory(search.budget.ledger);
    this.largeTree = search.budget.ledger.thresholds.largeTree;
    this.nodes = new Nodes(this.memory, search.problem.codec.width, search.budget.maxStates - search.budget.held);
    this.observer = search.observer && new TreeObserver(search.problem, this, search.observer);
  }

  get size(): number {
    return this.nodes.size;
  }

  get bestCost(): number {
    return this.gap.upper;
  }

  abstract cost(node: NodeId): number;

  abstract estimate(node: NodeId): number;

  tieRank(_node: NodeId): number {
    return 0;
  }

  guess(node: NodeId): number {
    if (!this.isPromising(node)) return Infinity;
    const { guesser } = this.search;
    if (guesser === undefined) return this.guessByBound(node);
    return this.lossTo(node) + guesser.lossAt(this.nodes.keys.data, node);
  }

  /** What was lost on the way to a node. */
  protected lossTo(node: NodeId): number {
    return this.cost(node);
  }

  protected guessByBound(node: NodeId): number {
    return this.estimate(node);
  }

  /** The cost from the start to a row's state. */
  costAfter({ parents, costs }: Transitions, row: number): number {
    const { equalCosts, leastCost } = this.search.problem.rules;
    return this.cost(parents[row]) + (equalCosts ? leastCost : costs[row]);
  }

  /** Whether no play through a row can beat the best win. */
  isCutOff(transitions: Transitions, row: number): boolean {
    const { rules, uses } = this.search.problem;
    return (
      this.costAfter(transitions, row) + Math.max(rules.leastCost, uses.bound ? transitions.bounds[row] : 0) >=
      this.gap.upper
    );
  }

  /** No win through this node costs less. A node is never finished, so at least one more move is due. */
  protected abstract lowerBound(node: NodeId): number;

  /** Where a batch that starts with the promising node `first` must end, at `end` or before. */
  protected abstract batchEnd(first: NodeId, end: NodeId): NodeId;

  /** Appends those of the rows that survive. A parent of -1 marks the root. */
  protected abstract admit(transitions: Transitions): void;

  /** Stores the root. */
  storeRoot(): void {
    // Until the root is stored, nothing at all is proven.
    this.lostBound = -Infinity;
    this.admit(this.expander.open());
    this.lostBound = Infinity;
    this.rootBound = this.lowerBound(this.root);
    this.observer?.started();
  }

  expand(node: NodeId): NodeId {
    const first = this.nodes.size;
    if (node >>> 0 !== node || node >= first) throw noSuchNode(node);
    if (this.isPromising(node) && !this.isDominated(node)) this.expandBatch(node, node + 1);
    else this.search.budget.clock.tickQuickly(1);
    return first;
  }

  expandAll(first: NodeId, end: NodeId): NodeId {
    const firstChild = this.nodes.size;
    if (first >>> 0 !== first || end > firstChild) throw noSuchNode(end > firstChild ? end - 1 : first);
    const longest = this.observer ? 1 : LONGEST_BATCH;
    this.expander.prefetcher?.prefetch(new WorkList(this.nodes, first, end - first));
    for (let node = first; node < end; ) {
      if (this.isPromising(node)) node = this.expandBatch(node, this.batchEnd(node, Math.min(end, node + longest)));
      else {
        this.search.budget.clock.tickQuickly(1);
        node++;
      }
    }
    this.expander.prefetcher?.prefetch(undefined);
    return firstChild;
  }

  expandLeast(queue: PriorityQueue): NodeId {
    const { nodes } = this;
    const firstChild = nodes.size;
    if (firstChild < this.largeTree || this.observer !== undefined) return this.expand(queue.pop());
    this.batch ??= new Batch(this.memory, nodes);
    const { batch } = this;
    const { least } = queue;
    const { wanted } = batch;
    this.search.budget.clock.tickQuickly(wanted);
    batch.size = 0;
    for (let popped = 0; popped < wanted && queue.size > 0 && queue.least === least; popped++) {
      const node = queue.pop();
      if (node >>> 0 !== node || node >= firstChild) throw noSuchNode(node);
      if (this.isPromising(node) && !this.isDominated(node)) batch.select(node);
    }
    for (let copy = 0; copy < batch.size; ) {
      copy = this.isPromising(batch.sourceOf(copy)) ? this.expandBatch(copy, batch.size, batch) : copy + 1;
    }
    return firstChild;
  }

  expandBest(queue: PriorityQueue, most: number): NodeId {
    const firstChild = this.nodes.size;
    const { prefetcher } = this.expander;
    const best: NodeId[] = [];
    this.skipsNodes = true;
    if (this.search.problem.uses.prefer)
      this.diversity ??= new BeamDiversity(this.search.problem.codec, this.nodes, this.memory);
    this.diversity?.start(most);
    for (
      const end = this.search.counters.expanded + most;
      this.search.counters.expanded < end && queue.least < Infinity;
    ) {
      const wanted = Math.min(LONGEST_AGENDA, end - this.search.counters.expanded);
      let count = 0;
      while (count < wanted && queue.least < Infinity) {
        const node = queue.pop();
        if (this.diversity?.admits(node) ?? true) best[count++] = node;
      }
      this.search.budget.clock.tickQuickly(count);
      prefetcher?.prefetch(new WorkList(this.nodes, 0, count, best));
      for (let at = 0; at < count; at++) this.expand(best[at]);
    }
    prefetcher?.prefetch(undefined);
    return firstChild;
  }

  forget(_first: NodeId): void {
    throw cannotForget();
  }

  isProven(): boolean {
    return Math.max(this.gap.lower, this.proven()) >= this.gap.upper;
  }

  /** For reports of progress: a cost that no win is below. It looks over the nodes too seldom to slow the search. */
  provenLately(): number {
    const { lately, search } = this;
    const now = search.budget.clock.elapsed;
    if (this.nodes.size > 0 && now >= lately.until) {
      lately.bound = Math.max(lately.bound, this.proven());
      lately.until = now + LOOKS_APART * (search.budget.clock.elapsed - now);
    }
    return lately.bound;
  }

  /** Ends the tree, and returns a cost that it has proven no win to be below. */
  close(): number {
    const proven = this.proven();
    this.search.incumbent.route();
    this.count();
    this.nodes.size = 0;
    this.memory.release();
    return proven;
  }

  protected proven(): number {
    return Math.min(this.gap.upper, Math.max(Math.min(this.lostBound, this.leastOpen()), this.rootBound));
  }

  /** The least lower bound of an open node. */
  protected leastOpen(): number {
    const { nodes } = this;
    let least = Infinity;
    for (let node = this.firstOpen; node < nodes.size; node++) {
      if (nodes.isOpen(node)) least = Math.min(least, this.lowerBound(node));
    }
    return least;
  }

  protected isPromising(node: NodeId): boolean {
    return this.isOpen(node) && this.lowerBound(node) < this.gap.upper;
  }

  /** A last look at a promising node. If this returns true, it has closed the node. */
  protected isDominated(_node: NodeId): boolean {
    return false;
  }

  /** Gives up on a node, without proof that it was needless. */
  protected lose(node: NodeId): void {
    this.lostBound = Math.min(this.lostBound, this.lowerBound(node));
  }

  protected isOpen(node: NodeId): boolean {
    return node >= this.firstOpen && this.nodes.isOpen(node);
  }

  /**
   * Fills the rows with the unfinished children of nodes from `first` on, and returns the first node not run. With a
   * batch, those are places in it.
   */
  protected runMoves(first: NodeId, end: NodeId, batch: Batch | undefined): NodeId {
    const { transitions } = this.expander;
    let next = this.expander.run(batch ?? this.nodes, first, end);
    if (transitions.winner > first) next = this.putOffWinner();
    if (batch !== undefined) {
      const { parents, count } = transitions;
      for (let row = 0; row < count; row++) parents[row] = batch.sourceOf(parents[row]);
      if (transitions.winner >= 0) transitions.winner = batch.sourceOf(transitions.winner);
    }
    this.observer?.expanding(first);
    if (transitions.winner >= 0)
      this.recordWin(transitions.winner, this.cost(transitions.winner) + transitions.winCost, 'won');
    return next;
  }

  /**
   * Leaves a winning node for the next batch, and returns it. The clock cuts batches, so what a win prunes must not
   * depend on where they end.
   */
  private putOffWinner(): NodeId {
    const { transitions } = this.expander;
    const { winner } = transitions;
    while (transitions.count > 0 && transitions.parents[transitions.count - 1] === winner) transitions.count--;
    transitions.winner = -1;
    this.search.counters.expanded--;
    return winner;
  }

  private expandBatch(first: NodeId, end: NodeId, batch?: Batch): NodeId {
    const { nodes } = this;
    const { transitions } = this.expander;
    const next = this.runMoves(first, end, batch);
    const firstChild = nodes.size;
    try {
      this.admit(transitions);
    } catch (error) {
      // A child that gains may have closed its own parent, and then met a limit before it was stored.
      for (let row = 0; row < transitions.count; row++) this.lose(transitions.parents[row]);
      throw error;
    }
    if (first === this.firstOpen && batch === undefined) this.firstOpen = next;
    else {
      for (let node = first; node < next; node++) nodes.close(batch === undefined ? node : batch.sourceOf(node));
      this.closesOutOfOrder = true;
    }
    this.search.counters.pruned += transitions.count - (nodes.size - firstChild);
    this.count();
    this.observer?.admitted(transitions, firstChild);
    return next;
  }

  private count(): void {
    const { search, nodes } = this;
    if (search.budget.held + nodes.size > search.counters.stored)
      search.counters.stored = search.budget.held + nodes.size;
    search.budget.unproven = nodes.size - this.firstOpen;
  }

  protected recordWin(node: NodeId, cost: number, ending: Ending | undefined): void {
    const { search } = this;
    if (cost >= this.gap.upper) return;
    search.incumbent.offer(cost, { nodes: this.nodes, winner: node, ending });
    this.observer?.won(node, cost);
    search.report();
  }
}

const LONGEST_BATCH = 256;
/** `expandBest` pops this many nodes at a time, so that threads can see what is coming. */
const LONGEST_AGENDA = 2 ** 17;
/** Looks at the whole tree are this many times as far apart as one takes. */
const LOOKS_APART = 50;

export function cannotForget(): TurnwiseError {
  return new TurnwiseError("tree.forget needs a tree made with space.tree('keep').");
}

function noSuchNode(node: NodeId): TurnwiseError {
  return new TurnwiseError(`The engine asked for node ${node}, which is not in the current tree.`);
}
