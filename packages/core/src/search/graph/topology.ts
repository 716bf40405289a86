import type { MatrixShape, Stack } from '@turnwise/numerics';
import { Stages } from '../../compile/stages';
import { BATCH_NODES, BOTH, CHANCE, OPPONENT, PLAYER } from '../../compile/successor-generator';
import { actionOf, itemIndexOf, REST_OF_MOVE } from '../../compile/tags';
import { ESTIMATES } from '../../spec/ask';
import { RuleError, TurnwiseError } from '../../spec/errors';
import type { State } from '../../spec/game-spec';
import { itemsOf, type MoveRef } from '../../spec/moves';
import type { NodeId } from '../contract';
import { Expander } from '../expander';
import { Merging } from '../merging';
import type { Search } from '../search';
import type { BoundsStore } from '../stores/bounds-store';
import type { Column } from '../stores/memory';
import { Selection } from '../stores/selection';
import { Edges } from './edges';
import { FIRST_STATE, ROOT, StateTable, UNSTORED } from './state-table';

/** Few outcomes are settled among those of a long batch, so while outcomes are summed, batches are short. */
const SUMMED_LINES = 16;

/** How a {@link Topology} is built. */
export interface TopologyOptions {
  /** Makes `release` do nothing, for analyses that read the moves afterwards. */
  readonly keepsMoves?: boolean;
  readonly bound?: boolean;
  readonly guarantee?: boolean;
}

/**
 * A game's states, their moves and the outcomes of those, found as they are asked for. It runs the rules, and knows no
 * value.
 *
 * Expanded nodes form a stack of slots, so that a depth-first search holds the moves of one line of play only.
 */
export class Topology extends StateTable {
  readonly edges: Edges;
  readonly expander: Expander;
  /** One past the top slot. Slot 0 has no moves, and serves the nodes that were never expanded. */
  slots = 1;
  /** Whether both sides choose at once in any node expanded so far. */
  hasRounds = false;
  /** Only in a game whose lines merge between steps. */
  private readonly merging: Merging | undefined;
  /** By slot: its first move, and its node. */
  private readonly slotEntries: Column<Int32Array>;
  /** By slot, where both sides choose: how many items the opponent has. */
  private readonly slotColumns: Column<Int32Array>;
  /** For each node of the batch in hand: one past its last move. */
  private readonly endMoves: Int32Array;
  private heldSlots = 0;
  private batch: Selection | undefined = undefined;
  /** About as many nodes as fill the rows. */
  private batchSize = BATCH_NODES;
  /** The size past which `summing` takes effect, or Infinity once it has. */
  private largeFrom: number;
  /** While it is set, a move keeps only the outcomes that are not settled in it, and the sum of the rest. */
  private settled: BoundsStore | undefined = undefined;

  constructor(
    search: Search,
    private readonly options: TopologyOptions = {},
  ) {
    super(
      search,
      ESTIMATES.filter((hint) => options[hint]),
    );
    const { memory } = search.budget;
    const { codec, rules, uses } = search.problem;
    const hints = { bound: options.bound === true, guarantee: options.guarantee === true, canonical: uses.canonical };
    const { largeGraph } = search.budget.ledger.thresholds;
    const stages = Stages.of(rules);
    this.merging = stages && new Merging(stages, codec, () => this.slots, 2 * largeGraph);
    this.expander = new Expander(search, { mode: 'values', ...hints }, this.merging);
    this.edges = new Edges(memory, rules.chance);
    this.largeFrom = FIRST_STATE + largeGraph;
    this.slotEntries = memory.ints();
    this.slotColumns = memory.ints();
    this.endMoves = memory.ints().reserve(BATCH_NODES);
    this.slotEntries.reserve(4).set([0, -1, 0, -1]);
  }

  /** Finds a node's moves, unless they are at hand. With `lazily`, new children are stored only by `target`. */
  expand(node: NodeId, lazily = false): void {
    if (node >>> 0 !== node || node >= this.size) throw new TurnwiseError(`The graph has no node ${node}.`);
    if (node < ROOT || this.isExpanded(node)) return;
    const { expander } = this;
    if (node !== ROOT && this.isSumming()) this.expandAndSum(node);
    else {
      if (node === ROOT) expander.open().movers[0] = CHANCE;
      else expander.run(this.states, node - FIRST_STATE, node - FIRST_STATE + 1);
      this.addMoves(undefined, node - FIRST_STATE, 1, lazily && this.search.problem.rules.chance === false);
    }
  }

