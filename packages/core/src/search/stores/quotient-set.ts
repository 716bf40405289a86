import type { Clock } from '../clock';
import { clearTable } from './key-index';
import type { Column, Memory } from './memory';
import { mix } from './nodes';
import { prefetch } from './prefetch';

/** No key lies this far from its home slot. */
const REACH_BITS = 10;
const MAX_LOAD = 0.7;
const BATCH = 512;

/**
 * A compact hash set by quotienting (Cleary 1984): two-word keys of up to 48 bits in 4-byte slots, so 6 to 12 bytes
 * a key. A look-up reads one cache line, where a `KeyIndex` must also read the stored key.
 *
 * A key is scrambled reversibly. Its low word goes into a slot, and its high bits choose the slot's region. Two keys
 * that leave the same word therefore have homes further apart than any key strays, so a match is the whole key.
 */
export class QuotientSet {
  private readonly slots: Column<Int32Array>;
  /** For each key of the batch: its home slot and its word. */
  private readonly homes: Column<Int32Array>;
  private readonly words: Column<Int32Array>;
  private readonly outliers = new Set<number>();
  private slotBits = 0;

  static holds(keyBits: number): boolean {
    return keyBits > 32 && keyBits <= 48;
  }

  /** How many keys a set must hold before its table has enough slots for keys this wide. */
  static leastSize(keyBits: number): number {
    return 2 ** (Math.max(keyBits - 32 + REACH_BITS, 17) - 1);
  }

  constructor(
    memory: Memory,
    private readonly clock: Clock,
    private readonly keys: Column<Int32Array>,
    private readonly keyBits: number,
  ) {
    this.slots = memory.ints();
    this.homes = memory.ints();
    this.words = memory.ints();
  }

  /** Call before a batch of `add`, with the number of keys so far. */
  prepare(source: Int32Array, count: number, size: number): void {
    if (size + count > (1 << this.slotBits) * MAX_LOAD) this.rebuild(size, size + count);
    this.lookAhead(source, 0, count);
  }

  /** Adds a prepared row. Returns whether it is new. */
  add(row: number): boolean {
    const slots = this.slots.data;
    const mask = (1 << this.slotBits) - 1;
    const home = this.homes.data[row];
    const word = this.words.data[row];
    for (let step = 0; word !== 0 && step < 1 << REACH_BITS; step++) {
      const entry = slots[(home + step) & mask];
      if (entry === word) return false;
      if (entry !== 0) continue;
      slots[(home + step) & mask] = word;
      return true;
    }
    // The word is 0, which in a slot means empty, or the neighbourhood is full. Both are rare enough for a plain set.
    const whole = (home >>> (this.slotBits - (this.keyBits - 32))) * 2 ** 32 + (word >>> 0);
    return this.outliers.size < this.outliers.add(whole).size;
  }

  private lookAhead(source: Int32Array, first: number, count: number): void {
    const homes = this.homes.reserve(count + 8);
    const words = this.words.reserve(count);
    const highBits = this.keyBits - 32;
    const regionBits = this.slotBits - highBits;
    for (let row = 0; row < count; row++) {
      const high = source[2 * (first + row) + 1];
      const word = mix(mix(source[2 * (first + row)]) ^ mix(high));
      homes[row] = (((high ^ word) & ~(-1 << highBits)) << regionBits) | (word >>> (32 - regionBits));
      words[row] = word;
    }
    prefetch(this.slots.data, (1 << this.slotBits) - 1, homes, count);
  }

  private rebuild(size: number, needed: number): void {
    const slotBits = Math.max(Math.ceil(Math.log2(needed / MAX_LOAD)), this.keyBits - 32 + REACH_BITS);
    clearTable(this.slots.reserve(2 ** slotBits), 2 ** slotBits, this.clock);
    this.slotBits = slotBits;
    this.outliers.clear();
    for (let first = 0; first < size; first += BATCH) {
      const count = Math.min(BATCH, size - first);
      this.clock.tickQuickly(count);
      this.lookAhead(this.keys.data, first, count);
      for (let row = 0; row < count; row++) this.add(row);
    }
  }
}
