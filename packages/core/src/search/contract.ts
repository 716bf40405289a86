// All that an engine sees of a game. Duplicates, pruning, limits, progress and the verdict are core's job.

import type { PriorityQueue } from '@turnwise/numerics';
import type { Objective } from '../spec/game-spec';
import { Stakes } from '../spec/stakes';
import type { Memory } from './stores/memory';

/** A stored state, named by a whole number. Ids count up in the order in which states are stored. */
export type NodeId = number;

/** A search algorithm. It only decides what to look at next: core derives the result from what it looked at. */
export interface Engine {
  /** Shown in results and errors. */
  readonly name: string;
  /** Set it if the engine knows rounds in which both sides choose at once. No other is given such a game. */
  readonly simultaneous?: boolean;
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
  /** In some rounds both sides choose at once. `opponent` is then true too. */
  readonly simultaneous?: boolean;
  /** Estimates include a `bound`. */
  readonly bound: boolean;
  /** A graph's upper bounds start from a `guarantee`. */
  readonly guarantee?: boolean;
  /** The game has a `guess`, so that `guess(node)` says more than the bounds do. */
  readonly guess?: boolean;
  /** Trees drop the states that `prefer` ranks below another. */
  readonly prefer?: boolean;
  /** Endless play is a draw. */
  readonly endless?: 'draw';
}

/**
 * What a tree does with a state that it has seen before.
 * - `'cheapest'`: stores it again if it is now reached more cheaply.
 * - `'first'`: may drop it regardless, which allows a bitset.
 * - `'keep'`: remembers only the nodes not yet forgotten, and drops a state only where it is its own ancestor or sibling.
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

/**
 * The states found so far, each with the way by which it was reached.
 *
 * Whatever the objective, an engine looks for the cheapest win. Under `'maxScore'` a cost is minus what was gained, so
 * it can fall, and any good ending is a win. Under `'winChance'` moves cost nothing and a win costs -1. For a
 * `tieBreak`, the engine is run once more, with the moves' own costs, and only a play of the best value is then a win.
 */
export interface SearchTree {
  /** The state in which the first choice is due. */
  readonly root: NodeId;
  /** The number of nodes, which is also the id that the next one gets. */
  readonly size: number;
  /** The cheapest win so far, or Infinity. Wins never become nodes. */
  readonly bestCost: number;
  /** The cost from the start to this node. */
  cost(node: NodeId): number;
  /** Cost so far plus bound: no win through this node costs less. For a score with no bound, that is -Infinity. */
  estimate(node: NodeId): number;
  /** Among equal estimates, the lower rank is the better one to expand first. It suits `PriorityQueue.push`. */
  tieRank(node: NodeId): number;
  /**
   * How good a node looks: its cost plus the game's `guess`, or else its `bound`, if it has either. It proves nothing.
   * Infinity if there is no point in expanding it.
   */
  guess(node: NodeId): number;
  /** Whether no win can be cheaper than `bestCost`. It looks over all the nodes. */
  isProven(): boolean;
  /**
   * Appends the surviving children: ids from the result up to `size`. A node has none if it is already expanded, is
   * superseded, or cannot beat the best win.
   */
  expand(node: NodeId): NodeId;
  /** Expands the nodes from `first` up to `end` in order. It is faster than `expand` for each, and can use threads. */
  expandAll(first: NodeId, end: NodeId): NodeId;
  /** Pops a node and expands it. In a large tree it takes several that tie, which is faster than one by one. */
  expandLeast(queue: PriorityQueue): NodeId;
  /** Pops nodes with a priority below Infinity and expands them, until `most` have been worth it. It can use threads. */
  expandBest(queue: PriorityQueue, most: number): NodeId;
  /** Frees the ids from `first` up; with `'keep'` only. */
  forget(first: NodeId): void;
}

/** Steers {@link StateGraph.walk}. */
export interface Guide {
  /** Called on coming to an unsettled node. The walk goes on below it only if this returns true and it is expanded. */
  enters(node: NodeId, depth: number): boolean;
  /** Whether to follow a move. It is asked about a node's moves in order. By default, all are followed. */
  readonly follows?: (node: NodeId, move: number) => boolean;
  /** Called once a node has been backed up together with all that can lead back to it. */
  readonly leaves?: (node: NodeId) => void;
}

/**
 * Every state once, with its moves, their outcomes, and two bounds on its value.
 *
 * Whatever the objective, a value here is a loss: the player wants it low, and an opponent wants it high. A node's
 * value is that of its best move, and a move's is its `loss` plus the mean value of its outcomes. The three endings
 * are nodes that are settled from the start. Moves and outcomes are numbered consecutively.
 *
 * The bounds start from the hints, and only core tightens them. An engine chooses what to expand and to back up. When
 * it ends, core backs up whatever is still expanded, and the game is solved if the root's bounds have met.
 */
