import type { Column } from '@turnwise/core/engine';
import { BOTH, type Environment, type Payoff, REJECTED, type SamplingBudget, StateTable, signOf } from '../player';

/** The fields of a node's record, and of a move's. Payoffs are the player's. */
export const VISITS = 0;
/** What is certain: bounds on the payoff, from lines without dice that reach the end. */
export const LOWER = 1;
export const UPPER = 2;
/** Of a node: 1 where the player chooses and -1 where the opponent does, and the range of its moves' records. */
export const SIGN = 3;
export const FIRST = 4;
export const END = 5;
/** Of a round: how many items the opponent has. Of any other node, 0. */
export const COLUMNS = 6;
/** Of a move: its id, and the sum of its payoffs. */
export const ID = 3;
export const TOTAL = 4;
/** After a round's pairs comes a record for each item, the player's first: its regret, and the sum of its shares. */
export const REGRET = 0;
export const SHARE = 1;
export const RECORD = 7;

/**
 * The states that one search has met, each stored once however it was reached. 56 bytes a state or a move, and the key.
 */
export class MctsTree {
  readonly nodes: Column<Float64Array>;
  readonly moves: Column<Float64Array>;
  private readonly states: StateTable;
  private movesEnd = 0;

  constructor(
    private readonly env: Environment,
    private readonly payoff: Payoff,
    budget: SamplingBudget,
  ) {
    this.states = new StateTable(env, budget);
    this.nodes = this.states.memory.floats();
    this.moves = this.states.memory.floats();
  }

  /** The record of the current state, or a negative number. */
  find(): number {
    return this.states.find() * RECORD;
  }

  /** Stores the current state, and returns its record. Its `FIRST` is -1 until it is expanded. */
  add(): number {
    const node = this.states.add() * RECORD;
    const nodes = this.nodes.reserve(node + RECORD);
    nodes[node + VISITS] = 0;
    nodes[node + LOWER] = this.payoff.isShare ? 0 : -Infinity;
    nodes[node + UPPER] = this.payoff.ideal;
    nodes[node + FIRST] = -1;
    return node;
  }

  /** Lists the moves of a node, whose state is current. Outside a round each is tried, which finds those that end the game. */
  expand(node: number): void {
    const { env, payoff } = this;
    env.offer();
    const { count } = env;
    const columns = env.mover === BOTH ? env.columns : 0;
    const items = columns > 0 ? count / columns + columns : 0;
    const first = this.movesEnd;
    const moves = this.moves.reserve(first + (count + items) * RECORD);
    const nodes = this.nodes.data;
    let move = first;
    for (let at = 0; at < count; at++) {
      const ending = columns > 0 ? 0 : env.play(env.moves[at]);
      if (ending === REJECTED) continue;
      const isKnown = ending !== 0 && env.turn.rolls === 0;
      const known = isKnown ? payoff.after(env.cost, env.gain, payoff.endings[ending]) : 0;
      moves[move + ID] = env.moves[at];
      moves[move + VISITS] = moves[move + TOTAL] = 0;
      moves[move + LOWER] = isKnown ? known : nodes[node + LOWER];
      moves[move + UPPER] = isKnown ? known : nodes[node + UPPER];
      move += RECORD;
    }
    if (move === first) env.stuck();
    this.movesEnd = move + items * RECORD;
    if (items > 0) moves.fill(0, move, this.movesEnd);
    nodes[node + SIGN] = signOf(env.mover);
    nodes[node + FIRST] = first;
    nodes[node + END] = move;
    nodes[node + COLUMNS] = columns;
    this.tighten(node);
  }

  /** Derives a node's bounds from those of its moves. Those of a round's pairs never change. */
  tighten(node: number): void {
    const nodes = this.nodes.data;
    const moves = this.moves.data;
    const sign = nodes[node + SIGN];
    const first = nodes[node + FIRST] | 0;
    const end = nodes[node + END] | 0;
    let lower = first === end ? this.payoff.failure : -Infinity;
    let upper = lower;
    for (let move = first; move < end; move += RECORD) {
      if (sign * moves[move + LOWER] > lower) lower = sign * moves[move + LOWER];
      if (sign * moves[move + UPPER] > upper) upper = sign * moves[move + UPPER];
    }
    nodes[node + LOWER] = sign * lower;
    nodes[node + UPPER] = sign * upper;
  }

  release(): void {
    this.states.release();
  }
}
