import type { NodeId, StateGraph } from '../search/contract';
import type { Graph } from '../search/graph/graph';
import { LOST } from '../search/graph/graph';
import { GraphStore } from '../search/graph/graph-store';
import type { Search } from '../search/search';
import type { Column, Memory } from '../search/stores/memory';
import { settleAll } from './options';
import type { Stakes } from './other-stakes';
import { Scratch } from './scratch';

/** Whether a variant keeps a move of the game's graph. It is asked about a node's moves in order. */
export type MoveFilter = (node: NodeId, move: number) => boolean;

/**
 * The same game with some moves taken away, or played for other stakes. Most questions about a game are the value of
 * such a variant, so `dp` answers them all, cycles included, and no rule runs twice.
 * It numbers its nodes afresh, so that it holds only those that it can reach. A move's id is its number in the game's
 * graph.
 */
export class Variant extends GraphStore implements StateGraph {
  readonly root: NodeId;
  readonly worst: number;
  size = 0;
  /** Whether play can reach a choice of the opponent's in which no move is left. */
  strandsOpponent = false;
  private readonly memory: Memory;
  /** By node, the game's node, and by the game's node, the node here or -1. */
  private readonly gameNodes: Column<Int32Array>;
  private readonly ownNodes: Column<Int32Array>;
  private gameSize = 0;

  /** Solves the variant. It holds memory until `free`. */
  constructor(
    search: Search,
    private readonly game: Graph,
    private readonly stakes: Stakes,
    private readonly keeps: MoveFilter = () => true,
  ) {
    const memory = new Scratch(search);
    super(memory, search.rules.chance);
    this.root = game.root;
    this.worst = stakes.worst;
    this.memory = memory;
    this.gameNodes = this.memory.ints();
    this.ownNodes = this.memory.ints();
    this.reserve(game.root + 1);
    for (let node = 0; node <= game.root; node++) this.nodeFor(node);
    this.values.data.set(stakes.endings);
    settleAll(search, this, new Scratch(search));
  }

  override get lossRounding(): number {
    return this.stakes.turnLoss === undefined ? this.game.lossRounding : 0;
  }

  /** The best move at a node of the game that the variant reaches, as the game numbers it, or -1. */
  choiceAt(gameNode: NodeId): number {
    return this.choices.data[this.ownNodes.data[gameNode]];
  }

  free(): void {
    this.memory.release();
  }

  expand(node: NodeId): void {
    const { game, edges, keeps } = this;
    const gameNode = this.gameNodes.data[node];
    game.expand(gameNode);
    const first = game.firstMove(gameNode);
    const end = game.endMove(gameNode);
    this.reserve(game.firstOutcome(end) - game.firstOutcome(first) + 1);
    const firstKept = edges.moves;
    for (let move = first; move < end; move++)
      if (node === this.root || keeps(gameNode, move)) this.copyMove(node, move);
    if (edges.moves === firstKept) {
      // With no move the player has lost, whatever losing is worth here.
      edges.addMove(-1, 0);
      edges.addOutcome(LOST, 1, 0);
      this.strandsOpponent ||= game.isOpponent(gameNode);
    }
    this.assignMoves(node, firstKept);
  }

  isOpponent(node: NodeId): boolean {
    const hasChoice = this.endMove(node) - this.firstMove(node) > 1;
    return hasChoice && this.game.isOpponent(this.gameNodes.data[node]) !== (this.stakes.reversed === true);
  }

  actionName(move: number): string {
    return this.game.actionName(this.edges.ids.data[move]);
  }

  settle(node: NodeId, value: number, move: number): void {
    this.values.data[node] = value;
    this.choices.data[node] = this.edges.ids.data[move >= 0 ? move : this.firstMove(node)];
  }

  private copyMove(node: NodeId, move: number): void {
    const { game, edges } = this;
    const { turnLoss } = this.stakes;
    // The root's move is the opening, which is not a turn.
    const loss = turnLoss === undefined ? game.loss(move) : node === this.root ? 0 : turnLoss;
    edges.addMove(move, loss);
    for (let outcome = game.firstOutcome(move), end = game.firstOutcome(move + 1); outcome < end; outcome++) {
      edges.addOutcome(this.nodeFor(game.target(outcome)), game.probability(outcome), loss);
    }
  }

  private nodeFor(gameNode: NodeId): NodeId {
    const ownNodes = this.ownNodes.data;
    if (ownNodes[gameNode] < 0) {
      this.gameNodes.data[this.size] = gameNode;
      this.values.data[this.size] = NaN;
      ownNodes[gameNode] = this.size++;
    }
    return ownNodes[gameNode];
  }

  private reserve(outcomes: number): void {
    const size = this.size + outcomes;
    this.reserveFor(outcomes, size);
    this.gameNodes.reserve(size);
    // The game's graph grows while a variant explores it, unless it has been solved.
    if (this.gameSize === this.game.size) return;
    this.ownNodes.reserve(this.game.size).fill(-1, this.gameSize, this.game.size);
    this.gameSize = this.game.size;
  }
}

/** The value of a variant at the start. */
export function valueOfVariant(search: Search, game: Graph, stakes: Stakes, keeps?: MoveFilter): number {
  const variant = new Variant(search, game, stakes, keeps);
  const value = variant.value(game.root);
  variant.free();
  return value;
}
