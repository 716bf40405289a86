import { dp } from '../../engines/dp/dp';
import type { NodeId, StateGraph, StateSpace } from '../../search/contract';
import type { Graph } from '../../search/graph';
import type { Search } from '../../search/search';
import { Edges } from '../../search/stores/edges';
import { type Column, Memory } from '../../search/stores/memory';
import { TurnwiseError } from '../../spec/errors';
import { ENDED, LOST, WON } from './shared';

/** What a variant is played for. As in any graph, values are losses. */
export interface Stakes {
  /** The values of winning, of losing and of ending otherwise. */
  readonly endings: readonly [number, number, number];
  /** The value of endless play. */
  readonly worst: number;
  /** What every turn loses. By default, what it loses in the game. */
  readonly turnLoss?: number;
  /** The player wants the value high, and an opponent wants it low. */
  readonly reversed?: boolean;
}

/** The game's own stakes. */
export function stakesOf(graph: Graph): Stakes {
  return { endings: [graph.value(WON), graph.value(LOST), graph.value(ENDED)], worst: graph.worst };
}

/** Stakes under which a value is minus the probability of reaching one of these endings. */
export function chanceOf(...goals: NodeId[]): Stakes {
  const value = (ending: NodeId): number => (goals.includes(ending) ? -1 : 0);
  return { endings: [value(WON), value(LOST), value(ENDED)], worst: 0, turnLoss: 0 };
}

/** Stakes under which a value is minus the chance of an ending that the objective accepts. */
export function chanceOfSuccess(graph: Graph): Stakes {
  return chanceOf(...[WON, ENDED].filter((ending) => graph.value(ending) !== graph.worst));
}

/** Stakes under which a value is the mean number of turns left. */
export const TURNS: Stakes = { endings: [0, 0, 0], worst: Infinity, turnLoss: 1 };

/** Whether a variant keeps a move of the game's graph. It is asked about a node's moves in order. */
export type MoveFilter = (node: NodeId, move: number) => boolean;

/**
 * The same game with some moves taken away, or played for other stakes. Most questions about a game are the value of
 * such a variant, so `dp` answers them all, cycles included, and no rule runs twice. Nodes keep their ids.
 */
export class Variant implements StateGraph {
  readonly root: NodeId;
  readonly worst: number;
  /** Whether play can reach a choice of the opponent's in which no move is left. */
  strandsOpponent = false;
  private readonly memory: Memory;
  /** A move's id is its number in the game's graph. */
  private readonly edges: Edges;
  private readonly moveRanges: Column<Int32Array>;
  private readonly values: Column<Float64Array>;
  private readonly choices: Column<Int32Array>;
  private known = 0;

  /** Solves the variant. It holds memory until `free`. */
  constructor(
    search: Search,
    private readonly game: Graph,
    private readonly stakes: Stakes,
    private readonly keeps: MoveFilter = () => true,
  ) {
    this.root = game.root;
    this.worst = stakes.worst;
    this.memory = new Memory(search.ledger);
    this.edges = new Edges(this.memory, search.rules.chance);
    this.moveRanges = this.memory.ints();
    this.values = this.memory.floats();
    this.choices = this.memory.ints();
    this.catchUp();
    this.values.data.set(stakes.endings);

    const space: StateSpace = {
      facts: search.facts,
      memory: new Memory(search.ledger),
      graph: () => this,
      tick: (steps = 1) => search.clock.tickQuickly(steps),
      tree: () => {
        throw new TurnwiseError('A variant of a game has no search tree.');
      },
    };
    dp.search(space);
    space.memory.release();
  }

  get size(): number {
    return this.known;
  }

  /** The best move of a settled node, as the game's graph numbers it, or -1. */
  choice(node: NodeId): number {
    return this.choices.data[node];
  }

  free(): void {
    this.memory.release();
  }

  expand(node: NodeId): void {
    const { game, edges, keeps } = this;
    game.expand(node);
    this.catchUp();
    const first = game.firstMove(node);
    const end = game.endMove(node);
    edges.reserve(game.firstOutcome(end) - game.firstOutcome(first) + 1, this.size);
    const firstKept = edges.moves;
    for (let move = first; move < end; move++) if (node === this.root || keeps(node, move)) this.copyMove(node, move);
    if (edges.moves === firstKept) {
      // With no move the player has lost, whatever losing is worth here.
      edges.addMove(-1, 0);
      edges.addOutcome(LOST, 1, 0);
      this.strandsOpponent ||= game.isOpponent(node);
    }
    this.moveRanges.data[2 * node] = firstKept;
    this.moveRanges.data[2 * node + 1] = edges.moves;
  }

  isOpponent(node: NodeId): boolean {
    const hasChoice = this.endMove(node) - this.firstMove(node) > 1;
    return hasChoice && this.game.isOpponent(node) !== (this.stakes.reversed === true);
  }

  firstMove(node: NodeId): number {
    return this.moveRanges.data[2 * node];
  }

  endMove(node: NodeId): number {
    return this.moveRanges.data[2 * node + 1];
  }

  loss(move: number): number {
    return this.edges.losses.data[move];
  }

  actionName(move: number): string {
    return this.game.actionName(this.edges.ids.data[move]);
  }

  firstOutcome(move: number): number {
    return this.edges.firstOutcomes.data[move];
  }

  target(outcome: number): NodeId {
    return this.edges.targets.data[outcome];
  }

  probability(outcome: number): number {
    return this.edges.probability(outcome);
  }

  value(node: NodeId): number {
    return this.values.data[node];
  }

  isSettled(node: NodeId): boolean {
    return !Number.isNaN(this.values.data[node]);
  }

  settle(node: NodeId, value: number, move: number): void {
    this.values.data[node] = value;
    this.choices.data[node] = this.edges.ids.data[move >= 0 ? move : this.firstMove(node)];
  }

  release(node: NodeId): void {
    this.edges.truncate(this.firstMove(node));
  }

  private copyMove(node: NodeId, move: number): void {
    const { game, edges } = this;
    const { turnLoss } = this.stakes;
    // The root's move is the opening, which is not a turn.
    const loss = turnLoss === undefined ? game.loss(move) : node === this.root ? 0 : turnLoss;
    edges.addMove(move, loss);
    for (let outcome = game.firstOutcome(move), end = game.firstOutcome(move + 1); outcome < end; outcome++) {
      edges.addOutcome(game.target(outcome), game.probability(outcome), loss);
    }
  }

  /** The game's graph grows while a variant explores it, unless it has been solved. */
  private catchUp(): void {
    const { size } = this.game;
    if (size === this.known) return;
    this.moveRanges.reserve(2 * size);
    this.choices.reserve(size);
    this.values.reserve(size).fill(NaN, this.known, size);
    this.known = size;
  }
}

/** The value of a variant at the start. */
export function valueOfVariant(search: Search, game: Graph, stakes: Stakes, keeps?: MoveFilter): number {
  const variant = new Variant(search, game, stakes, keeps);
  const value = variant.value(game.root);
  variant.free();
  return value;
}
