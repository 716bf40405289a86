import { inexactTotal, RuleError, TurnwiseError } from '../../spec/errors';
import type { State } from '../../spec/game-spec';
import { itemsOf, type MoveRef } from '../../spec/interpreter';
import type { NodeId, StateGraph } from '../contract';
import { Expander } from '../expander';
import type { Search } from '../search';
import { KeyIndex } from '../stores/key-index';
import type { Column } from '../stores/memory';
import { Nodes } from '../stores/nodes';
import { GraphStore } from './graph-store';

/** The first ids are the endings, in the order of `ENDINGS`. Stored states follow the root. */
export const WON = 0;
export const LOST = 1;
export const ENDED = 2;
export const ENDING_NODES = { won: WON, lost: LOST, ended: ENDED } as const;
const ROOT = 3;
export const FIRST_STATE = ROOT + 1;

const NO_MOVE = -1;
const UNEXPANDED = 0;
const PLAYER = 1;
const OPPONENT = 2;

/** How a {@link Graph} differs from the one that `solve` uses. */
export interface GraphOptions {
  /** Makes `release` do nothing, for analyses that read the edges afterwards. */
  readonly keepEdges?: boolean;
  /** Values the chance of a good ending, whatever the game's objective. */
  readonly chanceOfSuccess?: boolean;
}

/** The {@link StateGraph}. About key + 35 bytes a state; see `Edges` for moves. */
export class Graph extends GraphStore implements StateGraph {
  readonly root = ROOT;
  readonly worst: number;
  /** Holds the stored states only: node `n` is entry `n - FIRST_STATE`. */
  readonly states: Nodes;
  readonly expander: Expander;
  /** Whether any move found so far can end the game well. */
  canSucceed = false;
  private readonly index: KeyIndex;
  private readonly kinds: Column<Uint8Array>;
  private readonly countsLosses: boolean;
  private readonly mustStayExact: boolean;

  constructor(
    private readonly search: Search,
    private readonly options: GraphOptions = {},
  ) {
    super(search.memory, search.rules.chance);
    const { memory, codec, rules } = search;
    this.expander = new Expander(search, { mode: 'values', bound: false, canonical: search.uses.canonical });
    this.states = new Nodes(memory, codec.width, search.maxStates);
    this.index = new KeyIndex(memory, search.clock, this.states.keys, codec.width, codec.bits);
    this.kinds = memory.bytes();
    this.countsLosses = rules.objective !== 'winChance' && !options.chanceOfSuccess;
    // Costs only add up, so there it is enough to look at the final total.
    this.mustStayExact = rules.objective === 'maxScore' && !rules.chance;

    this.worst = this.countsLosses ? Infinity : 0;
    const success = this.countsLosses ? 0 : -1;
    this.reserve(0);
    this.values.data.set([success, this.worst, rules.objective === 'maxScore' ? success : this.worst, NaN]);
    this.kinds.data.set([PLAYER, PLAYER, PLAYER, UNEXPANDED]);
    for (let node = 0; node <= ROOT; node++) this.assignMoves(node, 0);
  }

  get stakes() {
    return this.search.rules.stakes;
  }

  get size(): number {
    return FIRST_STATE + this.states.size;
  }

  expand(node: NodeId): void {
    if (node >>> 0 !== node || node >= this.size) throw new TurnwiseError(`The graph has no node ${node}.`);
    if (this.kinds.data[node] !== UNEXPANDED) return;
    const { expander, edges, states, search } = this;
    const { rows } = expander;
    const entry = node - FIRST_STATE;
    if (node === ROOT) expander.open();
    else expander.run(states, entry, entry + 1);
    if (rows.mover === 1 && rows.count === 0)
      throw expander.place(new RuleError(STUCK_OPPONENT, undefined), states, entry);

    const firstMove = edges.moves;
    const firstChild = this.size;
    this.reserve(rows.count);
    this.index.prepare(rows.keys, rows.count, states.size);
    for (let row = 0; row < rows.count; row++) {
      const tag = rows.tags[row];
      const loss = this.countsLosses ? rows.costs[row] : 0;
      if (row === 0 || (tag ^ rows.tags[row - 1]) >>> 2 !== 0) edges.addMove(tag >>> 2, this.exact(loss));
      edges.addOutcome(
        tag & 3 ? this.endingNode(tag & 3) : this.stateNode(rows.keys, row, entry),
        rows.probabilities[row],
        loss,
      );
    }
    this.kinds.data[node] = node !== ROOT && rows.mover === 1 ? OPPONENT : PLAYER;
    this.assignMoves(node, firstMove);
    if (states.size > search.stored) search.stored = states.size;
    if (search.options.observer) this.tellOfExpansion(node, firstChild);
  }

