import type { Search } from '../../search';
import { KeyIndex } from '../../stores/key-index';
import type { Column, Memory } from '../../stores/memory';
import { copyKey } from '../../stores/nodes';
import type { Dominance } from './dominance';
import type { Candidates } from './sieve';

/** Up to this many bits, every possible group gets a place from the start. */
const DIRECT_BITS = 14;

/** Gives each group of comparable states a place for the head of its list. A new place holds 0. */
export interface Groups {
  readonly heads: Column<Int32Array>;
  /** Call before each batch of `placeOf`. */
  prepare(transitions: Candidates): void;
  placeOf(keys: Int32Array, row: number): number;
}

export function groupsFor(search: Search, memory: Memory, dominance: Dominance): Groups {
  return dominance.groupBits <= DIRECT_BITS
    ? new DirectGroups(memory, dominance)
    : new IndexedGroups(search, memory, dominance);
}

/** A group's key is its place. */
class DirectGroups implements Groups {
  readonly heads: Column<Int32Array>;
  private readonly mask: number;
  private readonly shift: number;

  constructor(memory: Memory, dominance: Dominance) {
    this.heads = memory.ints();
    this.mask = dominance.groupMask(0);
    this.shift = dominance.groupShift;
    const places = (this.mask >>> this.shift) + 1;
    this.heads.reserve(places).fill(0, 0, places);
  }

  prepare(): void {}

  placeOf(keys: Int32Array, row: number): number {
    return (keys[row] & this.mask) >>> this.shift;
  }
}

/** Groups are numbered as they are met. Key + 16 bytes each. */
class IndexedGroups implements Groups {
  readonly heads: Column<Int32Array>;
  private readonly width: number;
  private readonly groupKeys: Column<Int32Array>;
  /** The group keys of the batch in hand. */
  private readonly rowGroups: Column<Int32Array>;
  private readonly index: KeyIndex;
  private count = 0;

  constructor(
    { problem: { codec }, budget: { clock } }: Search,
    memory: Memory,
    private readonly dominance: Dominance,
  ) {
    this.width = codec.width;
    this.heads = memory.ints();
    this.groupKeys = memory.ints();
    this.rowGroups = memory.ints();
    this.index = new KeyIndex(memory, clock, this.groupKeys, codec.width, dominance.groupBits);
  }

  prepare({ keys, count }: Candidates): void {
    const { width, dominance } = this;
    const rowGroups = this.rowGroups.reserve(count * width);
    for (let word = 0; word < width; word++) {
      const mask = dominance.groupMask(word);
      for (let at = word; at < count * width; at += width) rowGroups[at] = (keys[at] & mask) >>> dominance.groupShift;
    }
    this.index.prepare(rowGroups, count, this.count);
    this.groupKeys.reserve((this.count + count) * width);
    this.heads.reserve(this.count + count);
  }

  placeOf(_keys: Int32Array, row: number): number {
    const { index } = this;
    const slot = index.slotOf(this.rowGroups.data, row);
    const known = index.idIn(slot);
    if (known >= 0) return known;
    const group = this.count++;
    copyKey(this.rowGroups.data, row, this.groupKeys.data, group, this.width);
    index.put(slot, row, group);
    this.heads.data[group] = 0;
    return group;
  }
}
