import type { Memory as Columns } from '@turnwise/core/engine';
import { KeyIndex, Memory, Nodes } from '@turnwise/core/internal';
import type { SamplingBudget } from '../simulate/budget';
import type { Environment } from '../simulate/environment';

/** A transposition table. It numbers the states that one search meets, from 0 up. Key + 16 bytes a state. */
export class StateTable {
  /** Hands out arrays for whatever else the search stores. They count towards `maxMemory`. */
  readonly memory: Columns;
  private readonly states: Nodes;
  private readonly index: KeyIndex;

  /** A table that outgrows `maxStates` or `maxMemory` stops the budget's `attempt`. */
  constructor(
    private readonly env: Environment,
    { clock, ledger, maxStates }: SamplingBudget,
  ) {
    const { width, bits } = env.codec;
    this.memory = new Memory(ledger);
    this.states = new Nodes(this.memory, width, maxStates);
    this.index = new KeyIndex(this.memory, clock, this.states.keys, width, bits);
  }

  /** The number of the environment's current state, or -1. */
  find(): number {
    return this.index.find(this.env.here, this.states.size);
  }

  /** Stores the current state, which must be new, and returns its number. */
  add(): number {
    const { states, index } = this;
    const { here } = this.env;
    states.reserve(1);
    index.prepare(here, 1, states.size);
    const id = states.add(here, 0, -1);
    index.put(index.slotOf(here, 0), 0, id);
    return id;
  }

  /** Gives all of `memory` back, for the next search to use. */
  release(): void {
    this.memory.release();
  }
}
