import { type Codec, maskFor } from '../../compile/codec';
import type { Clock } from '../clock';
import type { Column, Memory } from './memory';
import { copyKey, mix, type Nodes } from './nodes';

/** The bits of a key that give its place in a page. */
export interface PageLayout {
  readonly word: number;
  readonly shift: number;
  readonly bits: number;
}

const PAGE_BITS = [3, 4, 5, 6, 7];
const SAMPLES = 24;
/** A larger page must hold so many times more keys. */
const LEAST_GAIN = 1.2;
const FIRST_DIRECTORY = 64;

/**
 * Finds the id stored under a key, as a page table does: a few bits of the key are its place in a page of ids, and a hash
 * table of the other bits finds the page. The outcomes of one roll mostly differ in one field, so they share a page.
 * 4 to 12 bytes a key, and up to 24 MB more.
 */
export class PagedIndex {
  /** An id plus 1, or 0. Page 0 stays empty, and stands for every page that does not exist. */
  private readonly slots: Column<Int32Array>;
  /** Open addressing. An entry is a page's first slot, or 0, and then its key. */
  private directory: Column<Int32Array>;
  private mask = FIRST_DIRECTORY - 1;
  private pages = 1;
  private readonly word: number;
  private readonly shift: number;
  private readonly bits: number;
  /** By word: the bits that name the page. */
  private readonly pageMasks: Int32Array;
  private readonly key: Int32Array;

  constructor(
    private readonly memory: Memory,
    private readonly width: number,
    { word, shift, bits }: PageLayout,
  ) {
    this.word = word;
    this.shift = shift;
    this.bits = bits;
    this.pageMasks = new Int32Array(width).fill(-1);
    this.pageMasks[word] = ~(maskFor(bits) << shift);
    this.key = new Int32Array(width);
    this.slots = memory.ints();
    this.slots.reserve(1 << bits).fill(0, 0, 1 << bits);
    this.directory = this.emptyDirectory(FIRST_DIRECTORY);
  }

  /** Whether so many keys leave the pages too empty. */
  isSparse(keys: number): boolean {
    return this.pages << this.bits > 1.5 * slotsFor(keys) + 2 ** 16;
  }

  /** Nothing needs preparing. */
  prepare(): void {}

  /** Gives each row the id of its key, or -1. */
  guessIds(source: Int32Array, count: number, ids: Int32Array): void {
    const { width, word, shift } = this;
    const slots = this.slots.data;
    const pageMask = this.pageMasks[word];
    const placeMask = (1 << this.bits) - 1;
    for (let row = 0, at = 0, page = 0; row < count; row++, at += width) {
      const key = source[at + word];
      let change = 1;
      if (row > 0) {
        change = (key ^ source[at - width + word]) & pageMask;
        for (let other = 0; width > 1 && other < width; other++)
          if (other !== word) change |= source[at + other] ^ source[at - width + other];
      }
      if (change !== 0) page = this.directory.data[this.entryOf(source, at)];
      ids[row] = page + ((key >>> shift) & placeMask);
    }
    // A loop of its own takes no branch, so the cache misses overlap.
    for (let row = 0; row < count; row++) ids[row] = slots[ids[row]] - 1;
  }

  /** The same for the keys that differ from the one at `keys[start]` by some rows of `flips`. `ids` counts from `first`. */
  findFlipped(keys: Int32Array, start: number, flips: Int32Array, first: number, end: number, ids: Int32Array): void {
    const { width, word, shift, key } = this;
    const slots = this.slots.data;
    const pageMask = this.pageMasks[word];
    const placeMask = (1 << this.bits) - 1;
    const parent = keys[start + word];
    for (let row = first, at = Math.imul(first, width), page = 0, last = 0; row < end; row++, at += width) {
      const flip = flips[at + word];
      let change = row === first ? 1 : (flip ^ last) & pageMask;
      for (let other = 0; width > 1 && change === 0 && other < width; other++)
        if (other !== word) change = flips[at + other] ^ flips[at - width + other];
      if (change !== 0) {
        for (let part = 0; part < width; part++) key[part] = keys[start + part] ^ flips[at + part];
        page = this.directory.data[this.entryOf(key, 0)];
      }
      last = flip;
      ids[row - first] = slots[page + (((parent ^ flip) >>> shift) & placeMask)] - 1;
    }
  }

  /** The slot of a row's key, in a new page if need be. */
  slotOf(source: Int32Array, row: number): number {
    const at = row * this.width;
    return (this.directory.data[this.entryOf(source, at)] || this.addPage(source, at)) + this.placeOf(source, at);
  }

  /** The id in a slot, or -1. */
  idIn(slot: number): number {
    return this.slots.data[slot] - 1;
  }

