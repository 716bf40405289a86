import type { Ending, State } from '../spec/game-spec';
import type { Rules } from '../spec/rules';
import type { Codec } from './codec';
import type { Stages } from './stages';
import { ENDINGS } from './tags';

/** What a search wants to know about each move. */
export interface Wants {
  /**
   * - `'paths'`: unfinished states. A win goes to `Transitions.win`, and other endings are dropped.
   * - `'values'`: every outcome, with its move, probability and loss. Finished states have no key.
   * - `'states'`: every outcome, and finished states have keys too. They have no moves.
   */
  readonly mode: 'paths' | 'values' | 'states';
  readonly bound: boolean;
  /** Only under `'values'`. */
  readonly guarantee?: boolean;
  /** Only under `'values'`, and without dice: each move's `cost`, beside its loss. */
  readonly prices?: boolean;
  readonly canonical: boolean;
}

/** Whose choice is due. `CHANCE` is a chance node: before the first choice, and between the steps of a move. */
export const PLAYER = 0;
/** The opponent's choice is due. */
export const OPPONENT = 1;
export const CHANCE = 2;
/** A `versus` is due. The moves are its pairs of items, row by row. */
export const BOTH = 3;

/**
 * A batch of transitions, stored by columns: one row for each outcome. Filling a batch first and looking it up
 * afterwards keeps both loops tight, and lets the processor wait for many cache misses at once.
 */
export interface Transitions {
  count: number;
  readonly capacity: number;
  /** `width` words a row. */
  readonly keys: Int32Array;
  readonly parents: Int32Array;
  /** Under `'paths'`, the move's cost, where costs differ. Under `'values'`, its loss. */
  readonly costs: Float64Array;
  /** Under `'values'`, if there is chance. */
  readonly probabilities: Float64Array;
  /** If they are wanted. That is never with dice, so this is the same array as `probabilities`. */
  readonly prices: Float64Array;
  /** For an unfinished state, the hints that are wanted, as losses. */
  readonly bounds: Float64Array;
  readonly guarantees: Float64Array;
  /** Outside `'paths'`: the move and the ending. Read them through `tags.ts`. */
  readonly tags: Int32Array;
  /** Under `'values'`: whose choice was due in the last node. */
  mover: number;
  /** Where that is `BOTH`: how many items the opponent has. */
  columns: number;
  /** Under `'values'`: both of those for each node that was run, from place 0 up, as `columns * 4 + mover`. */
  readonly movers: Int32Array;
  /** Under `'values'`, with dice: a bit for each of the first actions that the generator is to leave out. */
  skipped: number;
  /** What happened in the batch: see `actionBit`, `endingBit` and `RETURNED_OBJECT`. */
  used: number;
  /** Under `'paths'`: the node from which a move wins, or -1, and the least cost of such a move. */
  winner: number;
  winCost: number;
  /** Under `'states'`: takes a finished state that does not fit its fields. */
  overflow(state: State): void;
}

/** The columns of outcomes that give a move its value. */
export type Rows = Pick<Transitions, 'keys' | 'tags' | 'probabilities' | 'costs'>;

/** All that a generator is built for. */
export interface Job {
  readonly rules: Rules;
  readonly codec: Codec;
  readonly wants: Wants;
  /** Only under `'values'`. With them, a row may stop between two steps, and running its node plays the rest. */
  readonly stages?: Stages;
  /** A generator may hold on to the columns, so it must be built again when they are replaced. */
  readonly out: Transitions;
  readonly tracer?: Tracer;
}

/** Watches the state of a generator, which hides from it the packing and the unpacking. */
export interface Tracer {
  hide(isUnpacking: boolean): void;
  show(state: State): void;
}

/**
 * Runs every move of the nodes from `from` up to `to`, and replaces the rows of `out`, past any that are kept, with
 * the results. It stops early after a node that wins, or once `out` is well filled, and returns the first node that it
 * did not run, or -1 if `out` is too small. If a rule goes wrong it throws with no useful message, and `inspectState`
 * then finds the cause.
 */
export type SuccessorGenerator = (keys: Int32Array, from: number, to: number, keptRows?: number) => number;

/** Further actions share these bits, so that all of `Transitions.used` makes a small integer. */
export const OWN_BITS = 26;

export function actionBit(position: number): number {
  return 1 << (position % OWN_BITS);
}

export function endingBit(ending: Ending): number {
  return 1 << (OWN_BITS - 1 + ENDINGS.indexOf(ending));
}

/** A step returned an object, which may be a new state. */
export const RETURNED_OBJECT = 1 << 29;

/** A generator starts no new node past this many rows, so that a batch stays in the processor's cache. */
export const BATCH_ROWS = 512;
/** Nor is it given more nodes than this. */
export const BATCH_NODES = 256;
