import { BATCH_NODES, BOTH, LUCK, OPPONENT, PLAYER } from '../../compile/machine';
import { Stages } from '../../compile/stages';
import { actionOf, endingIn, itemIndexOf, REST_OF_MOVE } from '../../compile/tags';
import { RuleError, TurnwiseError } from '../../spec/errors';
import type { State } from '../../spec/game-spec';
import { itemsOf, type MoveRef } from '../../spec/interpreter';
import type { NodeId } from '../contract';
import { Expander } from '../expander';
import { Merging } from '../merging';
import { labelsAlong } from '../replay';
import type { Search } from '../search';
import { KeyIndex } from '../stores/key-index';
import type { Column } from '../stores/memory';
import { copyKey, Nodes } from '../stores/nodes';
import { Selection } from '../stores/selection';
import type { Stack } from '../stores/stack';
import { Edges } from './edges';
import type { Shape } from './matrix/mixes';

/** The first ids are the endings, in the order of their codes. Stored states follow the root. */
export const ENDING_NODES = { won: 0, lost: 1, ended: 2 } as const;
export const ROOT = 3;
const FIRST_STATE = ROOT + 1;

/** The target of an outcome whose state has been looked at, but not stored. */
export const UNSTORED = -1;

/** Told of what a topology does. */
export interface Listener {
  /** There may soon be this many nodes. */
  willHold(nodes: number): void;
  /** A node is about to be stored, and the hints put its loss between these. */
  hinted(node: NodeId, bound: number, guarantee: number): void;
  expanded(node: NodeId): void;
}

/** How a {@link Topology} is built. */
export interface TopologyOptions {
  /** Makes `release` do nothing, for analyses that read the moves afterwards. */
  readonly keepsMoves?: boolean;
  readonly bound?: boolean;
  readonly guarantee?: boolean;
}

/**
 * A game's states, their moves and the outcomes of those, found as they are asked for. It runs the rules, and knows no
 * value. Key + 8 bytes a state, beside the `KeyIndex`.
 *
 * Expanded nodes form a stack of slots, so that a depth-first search holds the moves of one line of play only.
 */
export class Topology {
  readonly edges: Edges;
  readonly expander: Expander;
  /** The hints that bound each new node. */
  readonly hints: readonly ('bound' | 'guarantee')[];
  listener: Listener | undefined = undefined;
  /** One past the top slot. Slot 0 has no moves, and serves the nodes that were never expanded. */
  slots = 1;
  /** Whether any move found so far can end the game well. */
  canSucceed = false;
  /** Whether both sides choose at once in any node expanded so far. */
  hasRounds = false;
  /** Whether some state was looked at, and not stored. */
  private hasUnstored = false;
  /** Only in a game whose lines merge between steps. */
  private readonly merging: Merging | undefined;
  private readonly states: Nodes;
  private readonly index: KeyIndex;
  /** By node: its slot times 4, plus its mover. */
  private readonly places: Column<Int32Array>;
  /** By slot: its first move, and its node. */
  private readonly slotEntries: Column<Int32Array>;
  /** By slot, where both sides choose: how many items the opponent has. */
  private readonly slotColumns: Column<Int32Array>;
  /** By unstored outcome: its key, and its two hints. */
  private readonly unstoredKeys: Column<Int32Array>;
  private readonly unstoredHints: Column<Float64Array>;
  private readonly oneKey: Int32Array;
  private readonly rowTargets: Column<Int32Array>;
  /** How many nodes the columns can hold. */
  private room = 0;
  private heldSlots = 0;
  private batch: Selection | undefined = undefined;
  /** About as many nodes as fill the rows. */
  private batchSize = BATCH_NODES;

  constructor(
    readonly search: Search,
    private readonly options: TopologyOptions = {},
  ) {
    const { memory, codec, rules, uses } = search;
    this.hints = (['bound', 'guarantee'] as const).filter((hint) => options[hint]);
    const hints = { bound: options.bound === true, guarantee: options.guarantee === true, canonical: uses.canonical };
    const stages = Stages.of(rules);
    this.merging = stages && new Merging(stages, codec, () => this.slots);
    this.expander = new Expander(search, { mode: 'values', ...hints }, this.merging);
    this.edges = new Edges(memory, rules.chance);
    this.states = new Nodes(memory, codec.width, search.maxStates);
    this.index = new KeyIndex(memory, search.clock, this.states.keys, codec.width, codec.bits);
    this.places = memory.ints();
    this.slotEntries = memory.ints();
    this.slotColumns = memory.ints();
    this.unstoredKeys = memory.ints();
    this.unstoredHints = memory.floats();
    this.rowTargets = memory.ints();
    this.oneKey = new Int32Array(codec.width);
    this.places.reserve(FIRST_STATE).set([PLAYER, PLAYER, PLAYER, LUCK]);
    this.slotEntries.reserve(4).set([0, -1, 0, -1]);
  }

