import { type Codec, maskFor } from '../codec';
import { type Trace, UNCACHEABLE, UNKNOWN } from './trace';

/** Bits of a key that lie side by side, and go to the place `to` of an index. */
export interface BitRun {
  readonly word: number;
  readonly shift: number;
  readonly bits: number;
  readonly to: number;
}

/**
 * What one move, or the terminal test, does for each value of a few bits of the key: its window. The window takes in
 * digits as traces use them, up to `mostBits`. 1 byte an entry, 4 for each word of the key, and 8 for the cost.
 */
export class MoveTable {
  runs: BitRun[] = [];
  statuses = new Uint8Array(1).fill(UNKNOWN);
  /** The bits of the key that the move changes: `width` words an entry. */
  flips: Int32Array;
  costs = new Float64Array(1);
  /** Whether `layOut` would widen the window. */
  needsWiderWindow = false;
  private window: Int32Array;
  private wanted: Int32Array;
  private readonly traces: Trace[] = [];

  constructor(
    private readonly codec: Codec,
    private readonly mostBits: number,
  ) {
    this.window = this.wanted = new Int32Array(codec.width);
    this.flips = new Int32Array(codec.width);
  }

  indexOf(key: Int32Array): number {
    let index = 0;
    for (const { word, shift, bits, to } of this.runs) index |= ((key[word] >>> shift) & maskFor(bits)) << to;
    return index;
  }

  overlaps(other: MoveTable): boolean {
    return this.window.some((mask, word) => (mask & other.window[word]) !== 0);
  }

  add(trace: Trace): void {
    this.traces.push(trace);
    this.enter(trace);
    for (const digit of trace.digits) {
      const wider = this.withDigit(this.wanted, digit);
      // A run costs three instructions, so a gap of one bit is cheaper to take in.
      wider.set(wider.map((mask) => mask | ((mask << 1) & (mask >>> 1))));
      if (bitsIn(runsOf(wider)) > this.mostBits) return;
      this.needsWiderWindow ||= wider.some((mask, word) => mask !== this.wanted[word]);
      this.wanted = wider;
    }
  }

  /** Makes the window as wide as the traces so far want, in new arrays. */
  layOut(): void {
    if (!this.needsWiderWindow) return;
    this.needsWiderWindow = false;
    this.window = this.wanted;
    this.runs = runsOf(this.window);
    const size = 2 ** bitsIn(this.runs);
    // V8 may move a short array that has no buffer of its own, and so cannot write its address into the code.
    this.statuses = new Uint8Array(new ArrayBuffer(size)).fill(UNKNOWN);
    this.flips = new Int32Array(new ArrayBuffer(4 * size * this.codec.width));
    this.costs = new Float64Array(new ArrayBuffer(8 * size));
    for (const trace of this.traces) this.enter(trace);
  }

  /** Fills every entry that agrees with a trace on the digits that it used, up to the first outside the window. */
  private enter({ key, digits, status, next = key, cost = 0 }: Trace): void {
    let used: Int32Array = new Int32Array(key.length);
    let isCovered = true;
    for (const digit of digits) {
      const more = this.withDigit(used, digit);
      isCovered &&= more.every((mask, word) => (mask & ~this.window[word]) === 0);
      if (isCovered) used = more;
    }
    const free = (this.statuses.length - 1) & ~this.indexOf(used);
    const fixed = this.indexOf(key) & ~free;
    // Counts through the subsets of the free bits.
    for (let bits = free, isDone = false; !isDone; isDone = bits === 0, bits = (bits - 1) & free) {
      const index = fixed | bits;
      this.statuses[index] = isCovered ? status : UNCACHEABLE;
      this.costs[index] = cost;
      for (let word = 0; word < key.length; word++) this.flips[index * key.length + word] = key[word] ^ next[word];
    }
  }

  private withDigit(masks: Int32Array, digit: number): Int32Array {
    const { word, shift, bits } = this.codec.digits[digit];
    const more = masks.slice();
    more[word] |= maskFor(bits) << shift;
    return more;
  }
}

function runsOf(masks: Int32Array): BitRun[] {
  const runs: BitRun[] = [];
  masks.forEach((mask, word) => {
    for (let shift = 0; shift < 32; shift++) {
      let bits = 0;
      while (shift + bits < 32 && (mask >>> (shift + bits)) & 1) bits++;
      if (bits > 0) runs.push({ word, shift, bits, to: bitsIn(runs) });
      shift += bits;
    }
  });
  return runs;
}

function bitsIn(runs: readonly BitRun[]): number {
  return runs.reduce((sum, { bits }) => sum + bits, 0);
}