  /** Expands at most so many nodes from the top of a stack, as one batch. It drops those that need no expanding. */
  expandAll(stack: Stack, floor: number, most: number, known: { isSettled(node: NodeId): boolean }): void {
    if (this.isSumming()) {
      for (const end = this.slots + Math.min(most, SUMMED_LINES); this.slots < end && stack.size > floor; ) {
        const node = stack.pop();
        if (!known.isSettled(node) && !this.isExpanded(node)) this.expandAndSum(node);
      }
      return;
    }
    this.batch ??= new Selection(this.search.budget.memory, this.states, BATCH_NODES);
    const { batch, expander } = this;
    const size = Math.min(most, this.batchSize);
    for (batch.size = 0; batch.size < size && stack.size > floor; ) {
      const node = stack.pop();
      if (!known.isSettled(node) && !this.isExpanded(node)) batch.select(node - FIRST_STATE);
    }
    if (batch.size === 0) return;
    const taken = expander.run(batch, 0, batch.size);
    this.batchSize = taken < batch.size ? taken : Math.min(this.batchSize + 1, BATCH_NODES);
    for (let place = batch.size - 1; place >= taken; place--) stack.push(FIRST_STATE + batch.sourceOf(place));
    this.addMoves(batch.sources.data, 0, taken, false);
  }

  /**
   * Runs `work`, in which a large game with dice tries the transition cache. While that is in use, each outcome is valued
   * as it is generated, and only those that are not yet settled are kept. Such moves serve no other valuation, so `work` must release them.
   */
  summing(settled: BoundsStore, work: () => void): void {
    this.settled = this.search.problem.rules.chance ? settled : undefined;
    try {
      work();
    } finally {
      this.settled = undefined;
    }
  }

  isExpanded(node: NodeId): boolean {
    const slot = this.slotOf(node);
    return slot < this.slots && this.nodeIn(slot) === node;
  }

  /** Whether all that a node leads to has been stored, even if its moves have been released since. */
  hasAllChildren(node: NodeId): boolean {
    return this.slotOf(node) > 0 && !this.hasUnstored;
  }

  /** Frees the moves of this node, and of all that were expanded after it. */
  release(node: NodeId): void {
    if (!this.options.keepsMoves && this.isExpanded(node) && this.slotOf(node) >= this.heldSlots)
      this.slots = this.slotOf(node);
  }

  /** Runs `work`, in which `release` spares the moves that are at hand now. Those that it finds are freed after it. */
  holding(work: () => void): void {
    const { heldSlots, slots } = this;
    this.heldSlots = slots;
    try {
      work();
      this.slots = slots;
    } finally {
      this.heldSlots = heldSlots;
    }
  }

  slotOf(node: NodeId): number {
    return this.places.data[node] >>> 2;
  }

  nodeIn(slot: number): NodeId {
    return this.slotEntries.data[2 * slot + 1];
  }

  /** At an expanded round, the number of the opponent's items: its moves are the pairs, row after row. Elsewhere 0. */
  columns(node: NodeId): number {
    return this.mover(node) === BOTH ? this.slotColumns.data[this.slotOf(node)] : 0;
  }

  /** How many items each side has at an expanded round. */
  shapeOf(node: NodeId): MatrixShape {
    const columns = this.columns(node);
    return { rows: (this.endMove(node) - this.firstMove(node)) / columns, columns };
  }

  firstMoveIn(slot: number): number {
    return this.slotEntries.data[2 * slot];
  }

  firstMove(node: NodeId): number {
    return this.slotEntries.data[2 * this.slotOf(node)];
  }

  endMove(node: NodeId): number {
    return this.slotEntries.data[2 * this.slotOf(node) + 2];
  }

  firstOutcome(move: number): number {
    return this.edges.firstOutcomes.data[move];
  }

  /** Where an outcome leads. A state that was only looked at is stored now. */
  target(outcome: number): NodeId {
    const target = this.edges.targets.data[outcome];
    return target === UNSTORED ? this.storeTarget(outcome) : target;
  }

  /** Without dice: where a move leads. */
  after(move: number): NodeId {
    return this.target(this.firstOutcome(move));
  }

  /** A number for a move's action and item, which is the same in every state and outlives `release`. */
  moveId(move: number): number {
    return this.edges.ids.data[move];
  }

  /** The move of an expanded node that has this id, or -1. */
  moveWithId(node: NodeId, id: number): number {
    for (let move = this.firstMove(node); move < this.endMove(node); move++) if (this.moveId(move) === id) return move;
    return -1;
  }

  /** Empty between two steps. */
  actionName(move: number): string {
    return this.moveId(move) === REST_OF_MOVE ? '' : actionOf(this.search.problem.rules, this.moveId(move)).name;
  }

  /** The action and item behind a move id, in the node's own state. */
  moveRef(id: number, state: State): MoveRef {
    const action = actionOf(this.search.problem.rules, id);
    const index = itemIndexOf(this.search.problem.rules, id);
    return { action, index, item: itemsOf(action, state)[index] };
  }