  get size(): number {
    return FIRST_STATE + this.states.size;
  }

  /** Finds a node's moves, unless they are at hand. With `lazily`, new children are stored only by `target`. */
  expand(node: NodeId, lazily = false): void {
    if (node >>> 0 !== node || node >= this.size) throw new TurnwiseError(`The graph has no node ${node}.`);
    if (node < ROOT || this.isExpanded(node)) return;
    const { expander } = this;
    const { rows } = expander;
    if (node === ROOT) expander.open();
    else expander.run(this.states, node - FIRST_STATE, node - FIRST_STATE + 1);
    this.prepare(rows.keys, rows.count);
    this.addMoves(node, node === ROOT ? LUCK : rows.movers[0], 0, rows.count, lazily && !this.search.rules.chance);
  }

  /** Expands at most so many nodes from the top of a stack, as one batch. It drops those that need no expanding. */
  expandAll(stack: Stack, floor: number, most: number, known: { isSettled(node: NodeId): boolean }): void {
    this.batch ??= new Selection(this.search.memory, this.states, BATCH_NODES);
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

    const { keys, count, parents, movers } = expander.rows;
    this.prepare(keys, count);
    for (let place = 0, first = 0, end = 0; place < taken; place++, first = end) {
      while (end < count && parents[end] === place) end++;
      const node = FIRST_STATE + batch.sourceOf(place);
      if (!this.isExpanded(node)) this.addMoves(node, movers[place], first, end, false);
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

  /** Whose choice is due at a node that has been expanded. */
  mover(node: NodeId): number {
    return this.places.data[node] & 3;
  }

  /** At an expanded round, the number of the opponent's items: its moves are the pairs, row after row. Elsewhere 0. */
  columns(node: NodeId): number {
    return this.mover(node) === BOTH ? this.slotColumns.data[this.slotOf(node)] : 0;
  }

  /** How many items each side has at an expanded round. */
  shapeOf(node: NodeId): Shape {
    const columns = this.columns(node);
    return { rows: (this.endMove(node) - this.firstMove(node)) / columns, columns };
  }

  /** Whether a node is a state of the game, in which a choice is due and whose moves are turns. */
  isState(node: NodeId): boolean {
    return node > ROOT && this.mover(node) !== LUCK;
  }

  /** Every node that has or can have moves, in the order in which they were found, new ones included. */
  *nodes(): Generator<NodeId> {
    for (let node = ROOT; node < this.size; node++) yield node;
  }

  /** Those of them before `end` that are states of the game. */
  *stateNodes(end = Infinity): Generator<NodeId> {
    for (let node = FIRST_STATE; node < Math.min(end, this.size); node++) if (this.isState(node)) yield node;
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

  /** What the hints say of an unstored outcome: with `side` 0 the least that it loses, and with 1 the most. */
  hintAt(outcome: number, side: number): number {
    return this.unstoredHints.data[2 * outcome + side];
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
    return this.moveId(move) === REST_OF_MOVE ? '' : actionOf(this.search.rules, this.moveId(move)).name;
  }

  /** The action and item behind a move id, in the node's own state. */
  moveRef(id: number, state: State): MoveRef {
    const action = actionOf(this.search.rules, id);
    const index = itemIndexOf(this.search.rules, id);
    return { action, index, item: itemsOf(action, state)[index] };
  }

  /** The node with this key, or -1. */
  nodeOf(key: Int32Array): NodeId {
    const entry = this.index.find(key, this.states.size);
    return entry < 0 ? entry : FIRST_STATE + entry;
  }

  /** The node with this key, which is stored if it is new. For states that no known move leads to. */
  add(key: Int32Array, parent: NodeId = ROOT, bound = -Infinity, guarantee = Infinity): NodeId {
    this.prepare(key, 1);
    const slot = this.index.slotOf(key, 0);
    const known = this.index.idIn(slot);
    if (known >= 0) return FIRST_STATE + known;
    this.listener?.hinted(this.size, bound, guarantee);
    return this.store(key, 0, slot, parent);
  }

  /** One word of a state's key. */
  keyWord(node: NodeId, word: number): number {
    return this.states.keys.data[(node - FIRST_STATE) * this.states.width + word];
  }

  stateOf(node: NodeId): State {
    return this.search.codec.decode(this.states.keys.data, (node - FIRST_STATE) * this.states.width);
  }

  /** The node from which a state was first reached. */
  parentOf(node: NodeId): NodeId {
    return FIRST_STATE + this.states.parent(node - FIRST_STATE);
  }

  /** The labels of the moves by which a state was first reached, if play can reach it so. */
  movesTo(node: NodeId): string[] | undefined {
    return labelsAlong(this.search, this.states.keysTo(node - FIRST_STATE));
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

  /** Lets the topology grow past `maxStates`, for questions that come after the search. */
  liftLimit(): void {
    this.states.maxSize = this.search.maxStates;
  }

  /** Gives a node the next slot, and as its moves the rows from `first` up to `end`. `who` is as in `rows.movers`. */
  private addMoves(node: NodeId, who: number, first: number, end: number, lazily: boolean): void {
    const { edges, slots } = this;
    const mover = who & 3;
    if (mover === OPPONENT && first === end) throw this.place(new RuleError(STUCK_OPPONENT, undefined), node);
    const entries = this.slotEntries.reserve(2 * slots + 4);
    // A limit may have cut the last expansion short.
    edges.truncate(entries[2 * slots]);
    edges.add(this.expander.rows, first, end, this.findTargets(node, first, end, lazily));
    if (mover === BOTH) {
      this.slotColumns.reserve(slots + 1)[slots] = who >>> 2;
      this.hasRounds = true;
    }
    entries[2 * slots + 1] = node;
    entries[2 * slots + 2] = edges.moves;
    this.places.data[node] = (slots << 2) | mover;
    this.slots++;
    this.listener?.expanded(node);
  }

  /** Looks up where each row leads, and stores what is new. */
  private findTargets(node: NodeId, first: number, end: number, lazily: boolean): Int32Array {
    const { index } = this;
    const { keys, tags } = this.expander.rows;
    const targets = this.rowTargets.reserve(end);
    for (let row = first; row < end; row++) {
      const ending = endingIn(tags[row]);
      if (ending !== 0) {
        targets[row] = this.endingNode(ending);
        continue;
      }
      const slot = index.slotOf(keys, row);
      const entry = index.idIn(slot);
      if (entry >= 0) targets[row] = FIRST_STATE + entry;
      else if (lazily) targets[row] = this.putAside(row);
      else {
        if (this.hints.length > 0) this.listener?.hinted(this.size, this.boundIn(row), this.guaranteeIn(row));
        targets[row] = this.store(keys, row, slot, node);
      }
    }
    return targets;
  }

  private boundIn(row: number): number {
    return this.options.bound ? this.expander.rows.bounds[row] : -Infinity;
  }

  private guaranteeIn(row: number): number {
    return this.options.guarantee ? this.expander.rows.guarantees[row] : Infinity;
  }

  private prepare(keys: Int32Array, count: number): void {
    if (this.size + count > this.room) {
      this.states.reserve(count + ROOM_AHEAD);
      this.places.reserve(this.size + count + ROOM_AHEAD);
      this.listener?.willHold(this.size + count + ROOM_AHEAD);
      this.room = this.size + count + ROOM_AHEAD;
    }
    this.index.prepare(keys, count, this.states.size);
  }

  private store(keys: Int32Array, row: number, slot: number, parent: NodeId): NodeId {
    const entry = this.states.add(keys, row, parent - FIRST_STATE);
    this.index.put(slot, row, entry);
    const isBetweenSteps = this.merging && this.search.codec.stageOf(keys, row * this.states.width) !== 0;
    this.places.data[FIRST_STATE + entry] = isBetweenSteps ? LUCK : PLAYER;
    if (entry >= this.search.stored) this.search.stored = entry + 1;
    return FIRST_STATE + entry;
  }

  /** Without dice, each row becomes one outcome. */
  private putAside(row: number): NodeId {
    const { width } = this.states;
    const outcome = this.edges.outcomes + row;
    this.hasUnstored = true;
    copyKey(this.expander.rows.keys, row, this.unstoredKeys.reserve((outcome + 1) * width), outcome, width);
    const hints = this.unstoredHints.reserve(2 * outcome + 2);
    hints[2 * outcome] = this.boundIn(row);
    hints[2 * outcome + 1] = this.guaranteeIn(row);
    return UNSTORED;
  }

  private storeTarget(outcome: number): NodeId {
    let slot = this.slots - 1;
    // Without dice, outcomes and moves have the same numbers.
    while (this.slotEntries.data[2 * slot] > outcome) slot--;
    copyKey(this.unstoredKeys.data, outcome, this.oneKey, 0, this.states.width);
    const node = this.add(this.oneKey, this.nodeIn(slot), this.hintAt(outcome, 0), this.hintAt(outcome, 1));
    this.edges.targets.data[outcome] = node;
    return node;
  }

  private endingNode(code: number): NodeId {
    const node = code - 1;
    this.canSucceed ||=
      node === ENDING_NODES.won || (node === ENDING_NODES.ended && this.search.rules.stakes.isSuccess('ended'));
    return node;
  }
}

/** Reserving a little ahead lets most expansions ask no column. */
const ROOM_AHEAD = 64;

const STUCK_OPPONENT =
  'The opponent has no legal move. Say whose win that is, in won or lost, or give it a move that passes.';
