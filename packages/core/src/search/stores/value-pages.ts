import type { Codec } from '../../compile/codec';
import { specialise } from '../../compile/evaluate';
import type { Column, Memory } from './memory';
import { hashKey, mix } from './nodes';

/** The bits of a key that give its place in a page. With none, each key has a page of its own. */
export interface PageLayout {
  readonly word: number;
  readonly shift: number;
  readonly bits: number;
}

/**
 * Gives a key's page, or the complement of the empty entry of the directory where it belongs. The key differs from the one at
 * `base[start]` in the bits at `flips[at]`.
 */
type LookUp = (flips: Int32Array, at: number, base: Int32Array, start: number) => number;

/** The pages before it belong to no key. They hold the three endings, in the order of their codes. */
const FIRST_PAGE = 4;
const FIRST_DIRECTORY = 64;

/**
 * A value and a note for each key, laid out as a page table: a few bits of the key are its place in a page, and a directory
 * of the other bits finds the page. The outcomes of one roll mostly differ in one field, so they share a page.
 * 12 bytes a slot, and key + 8 to 16 a page.
 */
export class ValuePages {
  /** By slot, and NaN in a new one. */
  values: Float64Array;
  /** By slot, and 0 in a new one. */
  notes: Int32Array;
  /** By page: its keys, with 0 for their place. */
  pageKeys: Int32Array;
  /** An entry is a page, or 0. If it `isDirect`, a page's key is its entry. Otherwise it uses open addressing. */
  directory: Int32Array;
  readonly isDirect: boolean;
  mask = 0;
  /** It is made anew whenever one of the four arrays is replaced. */
  lookUp: LookUp;
  readonly width: number;
  /** The bits of the layout's word that name the page. */
  readonly pageMask: number;
  readonly noKey: Int32Array;
  private pages = FIRST_PAGE;
  private readonly valueColumn: Column<Float64Array>;
  private readonly noteColumn: Column<Int32Array>;
  private readonly keyColumn: Column<Int32Array>;
  private readonly directoryColumn: Column<Int32Array>;

  constructor(
    memory: Memory,
    codec: Codec,
    readonly layout: PageLayout,
    endings: ArrayLike<number>,
  ) {
    const { ledger } = memory;
    const length = ledger.thresholds.memoSpace;
    const allPages = 2 ** Math.max(0, codec.bits - layout.bits);
    this.width = codec.width;
    this.pageMask = ~(((1 << layout.bits) - 1) << layout.shift);
    this.noKey = new Int32Array(codec.width);
    this.isDirect = codec.width === 1 && allPages <= Math.min(length / 32, ledger.free / 64);
    this.valueColumn = memory.floats().spread(length);
    this.noteColumn = memory.ints().spread(length);
    this.keyColumn = memory.ints().spread(length);
    this.directoryColumn = memory.ints().spread(length);
    this.values = this.valueColumn.reserve(this.endSlot);
    this.values.set(endings);
    this.notes = this.noteColumn.data;
    this.pageKeys = this.keyColumn.data;
    this.directory = this.emptyDirectory(this.isDirect ? allPages : FIRST_DIRECTORY);
    this.lookUp = specialise(lookUpIn, { pages: this, mix });
  }

  get firstSlot(): number {
    return FIRST_PAGE << this.layout.bits;
  }

  get endSlot(): number {
    return this.pages * (1 << this.layout.bits);
  }

  /** The slot of the key at `keys[at]`, in a new page if need be. */
  slotOf(keys: Int32Array, at: number): number {
    const page = this.lookUp(keys, at, this.noKey, 0);
    return this.slotIn(page < 0 ? this.addPage(~page, keys, at, this.noKey, 0) : page, keys, at);
  }

  /** The same, or -1 where that would take a new page. */
  find(keys: Int32Array, at: number): number {
    const page = this.lookUp(keys, at, this.noKey, 0);
    return page < 0 ? -1 : this.slotIn(page, keys, at);
  }

