import type { Rows } from '../../compile/successor-generator';
import { endingIn } from '../../compile/tags';
import type { Column, Memory } from './memory';
import { hashKey } from './nodes';

/** The bits of a key that give its place in a page. With none, each key has a page of its own. */
export interface PageLayout {
  readonly word: number;
  readonly shift: number;
  readonly bits: number;
}

/** The pages before it belong to no key. They hold the three endings, in the order of their codes. */
const FIRST_PAGE = 4;
const FIRST_DIRECTORY = 64;

/**
 * A value and a note for each key, laid out as a page table: a few bits of the key are its place in a page, and a hash
 * table of the other bits finds the page. The outcomes of one roll mostly differ in one field, so they share a page.
 * 12 bytes a slot, and key + 8 to 16 a page.
 */
export class ValuePages {
  /** By slot. NaN in a new one. Read `data` again after any lookup that may add a page. */
  readonly values: Column<Float64Array>;
  /** By slot. 0 in a new one. */
  readonly notes: Column<Int32Array>;
  private pages = FIRST_PAGE;
  private readonly pageKeys: Column<Int32Array>;
  /** Open addressing. An entry is a page, or 0. */
  private readonly directory: Column<Int32Array>;
  private mask = 0;
  private readonly word: number;
  private readonly shift: number;
  private readonly bits: number;
  /** The key of the page in hand. */
  private readonly key: Int32Array;

  constructor(
    memory: Memory,
    private readonly width: number,
    readonly layout: PageLayout,
    endings: ArrayLike<number>,
  ) {
    ({ word: this.word, shift: this.shift, bits: this.bits } = layout);
    this.key = new Int32Array(width);
    this.values = memory.floats();
    this.notes = memory.ints();
    this.pageKeys = memory.ints();
    this.directory = memory.ints();
    this.values.reserve(this.endSlot).set(endings);
    this.fillDirectory(FIRST_DIRECTORY);
  }

  get firstSlot(): number {
    return FIRST_PAGE << this.bits;
  }

  get endSlot(): number {
    return this.pages * (1 << this.bits);
  }

  /** The slot of the key at `keys[start]`, in a new page if need be. */
  slotOf(keys: Int32Array, start: number): number {
    const place = this.take(keys, start);
    return (this.pageInHand() << this.bits) + place;
  }

  /** The same, or -1 where that would take a new page. */
  find(keys: Int32Array, start: number): number {
    const place = this.take(keys, start);
    const page = this.directory.data[this.entryInHand()];
    return page === 0 ? -1 : (page << this.bits) + place;
  }

  /**
   * Gives `slots[row - first]` the slot that each row leads to. A row's key counts as the bits in which it differs from the
   * one at `base[start]`.
   */
  findRows({ keys, tags }: Rows, first: number, end: number, base: Int32Array, start: number, slots: Int32Array): void {
    const { width, word, shift, bits, key } = this;
    const placeMask = (1 << bits) - 1;
    const pageMask = ~(placeMask << shift);
    const baseWord = base[start + word];
    for (let row = first, at = Math.imul(first, width), page = 0; row < end; row++, at += width) {
      const ending = endingIn(tags[row]);
      if (ending !== 0) {
        slots[row - first] = ending - 1;
        continue;
      }
      const own = keys[at + word] ^ baseWord;
      let change = (own & pageMask) ^ key[word];
      for (let other = 0; width > 1 && other < width; other++) {
        if (other === word) continue;
        const next = keys[at + other] ^ base[start + other];
        change |= next ^ key[other];
        key[other] = next;
      }
      if (change !== 0 || page === 0) {
        key[word] = own & pageMask;
        page = this.pageInHand() << bits;
      }
      slots[row - first] = page + ((own >>> shift) & placeMask);
    }
  }

  /** Writes a slot's key at `keys[start]`. */
  readKey(slot: number, keys: Int32Array, start: number): void {
    const { width, bits } = this;
    const pageKeys = this.pageKeys.data;
    const from = Math.imul(slot >>> bits, width);
    keys[start] = pageKeys[from];
    for (let word = 1; word < width; word++) keys[start + word] = pageKeys[from + word];
    keys[start + this.word] |= (slot & ((1 << bits) - 1)) << this.shift;
  }

  release(): void {
    for (const column of [this.values, this.notes, this.pageKeys, this.directory]) column.release();
  }

  /** Takes the page of a key in hand, and returns the key's place there. */
  private take(keys: Int32Array, start: number): number {
    const { key, word, shift } = this;
    const placeMask = (1 << this.bits) - 1;
    for (let at = 0; at < this.width; at++) key[at] = keys[start + at];
    key[word] &= ~(placeMask << shift);
    return (keys[start + word] >>> shift) & placeMask;
  }

  private pageInHand(): number {
    return this.directory.data[this.entryInHand()] || this.addPage();
  }

  /** Where the directory holds the page in hand, or the empty entry where it belongs. */
  private entryInHand(): number {
    const { width, key, mask } = this;
    const directory = this.directory.data;
    const pageKeys = this.pageKeys.data;
    for (let entry = hashKey(key, 0, width) & mask; ; entry = (entry + 1) & mask) {
      const page = directory[entry];
      if (page === 0) return entry;
      const at = Math.imul(page, width);
      let difference = pageKeys[at] ^ key[0];
      for (let word = 1; word < width; word++) difference |= pageKeys[at + word] ^ key[word];
      if (difference === 0) return entry;
    }
  }

  private addPage(): number {
    const { pages: page, width, key, endSlot: first } = this;
    const end = first + (1 << this.bits);
    if (2 * page > this.mask) this.fillDirectory(2 * (this.mask + 1));
    const values = this.values.reserve(end);
    const notes = this.notes.reserve(end);
    const pageKeys = this.pageKeys.reserve((page + 1) * width);
    for (let slot = first; slot < end; slot++) {
      values[slot] = NaN;
      notes[slot] = 0;
    }
    for (let word = 0; word < width; word++) pageKeys[page * width + word] = key[word];
    this.directory.data[this.entryInHand()] = page;
    return this.pages++;
  }

  /** Rebuilds from the pages' keys, in place, so that two directories never exist at once. */
  private fillDirectory(entries: number): void {
    const { width } = this;
    const directory = this.directory.reserve(entries).fill(0, 0, entries);
    const pageKeys = this.pageKeys.data;
    const mask = entries - 1;
    for (let page = FIRST_PAGE; page < this.pages; page++) {
      let entry = hashKey(pageKeys, page, width) & mask;
      while (directory[entry] !== 0) entry = (entry + 1) & mask;
      directory[entry] = page;
    }
    this.mask = mask;
  }
}