  put(slot: number, _row: number, id: number): void {
    this.slots.data[slot] = id + 1;
  }

  find(key: Int32Array): number {
    return this.idIn(this.directory.data[this.entryOf(key, 0)] + this.placeOf(key, 0));
  }

  release(): void {
    this.slots.release();
    this.directory.release();
  }

  private placeOf(source: Int32Array, at: number): number {
    return (source[at + this.word] >>> this.shift) & ((1 << this.bits) - 1);
  }

  /** Where the directory holds the page of the key at `source[at]`, or the empty entry where it belongs. */
  private entryOf(source: Int32Array, at: number): number {
    const { width, pageMasks, mask } = this;
    const directory = this.directory.data;
    const first = source[at] & pageMasks[0];
    let hash = mix(first);
    for (let word = 1; word < width; word++) hash = mix(hash ^ (source[at + word] & pageMasks[word]));
    for (let position = mix(hash) & mask; ; position = (position + 1) & mask) {
      const entry = Math.imul(position, width + 1);
      let difference = directory[entry + 1] ^ first;
      for (let word = 1; word < width; word++)
        difference |= directory[entry + 1 + word] ^ (source[at + word] & pageMasks[word]);
      if (difference === 0 || directory[entry] === 0) return entry;
    }
  }

  private addPage(source: Int32Array, at: number): number {
    if (2 * this.pages > this.mask) this.growDirectory();
    const page = this.pages * 2 ** this.bits;
    const end = page + (1 << this.bits);
    this.slots.reserve(end).fill(0, page, end);
    this.pages++;
    this.enter(source, at, page);
    return page;
  }

  private enter(source: Int32Array, at: number, page: number): void {
    const entry = this.entryOf(source, at);
    const directory = this.directory.data;
    directory[entry] = page;
    for (let word = 0; word < this.width; word++)
      directory[entry + 1 + word] = source[at + word] & this.pageMasks[word];
  }

  private growDirectory(): void {
    const old = this.directory;
    const entries = this.mask + 1;
    this.directory = this.emptyDirectory(2 * entries);
    this.mask = 2 * entries - 1;
    for (let entry = 0; entry < entries * (this.width + 1); entry += this.width + 1)
      if (old.data[entry] !== 0) this.enter(old.data, entry + 1, old.data[entry]);
    old.release();
  }

  private emptyDirectory(entries: number): Column<Int32Array> {
    const directory = this.memory.ints();
    directory.reserve(entries * (this.width + 1)).fill(0, 0, entries * (this.width + 1));
    return directory;
  }
}

/** The layout that puts the most of these keys in a page, judged by the pages of a few. Undefined if all are too sparse. */
export function bestPageLayout(codec: Codec, nodes: Nodes, has: (key: Int32Array) => boolean): PageLayout | undefined {
  const key = new Int32Array(codec.width);
  let best: PageLayout | undefined;
  let fewestPages = 1 / 4;
  const widest = codec.digits.filter((digit) => digit.bits >= PAGE_BITS[0]).sort((a, b) => b.bits - a.bits);
  for (const { word, shift } of widest.slice(0, 4)) {
    for (const bits of PAGE_BITS.filter((size) => shift + size <= 32)) {
      let pagesPerKey = 0;
      for (let sample = 0; sample < SAMPLES; sample++) {
        copyKey(nodes.keys.data, Math.floor((nodes.size * (sample + 0.5)) / SAMPLES), key, 0, codec.width);
        let neighbours = 0;
        for (let place = 0; place < 2 ** bits; place++) {
          key[word] = (key[word] & ~(maskFor(bits) << shift)) | (place << shift);
          if (has(key)) neighbours++;
        }
        pagesPerKey += 1 / neighbours / SAMPLES;
      }
      // A page's entries in the directory count as slots too.
      const slots = nodes.size * pagesPerKey * (2 ** bits + 3 * (codec.width + 1));
      if (slots > slotsFor(nodes.size) || LEAST_GAIN * pagesPerKey > fewestPages) continue;
      fewestPages = pagesPerKey;
      best = { word, shift, bits };
    }
  }
  return best;
}

/** The slots that pages may take. They fill up as a search goes on, so a small one is allowed more. */
function slotsFor(keys: number): number {
  return Math.min(8 * keys, 2 * keys + 2 ** 22);
}

/** An index of all these keys. */
export function pagedIndexOf(nodes: Nodes, layout: PageLayout, memory: Memory, clock: Clock): PagedIndex {
  const index = new PagedIndex(memory, nodes.width, layout);
  for (let id = 0; id < nodes.size; id++) {
    index.put(index.slotOf(nodes.keys.data, id), id, id);
    clock.tickQuickly(1);
  }
  return index;
}
