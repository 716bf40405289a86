import { CHANCE, PLAYER, type Transitions } from '../../compile/successor-generator';
import { endingIn } from '../../compile/tags';
import type { NumericHint } from '../../spec/ask';
import type { State } from '../../spec/game-spec';
import type { NodeId } from '../contract';
import { labelsAlong } from '../replay';
import type { Search } from '../search';
import { KeyIndex } from '../stores/key-index';
import type { Column } from '../stores/memory';
import { copyKey, Nodes } from '../stores/nodes';

/** The first ids are the endings, in the order of their codes. Stored states follow the root. */
export const ENDING_NODES = { won: 0, lost: 1, ended: 2 } as const;
export const ROOT = 3;
export const FIRST_STATE = 4;

/** The target of an outcome whose state has been looked at, but not stored. */
export const UNSTORED = -1;

/** Reserving a little ahead lets most expansions skip the calls to `reserve`. */
const ROOM_AHEAD = 64;

/** Told of what a topology does. */
export interface Listener {
  /** There may soon be this many nodes. */
  willHold(nodes: number): void;
  /** A node is about to be stored, and the hints put its loss between these. */
  hinted(node: NodeId, bound: number, guarantee: number): void;
  /** A node has been expanded. */
  expanded(node: NodeId): void;
}

/**
 * The nodes of a {@link Topology}, and the keys of those that are states. Key + 8 bytes a state, beside the `KeyIndex`.
 */
export class StateRegistry {
  listener: Listener | undefined = undefined;
  /** Whether some state was looked at, and not stored. */
  hasUnstored = false;
  readonly states: Nodes;
  /** By node: its slot times 4, plus its mover. */
  protected readonly places: Column<Int32Array>;
  private readonly index: KeyIndex;
  private readonly hasBound: boolean;
  private readonly hasGuarantee: boolean;
  /** By unstored outcome: its key, and its two hints. */
  readonly unstoredKeys: Column<Int32Array>;
  private readonly unstoredHints: Column<Float64Array>;
  private readonly oneKey: Int32Array;
  /** For the current rows: where each leads, and those whose targets the first pass did not resolve. */
  private readonly rowTargets: Column<Int32Array>;
  private readonly openRows: Column<Int32Array>;
  /** A bit for each code of an ending that some row has had. */
  private endingsSeen = 0;
  /** How many nodes the columns can hold. */
  private room = 0;

  /** `hints` bound each new node. */
  constructor(
    readonly search: Search,
    readonly hints: readonly NumericHint[],
  ) {
    const { memory, clock } = search.budget;
    const { codec } = search.problem;
    this.hasBound = hints.includes('bound');
    this.hasGuarantee = hints.includes('guarantee');
    this.states = new Nodes(memory, codec.width, search.budget.maxStates);
    this.index = new KeyIndex(memory, clock, this.states.keys, codec.width, codec.bits);
    this.places = memory.ints();
    this.unstoredKeys = memory.ints();
    this.unstoredHints = memory.floats();
    this.rowTargets = memory.ints();
    this.openRows = memory.ints();
    this.oneKey = new Int32Array(codec.width);
    this.places.reserve(FIRST_STATE).set([PLAYER, PLAYER, PLAYER, CHANCE]);
  }

  get size(): number {
    return FIRST_STATE + this.states.size;
  }

  /** Whether any move found so far can end the game well. */
  get canSucceed(): boolean {
    const hasSeen = (node: NodeId): boolean => (this.endingsSeen & (2 << node)) !== 0;
    return (
      hasSeen(ENDING_NODES.won) || (hasSeen(ENDING_NODES.ended) && this.search.problem.rules.stakes.isSuccess('ended'))
    );
  }

  /** Whose choice is due at a node that has been expanded. */
  mover(node: NodeId): number {
    return this.places.data[node] & 3;
  }

  /** Whether a node is a state of the game, in which a choice is due and whose moves are turns. */
  isState(node: NodeId): boolean {
    return node > ROOT && this.mover(node) !== CHANCE;
  }

  /** Every node that has or can have moves, in the order in which they were found, new ones included. */
  *nodes(): Generator<NodeId> {
    for (let node = ROOT; node < this.size; node++) yield node;
  }

  /** Those of them before `end` that are states of the game. */
  *stateNodes(end = Infinity): Generator<NodeId> {
    for (let node = FIRST_STATE; node < Math.min(end, this.size); node++) if (this.isState(node)) yield node;
  }

