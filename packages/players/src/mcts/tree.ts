import type { Column } from '@turnwise/core/engine';
import { KeyIndex, Memory, Nodes, REJECTED } from '@turnwise/core/internal';
import { type Payoff, signOf } from '../learn/payoff';
import type { SamplingBudget } from '../simulate/budget';
import type { Environment } from '../simulate/environment';

/** The fields of a node's record, and of a move's. Payoffs are the player's. */
export const VISITS = 0;
/** What is certain: bounds on the payoff, from lines without dice that reach the end. */
export const LOWER = 1;
export const UPPER = 2;
/** Of a node: 1 where the player chooses and -1 where the opponent does, and the range of its moves' records. */
export const SIGN = 3;
export const FIRST = 4;
export const END = 5;
/** Of a move: its id, and the sum of its payoffs. */
export const ID = 3;
export const TOTAL = 4;
export const RECORD = 6;

/**
 * The states that one search has met, each stored once however it was reached. 48 bytes a state or a move, and the key.
 */
export class MctsTree {
  readonly nodes: Column<Float64Array>;
  readonly moves: Column<Float64Array>;
  private readonly memory: Memory;
  private readonly states: Nodes;
  private readonly index: KeyIndex;
  private movesEnd = 0;

  constructor(
    private readonly env: Environment,
    private readonly payoff: Payoff,
    { clock, ledger }: SamplingBudget,
    maxStates: number,
  ) {
    const { width, bits } = env.codec;
    this.memory = new Memory(ledger);
    this.nodes = this.memory.floats();
    this.moves = this.memory.floats();
    this.states = new Nodes(this.memory, width, maxStates);
    this.index = new KeyIndex(this.memory, clock, this.states.keys, width, bits);
  }

  /** The record of the current state, or -1. */
  find(): number {
    const id = this.index.find(this.env.here, this.states.size);
    return id < 0 ? -1 : id * RECORD;
  }

  /** Stores the current state, and returns its record. Each move is tried once, which finds those that end the game. */
  add(): number {
    const { env, payoff, states, index } = this;
    env.offer();
    const { count } = env;
    const first = this.movesEnd;
    const moves = this.moves.reserve(first + count * RECORD);
    for (let at = 0; at < count; at++) {
      const ending = env.play(env.moves[at]);
      if (ending === REJECTED) continue;
      const move = this.movesEnd;
      const isKnown = ending !== 0 && env.turn.rolls === 0;
      const known = payoff.after(env.cost, env.gain, payoff.endings[ending]);
      moves[move + ID] = env.moves[at];
      moves[move + VISITS] = moves[move + TOTAL] = 0;
      moves[move + LOWER] = isKnown ? known : payoff.isShare ? 0 : -Infinity;
      moves[move + UPPER] = isKnown ? known : payoff.ideal;
      this.movesEnd += RECORD;
    }
    if (this.movesEnd === first) env.stuck();

    const nodes = this.nodes.reserve((states.size + 1) * RECORD);
    states.reserve(1);
    index.prepare(env.here, 1, states.size);
    const node = states.add(env.here, 0, -1) * RECORD;
    index.put(index.slotOf(env.here, 0), 0, node / RECORD);
    nodes[node + VISITS] = 0;
    nodes[node + SIGN] = signOf(env.mover);
    nodes[node + FIRST] = first;
    nodes[node + END] = this.movesEnd;
    this.tighten(node);
    return node;
  }

  /** Derives a node's bounds from those of its moves. */
  tighten(node: number): void {
    const nodes = this.nodes.data;
    const moves = this.moves.data;
    const sign = nodes[node + SIGN];
    const first = nodes[node + FIRST];
    let lower = first === nodes[node + END] ? this.payoff.failure : -Infinity;
    let upper = lower;
    for (let move = first; move < nodes[node + END]; move += RECORD) {
      lower = Math.max(lower, sign * moves[move + LOWER]);
      upper = Math.max(upper, sign * moves[move + UPPER]);
    }
    nodes[node + LOWER] = sign * lower;
    nodes[node + UPPER] = sign * upper;
  }

  release(): void {
    this.memory.release();
  }
}
