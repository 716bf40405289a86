import type { Allocator, GrowableArray } from './allocator';

/** Entries that have arrived in order of priority and then of tie, and so need no heap. 20 bytes an entry. */
export class MonotoneQueue {
  private first = 0;
  private end = 0;
  private readonly nodes: GrowableArray<Int32Array>;
  /** Pairs of a priority and a tie. */
  private readonly ranks: GrowableArray<Float64Array>;

  constructor(memory: Allocator) {
    this.nodes = memory.ints();
    this.ranks = memory.floats();
  }

  get size(): number {
    return this.end - this.first;
  }

  get least(): number {
    return this.first < this.end ? this.ranks.data[2 * this.first] : Infinity;
  }

  get leastTie(): number {
    return this.ranks.data[2 * this.first + 1];
  }

  /** Adds an entry, unless it belongs before the last. */
  offer(node: number, priority: number, tie: number): boolean {
    if (this.first < this.end) {
      const last = this.ranks.data[2 * this.end - 2];
      if (priority < last || (priority === last && tie < this.ranks.data[2 * this.end - 1])) return false;
    }
    if (this.end === this.nodes.capacity && 2 * this.first >= this.end) this.moveToFront();
    const at = this.end;
    const ranks = this.ranks.reserve(2 * at + 2);
    this.nodes.reserve(at + 1)[at] = node;
    ranks[2 * at] = priority;
    ranks[2 * at + 1] = tie;
    this.end++;
    return true;
  }

  pop(): number {
    return this.nodes.data[this.first++];
  }

  clear(): void {
    this.first = this.end = 0;
  }

  private moveToFront(): void {
    this.nodes.data.copyWithin(0, this.first, this.end);
    this.ranks.data.copyWithin(0, 2 * this.first, 2 * this.end);
    this.end -= this.first;
    this.first = 0;
  }
}
