import { type Allocator, type Arrays, Stack, Workspace } from '@turnwise/numerics';
import type { Column, Memory } from '../../stores/memory';
import { Nodes } from '../../stores/nodes';
import type { NumberArray } from '../../stores/pool';

const NODE_ARRAYS = {
  /** Its slot in the memo, and whose choice is due. */
  slot: 'ints',
  mover: 'ints',
  /** 1 if its mover wants the loss low, and -1 if high. */
  sign: 'floats',
  firstMove: 'ints',
  endMove: 'ints',
  /** The least that it can lose. */
  bound: 'floats',
  /** Its best settled move, or -1, and the loss of that, times the sign. */
  bestMove: 'ints',
  best: 'floats',
  /** How far the walk has come through its moves, and the `share` and the `sum` of the move in hand up to there. */
  move: 'ints',
  outcome: 'ints',
  share: 'floats',
  sum: 'floats',
  /** For Tarjan's algorithm: the earliest open node that it leads to, and how many were waiting as it opened. */
  lowLink: 'ints',
  waitingBefore: 'ints',
  /** Whether it leads to an open node at all. */
  isCyclic: 'bytes',
  /** Its place in its strongly connected component, while that is being solved. */
  member: 'ints',
  /** Its node in the graph, or 0 while it has none. */
  graphNode: 'ints',
} as const;

const MOVE_ARRAYS = {
  /** -1 once the move is known to be worse than another. */
  id: 'ints',
  loss: 'floats',
  /** Of the outcomes that were settled when it was generated: their probability, and their sum of probability × value. */
  share: 'floats',
  sum: 'floats',
  /** Its chance of winning at once, less that of the worst ending. It breaks ties. */
  appeal: 'floats',
  /** Its other outcomes run up to the next move's first. */
  firstOutcome: 'ints',
} as const;

/** `bound` is filled only in a game that has that hint. */
const OUTCOME_ARRAYS = { slot: 'ints', probability: 'floats', bound: 'floats' } as const;

const ROOM_AHEAD = 256;
/** Large arrays start at like addresses, so without an offset they would all compete for one set of the processor's cache. */
const STAGGER = 80;

/**
 * The states that a memoised walk has entered and not finished, with their moves: one line of play, and whatever waits for
 * a cycle to close. They count from 0, in the order of entry.
 */
export class OpenNodes {
  /** The one whose moves are being tried, or -1, and the length of the line that leads there. */
  top = -1;
  depth = 0;
  /** Their parents give the line of play, for errors too. */
  readonly keys: Nodes;
  /** Those that the walk has left, but whose strongly connected component is not complete. */
  readonly waiting: Stack;
  nodes: Arrays<typeof NODE_ARRAYS>;
  moves: Arrays<typeof MOVE_ARRAYS>;
  outcomes: Arrays<typeof OUTCOME_ARRAYS>;
  moveCount = 0;
  /** How many of each the arrays can hold. */
  nodeRoom = 0;
  moveRoom = 0;
  outcomeRoom = 0;
  private readonly nodeSpace: Workspace<typeof NODE_ARRAYS>;
  private readonly moveSpace: Workspace<typeof MOVE_ARRAYS>;
  private readonly outcomeSpace: Workspace<typeof OUTCOME_ARRAYS>;

  constructor(memory: Memory, width: number) {
    const length = memory.ledger.thresholds.memoSpace / 64;
    let offset = 0;
    const spread = <A extends NumberArray>(column: Column<A>): Column<A> => {
      offset += STAGGER;
      return column.spread(length, offset);
    };
    const spacious: Allocator = {
      ints: () => spread(memory.ints()),
      floats: () => spread(memory.floats()),
      bytes: () => spread(memory.bytes()),
    };
    this.keys = new Nodes(memory, width, Infinity);
    this.keys.keys.spread(length * width);
    spread(this.keys.links);
    this.waiting = new Stack(memory);
    this.nodeSpace = new Workspace(spacious, NODE_ARRAYS);
    this.moveSpace = new Workspace(spacious, MOVE_ARRAYS);
    this.outcomeSpace = new Workspace(spacious, OUTCOME_ARRAYS);
    this.nodes = this.nodeSpace.sized(0);
    this.moves = this.moveSpace.sized(0);
    this.outcomes = this.outcomeSpace.sized(0);
    this.moves.firstOutcome[0] = 0;
  }

  /** Makes room for one more node, and for so many moves and outcomes in all. Returns whether an array was replaced. */
  grow(moves: number, outcomes: number): boolean {
    const before = this.arrays();
    const [nodeRoom, moveRoom, outcomeRoom] = [this.keys.size, moves, outcomes].map(
      (count) => count + (count >> 4) + ROOM_AHEAD,
    );
    this.keys.reserve(nodeRoom - this.keys.size);
    this.nodes = this.nodeSpace.sized(nodeRoom);
    this.moves = this.moveSpace.sized(moveRoom + 1);
    this.outcomes = this.outcomeSpace.sized(outcomeRoom);
    Object.assign(this, { nodeRoom, moveRoom, outcomeRoom });
    return this.arrays().some((array, at) => array !== before[at]);
  }

  private arrays(): unknown[] {
    const { keys, nodes, moves, outcomes } = this;
    return [keys.keys.data, keys.links.data, ...[nodes, moves, outcomes].flatMap(Object.values)];
  }
}