export interface StateGraph {
  /** The node whose value is wanted. It comes before the first choice, with one move to where play can begin. */
  readonly root: NodeId;
  /** The number of nodes found so far. */
  readonly size: number;
  /** The number of states held. It passes `size` where `walkAbreast` values states that get no node. */
  readonly stored: number;
  /** The value of losing, of having no move, and of endless play: Infinity, or 0 under `'winChance'`. */
  readonly worst: number;
  /** The most by which a `loss` found so far may be off, where the gains and fines of its outcomes cancel. */
  readonly lossRounding: number;
  /** Finds a node's moves and their outcomes, unless they are known. */
  expand(node: NodeId): void;
  /** Like `expand`, but without dice a new child is stored only once `target` asks for it. */
  glance(node: NodeId): void;
  /** Whether a node's moves are at hand: found, and not released. */
  isExpanded(node: NodeId): boolean;
  /** Whether the choice at an expanded node is the opponent's. */
  isOpponent(node: NodeId): boolean;
  /**
   * Where both sides choose at once: how many items the opponent has. The node's moves are then the pairs, row after
   * row, and its value is that of their matrix. 0 at any other expanded node.
   */
  columns(node: NodeId): number;
  /** An expanded node's moves run from this one up to `endMove`. */
  firstMove(node: NodeId): number;
  /** One past the node's last move. */
  endMove(node: NodeId): number;
  /** The move's cost; under `'maxScore'`, minus its expected gain; under `'winChance'`, 0. */
  loss(move: number): number;
  /** The name of the move's action, for messages. Empty at a node between two steps, whose one move rolls the rest. */
  actionName(move: number): string;
  /** A number for the move's action and the position of its item, which is the same in every state. */
  moveId(move: number): number;
  /** A move's outcomes run from this one up to `firstOutcome(move + 1)`. No two have the same target. */
  firstOutcome(move: number): number;
  /** Where an outcome leads. */
  target(outcome: number): NodeId;
  /** Above 0. */
  probability(outcome: number): number;
  /** No play from this node loses less. */
  lower(node: NodeId): number;
  /** Best play from this node loses no more. */
  upper(node: NodeId): number;
  /** How good a node looks, by the game's `guess`, or 0 without one. It proves nothing, and may lie outside the bounds. */
  guess(node: NodeId): number;
  /** The move's loss plus the mean `guess` of its outcomes. It stores no child that `glance` has left out. */
  moveGuess(move: number): number;
  /** The move's loss plus the mean lower bound of its outcomes. */
  moveLower(move: number): number;
  /** The move's loss plus the mean upper bound of its outcomes. */
  moveUpper(move: number): number;
  /** Whether whoever moves at the node is known to have something better than this move. */
  isRuledOut(node: NodeId, move: number): boolean;
  /** Tightens an expanded node's bounds to those of its best move. */
  backUp(node: NodeId): void;
  /**
   * Walks depth first from the root, or from `start`, and backs up each node on the way home, cycles included. It
   * leaves a node as soon as that is settled. With no guide, it covers all that is expanded.
   */
  walk(guide?: Guide, start?: NodeId): void;
  /**
   * Like `walk`, for a guide that expands each node that it enters and releases each that it leaves. In a large game with
   * dice it values most states without giving them nodes, which is far quicker. It then only calls `enters`, now and then,
   * for a node on its line of play, whose moves lack the outcomes that are settled. It ends by releasing the root.
   */
  walkAbreast(guide: Guide): void;
  /** A node's value, or NaN until it is settled. */
  value(node: NodeId): number;
  /** Whether the node's bounds have met, or the engine has settled it. */
  isSettled(node: NodeId): boolean;
  /**
   * States an expanded node's true value, and a move that earns it (-1 if it has no move). Core tests the claim against
   * the node's moves, and throws unless they prove it.
   */
  settle(node: NodeId, value: number, move: number): void;
  /** Frees the moves of this node and of all that were expanded after it. Their bounds stay. */
  release(node: NodeId): void;
}

/** Why an engine cannot solve a game, if it cannot. One that has not heard of rounds would take the pairs for choices. */
export function refusalOf(engine: Engine, facts: Facts): string | undefined {
  if (facts.simultaneous && !engine.simultaneous)
    return 'it needs one side to choose at a time, and in a versus both choose at once';
  return engine.refuses(facts);
}

/** For `refuses`: why a search of a {@link SearchTree} cannot solve this game, if it cannot. */
export function whyNoPlan(facts: Facts): string | undefined {
  if (facts.chance) return 'it finds plans, and a game with chance needs a policy';
  if (facts.opponent) return 'it finds plans, and a game with an opponent needs a policy';
  if (facts.endless) return 'it finds plans that end, and here endless play is a draw';
}

/** Like {@link whyNoPlan}, for an engine that relies on costs never falling. It refuses all but `'minCost'`. */
export function whyNoPathSearch(facts: Facts): string | undefined {
  if (!Stakes.of(facts).countsCost) return `it finds cheapest wins, and the objective is '${facts.objective}'`;
  return whyNoPlan(facts);
}
