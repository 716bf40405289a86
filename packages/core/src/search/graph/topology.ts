import type { MatrixShape } from '@turnwise/numerics';
import { Stages } from '../../compile/stages';
import { BOTH, CHANCE, OPPONENT } from '../../compile/successor-generator';
import { actionOf, itemIndexOf, REST_OF_MOVE } from '../../compile/tags';
import { ESTIMATES } from '../../spec/ask';
import { RuleError, TurnwiseError } from '../../spec/errors';
import type { State } from '../../spec/game-spec';
import { itemsOf, type MoveRef } from '../../spec/moves';
import type { NodeId } from '../contract';
import { Expander } from '../expander';
import { Merging } from '../merging';
import type { Search } from '../search';
import type { Column } from '../stores/memory';
import type { Nodes } from '../stores/nodes';
import { Edges } from './edges';
import { FIRST_STATE, ROOT, StateRegistry, UNSTORED } from './state-registry';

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
export class Topology extends StateRegistry {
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
    this.slotEntries = memory.ints();
    this.slotColumns = memory.ints();
    this.slotEntries.reserve(4).set([0, -1, 0, -1]);
  }

  /** Finds a node's moves, unless they are at hand. With `lazily`, new children are stored only by `target`. */
  expand(node: NodeId, lazily = false): void {
    if (node >>> 0 !== node || node >= this.size) throw new TurnwiseError(`The graph has no node ${node}.`);
    if (node < ROOT || this.isExpanded(node)) return;
    const { expander, edges } = this;
    if (node === ROOT) expander.open().movers[0] = CHANCE;
    else expander.run(this.states, node - FIRST_STATE, node - FIRST_STATE + 1);
    const { transitions } = expander;
    this.startSlot();
    // Without dice, each row becomes one outcome.
    const firstOutcome = lazily && this.search.problem.rules.chance === false ? edges.outcomes : -1;
    edges.add(transitions, this.findTargets(transitions, node, firstOutcome));
    this.fillSlot(node, transitions.movers[0]);
    this.listener?.expanded(node);
  }

  /** Call before a node's moves are added to `edges`. */
  startSlot(): void {
    // A limit may have cut the last expansion short.
    this.edges.truncate(this.slotEntries.reserve(2 * this.slots + 4)[2 * this.slots]);
  }

  /** Gives the next slot to a node whose moves have just been added. `movers` is its entry of `Transitions.movers`. */
  fillSlot(node: NodeId, movers: number): void {
    const { slots } = this;
    const entries = this.slotEntries.data;
    const mover = movers & 3;
    if (mover === OPPONENT && this.edges.moves === entries[2 * slots])
      throw this.stuckOpponentAt(this.states, node - FIRST_STATE);
    if (mover === BOTH) this.addRound(slots, movers >>> 2);
    entries[2 * slots + 1] = node;
    entries[2 * slots + 2] = this.edges.moves;
    this.places.data[node] = (slots << 2) | mover;
    this.slots = slots + 1;
  }

  isExpanded(node: NodeId): boolean {
    const slot = this.slotOf(node);
    return slot < this.slots && this.nodeIn(slot) === node;
  }

  /** Whether all that a node leads to has been stored, even if its moves have been released since. */
  hasAllChildren(node: NodeId): boolean {
    return this.slotOf(node) > 0 && !this.hasUnstored && !this.edges.hasSums;
  }

  /** Frees the moves of this node, and of all that were expanded after it. */
  release(node: NodeId): void {
    if (!this.options.keepsMoves && this.isExpanded(node)) this.slots = this.slotOf(node);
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
    return this.actionNameOf(this.moveId(move));
  }

  /** The same for a move id. */
  actionNameOf(id: number): string {
    return id === REST_OF_MOVE ? '' : actionOf(this.search.problem.rules, id).name;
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

  stuckOpponentAt(nodes: Nodes, entry: number): RuleError {
    return this.expander.place(new RuleError(STUCK_OPPONENT, undefined), nodes, entry);
  }

  /** Runs a stored state's moves through another expander. */
  rerun(expander: Expander, node: NodeId): void {
    const run = (): unknown => expander.rerun(this.states, node - FIRST_STATE);
    if (this.merging) this.merging.asAt(this.slotOf(node), run);
    else run();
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