  /** What the hints say of an unstored outcome: with `side` 0 the least that it loses, and with 1 the most. */
  hintAt(outcome: number, side: number): number {
    return this.unstoredHints.data[2 * outcome + side];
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
    if (bound > -Infinity || guarantee < Infinity) this.listener?.hinted(this.size, bound, guarantee);
    return this.store(key, 0, slot, parent);
  }

  /** One word of a state's key. */
  keyWord(node: NodeId, word: number): number {
    return this.states.keys.data[(node - FIRST_STATE) * this.states.width + word];
  }

  stateOf(node: NodeId): State {
    return this.search.problem.codec.decode(this.states.keys.data, (node - FIRST_STATE) * this.states.width);
  }

  /** The node from which a state was first reached. */
  parentOf(node: NodeId): NodeId {
    return FIRST_STATE + this.states.parent(node - FIRST_STATE);
  }

  /** The labels of the moves by which a state was first reached, if play can reach it so. */
  movesTo(node: NodeId): string[] | undefined {
    return labelsAlong(this.search, this.states.keysTo(node - FIRST_STATE));
  }

  /** Lets the topology grow past `maxStates`, for questions that come after the search. */
  liftLimit(): void {
    this.states.maxSize = this.search.budget.maxStates;
  }

  /**
   * Looks up where each row leads, and stores what is new.
   *
   * @param firstOutcome Where new states are to be put aside instead: the outcome that the first row will become. Otherwise -1.
   */
  protected findTargets(transitions: Transitions, parent: NodeId, firstOutcome: number): Int32Array {
    const { keys, tags, count } = transitions;
    this.prepare(keys, count);
    const { index } = this;
    const targets = this.rowTargets.reserve(count);
    const openRows = this.openRows.reserve(count + 1);
    index.guessIds(keys, count, targets);
    let { endingsSeen } = this;
    let open = 0;
    // This loop has no branch: one on whether a row ends the game, or leads somewhere new, would often be mispredicted.
    for (let row = 0; row < count; row++) {
      const ending = endingIn(tags[row]);
      const goesOn = (ending - 1) >> 31;
      const entry = targets[row];
      targets[row] = (goesOn & (FIRST_STATE + entry)) | (~goesOn & (ending - 1));
      endingsSeen |= 1 << ending;
      openRows[open] = row;
      open += (goesOn & entry) >>> 31;
    }
    this.endingsSeen = endingsSeen;
    for (let at = 0; at < open; at++) {
      const row = openRows[at];
      const slot = index.slotOf(keys, row);
      const entry = index.idIn(slot);
      if (entry >= 0) targets[row] = FIRST_STATE + entry;
      else if (firstOutcome >= 0) targets[row] = this.putAside(transitions, row, firstOutcome + row);
      else {
        if (this.hints.length > 0)
          this.listener?.hinted(this.size, this.boundIn(transitions, row), this.guaranteeIn(transitions, row));
        targets[row] = this.store(keys, row, slot, parent);
      }
    }
    return targets;
  }

  /** Stores the state that was put aside for an outcome. */
  protected storeAside(outcome: number, parent: NodeId): NodeId {
    copyKey(this.unstoredKeys.data, outcome, this.oneKey, 0, this.states.width);
    return this.add(this.oneKey, parent, this.hintAt(outcome, 0), this.hintAt(outcome, 1));
  }

  private boundIn({ bounds }: Transitions, row: number): number {
    return this.hasBound === true ? bounds[row] : -Infinity;
  }

  private guaranteeIn({ guarantees }: Transitions, row: number): number {
    return this.hasGuarantee === true ? guarantees[row] : Infinity;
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
    const { codec } = this.search.problem;
    const isBetweenSteps = codec.hasStages === true && codec.stageOf(keys, row * codec.width) !== 0;
    this.places.data[FIRST_STATE + entry] = isBetweenSteps ? CHANCE : PLAYER;
    if (entry >= this.search.counters.stored) this.search.counters.stored = entry + 1;
    return FIRST_STATE + entry;
  }

  private putAside(transitions: Transitions, row: number, outcome: number): NodeId {
    const { width } = this.states;
    this.hasUnstored = true;
    copyKey(transitions.keys, row, this.unstoredKeys.reserve((outcome + 1) * width), outcome, width);
    const hints = this.unstoredHints.reserve(2 * outcome + 2);
    hints[2 * outcome] = this.boundIn(transitions, row);
    hints[2 * outcome + 1] = this.guaranteeIn(transitions, row);
    return UNSTORED;
  }
}
