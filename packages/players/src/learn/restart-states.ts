import { digitIn } from '@turnwise/core/internal';
import type { Environment } from '../simulate/environment';

export const RESTART_STATES = 512;
/** Once this share of whole games succeeds, they teach enough by themselves. */
const ENOUGH = 0.3;
const MOST_RESTARTS = 0.7;
/** The games over which the share of successes is followed. */
const WINDOW = 100;

/**
 * States from which to practise while whole games seldom succeed, and so teach little. They come from games that
 * succeeded unexpectedly, so that one lucky win leads to many, and from those that took some field further than ever.
 */
export class RestartStates {
  private readonly keys: Int32Array;
  /** The turn of its game in which each was met, and that of the last one that was gone to. */
  private readonly turns = new Int32Array(RESTART_STATES);
  turn = 0;
  private count = 0;
  private successes = 0;
  /** For each digit of a key, the extremes at which games have ended. */
  private readonly least: Float64Array;
  private readonly most: Float64Array;

  constructor(private readonly env: Environment) {
    const { width, digits } = env.codec;
    this.keys = new Int32Array(RESTART_STATES * width);
    this.least = new Float64Array(digits.length).fill(Infinity);
    this.most = new Float64Array(digits.length).fill(-Infinity);
  }

  get areNeeded(): boolean {
    return this.successes < ENOUGH;
  }

  /** From 1 where whole games never succeed, to 0 where enough of them do. */
  get need(): number {
    return Math.max(0, 1 - this.successes / ENOUGH);
  }

  /** May go to a restart state, in place of the start. Returns whether it did. */
  maybeRestart(): boolean {
    const { random, codec } = this.env;
    if (this.count === 0 || random.fraction() >= MOST_RESTARTS * this.need) return false;
    const chosen = random.below(Math.min(this.count, RESTART_STATES));
    this.env.goTo(this.keys, chosen * codec.width);
    this.turn = this.turns[chosen];
    return true;
  }

  add(keys: Int32Array, at: number, turn: number): void {
    const { width } = this.env.codec;
    this.turns[this.count % RESTART_STATES] = turn;
    this.keys.set(keys.subarray(at, at + width), (this.count++ % RESTART_STATES) * width);
  }

  noteWholeGame(succeeded: boolean): void {
    this.successes += (Number(succeeded) - this.successes) / WINDOW;
  }

  /** Whether the current state, the last of its game, takes a field further than any before it. */
  breaksRecord(): boolean {
    const { codec, here } = this.env;
    let isRecord = false;
    codec.digits.forEach((digit, at) => {
      const value = digitIn(here, 0, digit);
      isRecord ||= value < this.least[at] || value > this.most[at];
      this.least[at] = Math.min(this.least[at], value);
      this.most[at] = Math.max(this.most[at], value);
    });
    return isRecord;
  }
}
