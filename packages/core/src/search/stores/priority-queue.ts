import { Heap } from './heap';
import type { Column, Memory } from './memory';

const BUCKETS = 2 ** 14;
const NONE = -1;

/**
 * Node ids, lowest priority first. Small whole priorities go into buckets, at 8 bytes and constant time an entry, and
 * all others into a heap. Among equals the newest tends to come first, which takes A* straight down to a win.
 */
export class PriorityQueue {
  /** The number of entries. */
  size = 0;
  /** Each bucket's newest entry. */
  private readonly heads: Column<Int32Array>;
  /** Pairs of a node and the next entry in its bucket. */
  private readonly entries: Column<Int32Array>;
  private heap: Heap | undefined;
  private buckets = 0;
  private inBuckets = 0;
  /** The first bucket that is not empty, while any is not. */
  private lowest = 0;
  private used = 0;
  private spare = NONE;

  constructor(private readonly memory: Memory) {
    this.heads = memory.ints();
    this.entries = memory.ints();
  }

  /** The lowest priority, or Infinity when empty. */
  get least(): number {
    const inBuckets = this.inBuckets > 0 ? this.lowest : Infinity;
    return this.heap === undefined ? inBuckets : Math.min(inBuckets, this.heap.least);
  }

  /** Adds a node. The same node may be added again. */
  push(node: number, priority: number): void {
    const bucket = priority & (BUCKETS - 1);
    this.size++;
    if (bucket !== priority) {
      this.heap ??= new Heap(this.memory);
      this.heap.push(node, priority);
      return;
    }
    if (bucket >= this.buckets) this.addBuckets(bucket + 1);
    let entry = this.spare;
    if (entry === NONE) {
      entry = this.used;
      this.used += 2;
      this.entries.reserve(this.used);
    } else this.spare = this.entries.data[entry + 1];

    const entries = this.entries.data;
    const heads = this.heads.data;
    entries[entry] = node;
    entries[entry + 1] = heads[bucket];
    heads[bucket] = entry;
    if (this.inBuckets++ === 0 || bucket < this.lowest) this.lowest = bucket;
  }

  /** Removes a node of the lowest priority, and returns it. */
  pop(): number {
    this.size--;
    if (this.heap !== undefined && (this.inBuckets === 0 || this.heap.least < this.lowest)) return this.heap.pop();
    const entries = this.entries.data;
    const heads = this.heads.data;
    const entry = heads[this.lowest];
    heads[this.lowest] = entries[entry + 1];
    entries[entry + 1] = this.spare;
    this.spare = entry;
    if (--this.inBuckets > 0) while (heads[this.lowest] === NONE) this.lowest++;
    return entries[entry];
  }

  /** Removes every entry. */
  clear(): void {
    this.size = this.buckets = this.inBuckets = this.used = 0;
    this.spare = NONE;
    if (this.heap) this.heap.size = 0;
  }

  private addBuckets(count: number): void {
    const heads = this.heads.reserve(count);
    while (this.buckets < count) heads[this.buckets++] = NONE;
  }
}
