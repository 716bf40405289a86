import { bitsFor, maskFor } from '../../compile/codec';
import type { Clock } from '../clock';
import type { Column, Memory } from './memory';
import { hashKey, sameKey } from './nodes';
import { prefetch, prefetchThrough } from './prefetch';

const FIRST_SLOT_BITS = 8;
const MAX_LOAD = 0.7;
const REINSERT_BATCH = 256;
const CLEAR_BATCH = 2 ** 18;

/** Zeroes a table of any size without overrunning the time limit. */
export function clearTable(table: Int32Array, length: number, clock: Clock): void {
  for (let from = 0; from < length; from += CLEAR_BATCH) {
    if (from > 0) clock.tickQuickly(CLEAR_BATCH);
    table.fill(0, from, Math.min(length, from + CLEAR_BATCH));
  }
}

/**
 * Finds the newest id stored under a key. Open addressing with 4-byte slots, so 6 to 12 bytes a key. A slot holds an
 * id plus 1 in its low bits and part of the hash in the rest, which saves reading most keys that do not match;
 * identity is always the whole key. Once the table would cover a quarter of the key space, a key is its own slot.
 */
export class KeyIndex {
  private readonly slots: Column<Int32Array>;
  private readonly hashes: Column<Int32Array>;
  private direct = false;
  /** Selects a slot from a hash, and an id from a slot. */
  private mask = 0;
  /** How many ids fit before the table must grow. */
  private room = 0;

  constructor(
    private readonly memory: Memory,
    private readonly clock: Clock,
    private readonly keys: Column<Int32Array>,
    private readonly width: number,
    private readonly keyBits: number,
  ) {
    this.slots = memory.ints();
    this.hashes = memory.ints();
  }

  /** Call before looking up a batch of `count` keys, with the number of ids so far. */
  prepare(source: Int32Array, count: number, ids: number): void {
    if (this.direct === true && this.room > 0) return;
    if (ids + count > this.room) this.grow(ids, ids + count);
    if (this.direct === false) this.hashAhead(source, 0, count);
  }

  /** After `prepare`: fetches the key and the value of the id that each row is likely to find, all at once. */
  fetchMatches(source: Int32Array, count: number, values: Float64Array): void {
    const { direct, mask, width } = this;
    const places = direct ? source : this.hashes.data;
    prefetchThrough(this.slots.data, mask, places, count, direct ? 0 : width, this.keys.data, values);
  }

  /**
   * After `prepare`: gives each row the id of its key if that is in its first slot, and otherwise -1. It takes no branch on
   * what it finds, so the cache misses of many rows overlap.
   */
  guessIds(source: Int32Array, count: number, ids: Int32Array): void {
    const { mask, width } = this;
    const slots = this.slots.data;
    if (this.direct === true) {
      // A row that ends the game holds any bits in place of a key.
      const keyMask = maskFor(this.keyBits);
      for (let row = 0; row < count; row++) ids[row] = slots[source[row] & keyMask] - 1;
      return;
    }
    const hashes = this.hashes.data;
    const keys = this.keys.data;
    for (let row = 0; row < count; row++) {
      const entry = slots[hashes[row] & mask];
      // An entry that is empty, or has another hash, reads id 0.
      const mayMatch = (0 - (+(entry !== 0) & +(((entry ^ hashes[row]) & ~mask) === 0))) | 0;
      const id = ((entry & mask) - 1) & mayMatch;
      const at = Math.imul(id, width);
      const from = Math.imul(row, width);
      let difference = ~mayMatch | (keys[at] ^ source[from]) | (keys[at + width - 1] ^ source[from + width - 1]);
      for (let word = 1; word < width - 1; word++) difference |= keys[at + word] ^ source[from + word];
      ids[row] = id | ((difference | (0 - difference)) >> 31);
    }
  }

  /** The slot that holds a prepared row's key, or the empty one where it belongs. */
  slotOf(source: Int32Array, row: number): number {
    return this.direct === true ? source[row] : this.probe(source, row, this.hashes.data[row]);
  }

  /** The id in a slot, or -1. */
  idIn(slot: number): number {
    return (this.slots.data[slot] & this.mask) - 1;
  }

  put(slot: number, row: number, id: number): void {
    this.slots.data[slot] = this.direct === true ? id + 1 : (this.hashes.data[row] & ~this.mask) | (id + 1);
  }

  /** The id of one key among so many, or -1. It needs no `prepare`. */
  find(key: Int32Array, ids: number): number {
    if (ids === 0) return -1;
    if (this.room === 0) this.grow(ids, ids);
    return this.idIn(this.direct === true ? key[0] : this.probe(key, 0, hashKey(key, 0, this.width)));
  }

  /** Forgets every key. */
  clear(): void {
    this.room = 0;
  }

  release(): void {
    this.slots.release();
  }

  private probe(source: Int32Array, row: number, hash: number): number {
    const { mask, width } = this;
    const slots = this.slots.data;
    let slot = hash & mask;
    for (let entry = slots[slot]; entry !== 0; entry = slots[slot]) {
      if (((entry ^ hash) & ~mask) === 0 && sameKey(source, row, this.keys.data, (entry & mask) - 1, width)) break;
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private hashAhead(source: Int32Array, first: number, count: number): void {
    const hashes = this.hashes.reserve(count + 8);
    for (let row = 0; row < count; row++) hashes[row] = hashKey(source, first + row, this.width);
    prefetch(this.slots.data, this.mask, hashes, count);
  }

  /** Rebuilds from the keys, in place, so that two tables never exist at once. */
  private grow(ids: number, needed: number): void {
    const slotBits = Math.max(FIRST_SLOT_BITS, bitsFor(needed / MAX_LOAD + 1));
    const { directKeyBits } = this.memory.ledger.thresholds;
    const direct = this.keyBits <= Math.min(30, Math.max(directKeyBits, slotBits + 2));
    const length = (1 << (direct ? this.keyBits : slotBits)) >>> 0;
    this.slots.reserve(length);
    // A limit may cut the rebuilding short, and the next use then starts it again.
    this.room = 0;
    clearTable(this.slots.data, length, this.clock);
    this.direct = direct;
    this.mask = direct ? -1 : (length - 1) | 0;
    // Newest first: a key that was stored again is then found under its latest id.
    for (let end = ids; end > 0; end -= REINSERT_BATCH) this.reinsert(Math.max(0, end - REINSERT_BATCH), end);
    this.room = Math.floor(length * MAX_LOAD) + (direct ? 1 : 0);
  }

  private reinsert(first: number, end: number): void {
    const { mask } = this;
    const slots = this.slots.data;
    const keys = this.keys.data;
    this.clock.tickQuickly(end - first);
    if (this.direct) {
      for (let id = end - 1; id >= first; id--) slots[keys[id]] ||= id + 1;
      return;
    }
    this.hashAhead(keys, first, end - first);
    const hashes = this.hashes.data;
    for (let id = end - 1; id >= first; id--) {
      const hash = hashes[id - first];
      let slot = hash & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = (hash & ~mask) | (id + 1);
    }
  }
}