  /** Writes a slot's key at `keys[start]`. */
  readKey(slot: number, keys: Int32Array, start: number): void {
    const { width, pageKeys } = this;
    const { word, shift, bits } = this.layout;
    for (let at = 0; at < width; at++) keys[start + at] = pageKeys[Math.imul(slot >>> bits, width) + at];
    keys[start + word] |= (slot << shift) & ~this.pageMask;
  }

  /** Adds the page that `lookUp` has not found, at this entry of the directory. */
  addPage(entry: number, flips: Int32Array, at: number, base: Int32Array, start: number): number {
    const { pages: page, width, layout, endSlot: first } = this;
    const end = first + (1 << layout.bits);
    const isFull = this.isDirect === false && 2 * page > this.mask;
    try {
      this.valueColumn.reserve(end);
      this.noteColumn.reserve(end);
      this.keyColumn.reserve((page + 1) * width);
      if (isFull) this.emptyDirectory(2 * (this.mask + 1));
    } finally {
      this.followColumns();
    }
    const { values, notes, pageKeys, directory } = this;
    for (let slot = first; slot < end; slot++) {
      values[slot] = NaN;
      notes[slot] = 0;
    }
    for (let word = 0; word < width; word++) pageKeys[page * width + word] = flips[at + word] ^ base[start + word];
    pageKeys[page * width + layout.word] &= this.pageMask;
    this.pages++;
    if (isFull) this.enterAllPages();
    else directory[entry] = page;
    return page;
  }

  release(): void {
    for (const column of [this.valueColumn, this.noteColumn, this.keyColumn, this.directoryColumn]) column.release();
  }

  private followColumns(): void {
    const [values, notes] = [this.valueColumn.data, this.noteColumn.data];
    const [pageKeys, directory] = [this.keyColumn.data, this.directoryColumn.data];
    if (values === this.values && notes === this.notes && pageKeys === this.pageKeys && directory === this.directory)
      return;
    Object.assign(this, { values, notes, pageKeys, directory });
    this.lookUp = specialise(lookUpIn, { pages: this, mix });
  }

  private slotIn(page: number, keys: Int32Array, at: number): number {
    const { word, shift, bits } = this.layout;
    return (page << bits) + ((keys[at + word] & ~this.pageMask) >>> shift);
  }

  /** It grows in place, so that two directories never exist at once. */
  private emptyDirectory(entries: number): Int32Array {
    const directory = this.directoryColumn.reserve(entries).fill(0, 0, entries);
    this.mask = entries - 1;
    return directory;
  }

  private enterAllPages(): void {
    const { width, pageKeys, directory, mask } = this;
    for (let page = FIRST_PAGE; page < this.pages; page++) {
      let entry = hashKey(pageKeys, page, width) & mask;
      while (directory[entry] !== 0) entry = (entry + 1) & mask;
      directory[entry] = page;
    }
  }
}

/** For `specialise`. Its hash is `hashKey`. */
function lookUpIn(parts: { pages: ValuePages; mix: typeof mix }): LookUp {
  const { pages, mix } = parts;
  const { width, pageMask, directory, pageKeys, isDirect } = pages;
  const { word, shift, bits } = pages.layout;
  const below = ~(-1 << shift);
  return (flips, at, base, start) => {
    const first = (flips[at] ^ base[start]) & (word === 0 ? pageMask : -1);
    if (isDirect) {
      const entry = (first & below) | ((first >>> bits) & ~below);
      return directory[entry] || ~entry;
    }
    let hash = mix(first);
    for (let next = 1; next < width; next++)
      hash = mix(hash ^ ((flips[at + next] ^ base[start + next]) & (word === next ? pageMask : -1)));
    for (let entry = mix(hash) & pages.mask; ; entry = (entry + 1) & pages.mask) {
      const page = directory[entry];
      if (page === 0) return ~entry;
      const held = Math.imul(page, width);
      let difference = pageKeys[held] ^ first;
      for (let next = 1; next < width; next++)
        difference |=
          pageKeys[held + next] ^ ((flips[at + next] ^ base[start + next]) & (word === next ? pageMask : -1));
      if (difference === 0) return page;
    }
  };
}
