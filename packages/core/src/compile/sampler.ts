import type { State } from '../spec/game-spec';
import type { Rules } from '../spec/rules';
import type { SampledTurn } from '../spec/sampled-turn';
import type { Codec } from './codec';

/** What `play` returns for a move that rejects itself. */
export const REJECTED = -1;
/** What it returns in place of 0 where it has written no key. */
export const UNPACKED = -2;
/** In place of a move: the steps that come before the first choice. */
export const OPENING = -1;

/** All that a sampler is built for, and where it writes. */
export interface SamplerJob {
  readonly rules: Rules;
  readonly codec: Codec;
  readonly turn: SampledTurn;
  /** The key of the current state. */
  readonly here: Int32Array;
  /** The key of the state to which the last move led, unless it ended the game. */
  readonly next: Int32Array;
  /** The ids of the moves on offer: in a round, its pairs. Places past their count hold leftovers. */
  readonly moves: number[];
  /** Whose choice is due. */
  mover: number;
  /** In a round: how many items the opponent has. */
  columns: number;
  /** Of the last move. */
  cost: number;
  gain: number;
  /** Its bits, as in `Transitions.used`. */
  used: number;
  /** Whether the last move left the sampler's own object just as unpacking `next` would. */
  holdsNext: boolean;
}

/**
 * Plays one outcome of one move, and stores nothing. Like a successor generator, it may throw with
 * no useful message, and the interpreter then finds the cause.
 */
export interface Sampler {
  /** Unpacks `here`. Call it before any of the others, and again after `play`. */
  load(): void;
  /** Lists the moves whose `when` holds, sets `mover`, and returns their count. */
  offer(): number;
  /** Whose choice is due, in a game with no rounds. */
  mover(): number;
  /**
   * A short cut: the move of the action with this name, if it has no items and its `when` holds. It may always give -1.
   */
  named(name: unknown): number;
  /**
   * Plays a move that is on offer, or the {@link OPENING}. Returns a position in `ENDINGS`, or {@link REJECTED}. Where no
   * key is needed it may return {@link UNPACKED}, and its object is then the next state.
   */
  play(move: number, needsKey?: boolean): number;
  /** All on which the label of a move depends, apart from its action: what its `label` returns, or else its item. */
  nameOf(move: number): unknown;
  /** The current state or, straight after `play`, the one that it reached, as a new object. */
  copy(): State;
}
