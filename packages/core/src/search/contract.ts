// All that an engine sees of a game. Duplicates, pruning, limits, progress and the verdict are core's job.
import type { Objective } from '../spec/game-spec';
import type { Memory } from './stores/memory';

/** A stored state, named by a whole number. Ids count up in the order in which states are stored. */
export type NodeId = number;

/** A search algorithm. It only decides what to look at next: core derives the result from what it looked at. */
export interface Engine {
  /** Shown in results and errors. */
  readonly name: string;
  /** Why it cannot solve this game, if it cannot. */
  refuses(facts: Facts): string | undefined;
  /** Searches until it is satisfied. A limit ends it by an exception, which it must let through. */
  search(space: StateSpace): void;
}

/** What kind of game this is. */
export interface Facts {
  /** What best play means. */
  readonly objective: Objective;
  /** Every action has the same fixed cost. */
  readonly equalCosts: boolean;
  /** Rules roll dice. */
  readonly chance: boolean;
  /** Some choices are an opponent's. */
  readonly opponent: boolean;
  /** Estimates include a `bound`. */
  readonly bound: boolean;
}

/**
 * What a tree does with a state that it has seen before.
 * - `'cheapest'`: stores it again if it is now reached more cheaply.
 * - `'first'`: may drop it regardless, which allows a bitset.
 * - `'keep'`: remembers only the nodes not yet forgotten, and drops a state only where it is its own ancestor.
 */
export type Duplicates = 'cheapest' | 'first' | 'keep';

/** A game, ready to be searched. */
export interface StateSpace {
  /** What kind of game this is. */
  readonly facts: Facts;
  /** For an engine's own arrays and queues, so that they count towards `maxMemory`. */
  readonly memory: Memory;
  /** For path searches. Each call starts afresh and ends the previous tree; core keeps the best win. */
  tree(duplicates?: Duplicates): SearchTree;
  /** For value computations. */
  graph(): StateGraph;
  /** Checks the limits. Expanding does so too: call this in long loops that expand nothing, with the steps taken. */
  tick(steps?: number): void;
}

/** The states found so far, each with the way by which it was reached. */
export interface SearchTree {
  /** The state in which the first choice is due. */
  readonly root: NodeId;
  /** The number of nodes, which is also the id that the next one gets. */
  readonly size: number;
  /** The cheapest win so far, or Infinity. Wins never become nodes. */
  readonly bestCost: number;
  /** The cost from the start to this node. */
  cost(node: NodeId): number;
  /** Cost so far plus bound. */
  estimate(node: NodeId): number;
  /**
   * Appends the surviving children: ids from the result up to `size`. A node has none if it is already expanded, is
   * superseded, or cannot beat the best win.
   */
  expand(node: NodeId): NodeId;
  /** Expands the nodes from `first` up to `end` in order. It is faster than one call of `expand` for each. */
  expandAll(first: NodeId, end: NodeId): NodeId;
  /** Frees the ids from `first` up; with `'keep'` only. */
  forget(first: NodeId): void;
}

/**
 * Every state once, with its moves, their outcomes, and a place for its value.
 *
 * Whatever the objective, a value here is a loss: the player wants it low, and an opponent wants it high. A node's
 * value is that of its best move, and a move's is its `loss` plus the mean value of its outcomes. The three endings
 * are nodes that are settled from the start. Moves and outcomes are numbered consecutively.
 */
export interface StateGraph {
  /** Comes before the first choice: its one move leads to the states in which play can begin. */
  readonly root: NodeId;
  /** The number of nodes found so far. */
  readonly size: number;
  /** The value of losing, of having no move, and of endless play: Infinity, or 0 under `'winChance'`. */
  readonly worst: number;
  /** The most by which a `loss` found so far may be off, where the gains and fines of its outcomes cancel. */
  readonly lossRounding: number;
  /** Finds a node's moves and their outcomes, unless they are known. */
  expand(node: NodeId): void;
  /** Whether the choice at an expanded node is the opponent's. */
  isOpponent(node: NodeId): boolean;
  /** An expanded node's moves run from this one up to `endMove`. */
  firstMove(node: NodeId): number;
  /** One past the node's last move. */
  endMove(node: NodeId): number;
  /** The move's cost; under `'maxScore'`, minus its expected gain; under `'winChance'`, 0. */
  loss(move: number): number;
  /** The name of the move's action, for messages. */
  actionName(move: number): string;
  /** A move's outcomes run from this one up to `firstOutcome(move + 1)`. No two have the same target. */
  firstOutcome(move: number): number;
  /** Where an outcome leads. */
  target(outcome: number): NodeId;
  /** Above 0. */
  probability(outcome: number): number;
  /** A node's value, or NaN until it is settled. */
  value(node: NodeId): number;
  /** Whether the node has its value. */
  isSettled(node: NodeId): boolean;
  /** Records an expanded node's true value, and a move that earns it and makes progress (-1 if it has no move). */
  settle(node: NodeId, value: number, move: number): void;
  /** Frees the moves of this node and of all that were expanded after it, which must be settled. */
  release(node: NodeId): void;
}

/** For `refuses`: why a search of a {@link SearchTree} cannot solve this game, if it cannot. */
export function whyNoPathSearch(facts: Facts): string | undefined {
  if (facts.objective !== 'minCost') return `it finds cheapest wins, and the objective is '${facts.objective}'`;
  if (facts.chance) return 'it finds plans, and a game with chance needs a policy';
  if (facts.opponent) return 'it finds plans, and a game with an opponent needs a policy';
}
