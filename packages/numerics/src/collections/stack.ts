import type { Allocator, GrowableArray } from './allocator';

/** A stack of 32-bit integers, such as node ids. 4 bytes an entry. */
export class Stack {
  /** The number of entries. Lower it to drop several at once. */
  size = 0;
  private readonly entries: GrowableArray<Int32Array>;

  constructor(memory: Allocator) {
    this.entries = memory.ints();
  }

  /** Adds an entry on top. */
  push(entry: number): void {
    if (this.size === this.entries.capacity) this.entries.reserve(this.size + 1);
    this.entries.data[this.size++] = entry;
  }

  /** Removes the top entry, and returns it. */
  pop(): number {
    return this.entries.data[--this.size];
  }

  /** The entry at this height, from 0 at the bottom. */
  at(height: number): number {
    return this.entries.data[height];
  }

  /** Exchanges the entries at two heights. */
  swap(one: number, other: number): void {
    const { data } = this.entries;
    const entry = data[one];
    data[one] = data[other];
    data[other] = entry;
  }
}