  isOpponent(node: NodeId): boolean {
    return this.kinds.data[node] === OPPONENT;
  }

  actionName(move: number): string {
    const { actions } = this.search.rules;
    return actions[this.moveId(move) % actions.length].name;
  }

  settle(node: NodeId, value: number, move: number): void {
    const isOwnMove = move >= this.firstMove(node) && move < this.endMove(node);
    if (!this.kinds.data[node] || node < ROOT || !(isOwnMove || value === this.worst)) {
      throw new TurnwiseError(`The engine settled node ${node} without expanding it, or without one of its moves.`);
    }
    this.values.data[node] = this.exact(value);
    this.choices.data[node] = isOwnMove ? this.moveId(move) : NO_MOVE;
    if (node !== ROOT) {
      this.search.options.observer?.({ type: 'settle', node, state: this.stateOf(node), value: this.worth(value) });
    }
  }

  override release(node: NodeId): void {
    if (!this.options.keepEdges) super.release(node);
  }

  /** Whether every node that was found has its value. */
  isComplete(): boolean {
    for (let node = ROOT; node < this.size; node++) if (!this.isSettled(node)) return false;
    return true;
  }

  /** A value of the graph in the objective's own terms: a cost, a score or a probability. */
  worth(value: number): number {
    return this.search.rules.objective === 'minCost' ? value + 0 : 0 - value;
  }

  /** The node with this key, or -1. */
  nodeOf(key: Int32Array): NodeId {
    const entry = this.index.find(key);
    return entry < 0 ? entry : FIRST_STATE + entry;
  }

  /** The node with this key, stored as a child of `parent` if it is new. For states that no move leads to. */
  add(key: Int32Array, parent: NodeId): NodeId {
    this.reserve(1);
    this.index.prepare(key, 1, this.states.size);
    return this.stateNode(key, 0, parent - FIRST_STATE);
  }

  stateOf(node: NodeId): State {
    return this.search.codec.decode(this.states.keys.data, (node - FIRST_STATE) * this.states.width);
  }

  /** A number for a move's action and item, which outlives the release of its edges. */
  moveId(move: number): number {
    return this.edges.ids.data[move];
  }

  /** The id of a settled node's best move, or -1. */
  choice(node: NodeId): number {
    return this.choices.data[node];
  }

  /** The action and item behind a move id, in the node's own state. */
  moveRef(id: number, state: State): MoveRef {
    const { actions } = this.search.rules;
    const action = actions[id % actions.length];
    const index = Math.floor(id / actions.length);
    return { action, index, item: itemsOf(action, state)[index] };
  }

  private reserve(more: number): void {
    const size = this.size + more;
    this.states.reserve(more);
    this.kinds.reserve(size);
    this.reserveFor(more, size);
  }

  private endingNode(code: number): NodeId {
    const node = code - 1;
    if (this.values.data[node] !== this.worst) this.canSucceed = true;
    return node;
  }

  private stateNode(keys: Int32Array, row: number, parent: number): NodeId {
    const { index } = this;
    const slot = index.slotOf(keys, row);
    const known = index.idIn(slot);
    if (known >= 0) return FIRST_STATE + known;
    const entry = this.states.add(keys, row, parent);
    index.put(slot, row, entry);
    this.kinds.data[FIRST_STATE + entry] = UNEXPANDED;
    this.values.data[FIRST_STATE + entry] = NaN;
    return FIRST_STATE + entry;
  }

  private exact(total: number): number {
    if (this.mustStayExact && Math.abs(total) > Number.MAX_SAFE_INTEGER && total !== Infinity) throw inexactTotal();
    return total;
  }

  private tellOfExpansion(node: NodeId, firstChild: NodeId): void {
    const tell = this.search.options.observer;
    if (node !== ROOT) tell?.({ type: 'expand', node, state: this.stateOf(node) });
    for (let child = firstChild; child < this.size; child++) {
      tell?.({ type: 'store', node: child, parent: node === ROOT ? -1 : node, state: this.stateOf(child) });
    }
  }
}

const STUCK_OPPONENT =
  'The opponent has no legal move. Say whose win that is, in won or lost, or give it a move that passes.';