  /** An error about a node, with its state and the moves that led there. */
  place(error: RuleError, node: NodeId): RuleError {
    return this.expander.place(error, this.states, node - FIRST_STATE);
  }

  /** Runs a stored state's moves through another expander. */
  rerun(expander: Expander, node: NodeId): void {
    const run = (): unknown => expander.rerun(this.states, node - FIRST_STATE);
    if (this.merging) this.merging.asAt(this.slotOf(node), run);
    else run();
  }

  private isSumming(): boolean {
    if (this.settled === undefined) return false;
    if (this.size > this.largeFrom) {
      this.largeFrom = Infinity;
      this.expander.speedUp(this.states);
    }
    return this.expander.isLookingUp;
  }

  /**
   * Gives the next slots to the nodes whose moves fill the rows. The rows' parents count up from `first`, and are places in
   * `sources` or else entries of `states`.
   */
  private addMoves(sources: Int32Array | undefined, first: number, count: number, lazily: boolean): void {
    const { edges, endMoves } = this;
    const { transitions } = this.expander;
    this.makeRoom(count);
    // Without dice, each row becomes one outcome.
    const targets = this.findTargets(transitions, sources, lazily ? edges.outcomes : -1);
    let endMove = edges.moves;
    for (let place = 0; place < count; place++) endMoves[place] = 0;
    edges.add(transitions, targets, endMoves, first);
    let node = ROOT;
    for (let place = 0; place < count; place++) {
      if (endMoves[place] > 0) endMove = endMoves[place];
      node = FIRST_STATE + (sources === undefined ? first : sources[place]);
      this.fillSlot(node, transitions.movers[place], endMove);
    }
    this.listener?.expanded(node);
  }

  /** Expands a node from the rows of the batch and those that the transition cache lends, in the order of its moves. */
  private expandAndSum(node: NodeId): void {
    const { edges, expander } = this;
    const { transitions } = expander;
    const loan = expander.borrow(this.states, node - FIRST_STATE, this.isPaged);
    const { count } = transitions;
    const mover = transitions.movers[0] & 3;
    const settled = this.settled as BoundsStore;
    this.makeRoom(1);
    const targets = count === 0 ? undefined : this.findTargets(transitions, undefined);
    edges.startSumming(mover === PLAYER ? 1 : mover === OPPONENT ? -1 : 0);
    let row = 0;
    for (let run = 0; loan !== undefined && run < loan.length; run += 3) {
      const { rows, runs } = loan;
      if (targets !== undefined && row < runs[run]) edges.addSummed(transitions, row, runs[run], targets, 0, settled);
      row = runs[run];
      const first = runs[run + 1];
      edges.addSummed(
        rows,
        first,
        runs[run + 2],
        this.findLentTargets(rows, first, runs[run + 2], node),
        first,
        settled,
      );
    }
    if (targets !== undefined && row < count) edges.addSummed(transitions, row, count, targets, 0, settled);
    this.fillSlot(node, transitions.movers[0], edges.moves);
    this.listener?.expanded(node);
  }

  private makeRoom(nodes: number): void {
    // A limit may have cut the last expansion short.
    this.edges.truncate(this.slotEntries.reserve(2 * (this.slots + nodes) + 2)[2 * this.slots]);
  }

  /** Gives the next slot to a node whose moves have just been added. `movers` is its entry of `Transitions.movers`. */
  private fillSlot(node: NodeId, movers: number, endMove: number): void {
    const { slots } = this;
    const entries = this.slotEntries.data;
    const mover = movers & 3;
    if (mover === OPPONENT && endMove === entries[2 * slots])
      throw this.place(new RuleError(STUCK_OPPONENT, undefined), node);
    if (mover === BOTH) this.addRound(slots, movers >>> 2);
    entries[2 * slots + 1] = node;
    entries[2 * slots + 2] = endMove;
    this.places.data[node] = (slots << 2) | mover;
    this.slots = slots + 1;
  }

  private addRound(slot: number, columns: number): void {
    this.slotColumns.reserve(slot + 1)[slot] = columns;
    this.hasRounds = true;
  }

  private storeTarget(outcome: number): NodeId {
    let slot = this.slots - 1;
    // Without dice, outcomes and moves have the same numbers.
    while (this.slotEntries.data[2 * slot] > outcome) slot--;
    const node = this.storeAside(outcome, this.nodeIn(slot));
    this.edges.targets.data[outcome] = node;
    return node;
  }
}

const STUCK_OPPONENT =
  'The opponent has no legal move. Say whose win that is, in won or lost, or give it a move that passes.';
