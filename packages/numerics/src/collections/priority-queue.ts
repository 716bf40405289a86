import type { Allocator, GrowableArray } from './allocator';
import { Heap } from './heap';
import { MonotoneQueue } from './monotone-queue';

const WHOLE_PRIORITIES = 2 ** 14;
/** A bucket's number is a priority followed by this many bits of its tie-break. */
const TIE_BITS = 4;
const LAST_TIE = 2 ** TIE_BITS - 1;
const NONE = -1;
/** A bucket is a stack of chunks, each as long as a cache line: a link to the entry below, and then nodes. */
const CHUNK = 16;

/**
 * Node ids, lowest priority first. Small whole priorities go into buckets, at 4 bytes and constant time an entry, and
 * all others into a heap. Among equals the newest tends to come first.
 */
export class PriorityQueue {
  /** The number of entries. */
  size = 0;
  /** Each bucket's newest entry. */
  private readonly heads: GrowableArray<Int32Array>;
  private readonly entries: GrowableArray<Int32Array>;
  private heap: Heap | undefined = undefined;
  private monotone: MonotoneQueue | undefined = undefined;
  private buckets = 0;
  private inBuckets = 0;
  /** Every bucket before this one is empty. */
  private lowest = 0;
  private used = 0;
  private spare = NONE;

  constructor(private readonly memory: Allocator) {
    this.heads = memory.ints();
    this.entries = memory.ints();
  }

  /** The lowest priority, or Infinity when empty. */
  get least(): number {
    const inBuckets = this.inBuckets > 0 ? this.firstBucket() >> TIE_BITS : Infinity;
    return this.heap === undefined ? inBuckets : Math.min(inBuckets, this.heap.least, this.monotone?.least ?? Infinity);
  }

  /**
   * Adds a node. The same node may be added again.
   *
   * @param tie Among equal priorities in buckets, the lower goes first. It is rounded down, and kept to 15 at most. Ties
   * below 0 are ordered exactly, at any priority.
   */
  push(node: number, priority: number, tie = 0): void {
    const whole = priority & (WHOLE_PRIORITIES - 1);
    this.size++;
    if (whole !== priority || tie < 0) {
      this.heap ??= new Heap(this.memory);
      if (tie < 0) this.monotone ??= new MonotoneQueue(this.memory);
      if (tie >= 0 || !this.monotone?.offer(node, priority, tie)) this.heap.push(node, priority, Math.min(tie, 0));
      return;
    }
    const bucket = (whole << TIE_BITS) | Math.min(tie, LAST_TIE);
    if (bucket >= this.buckets) this.addBuckets(bucket + 1);
    const heads = this.heads.data;
    let entry = heads[bucket] + 1;
    if ((entry & (CHUNK - 1)) === 0) entry = this.newChunk(heads[bucket]) + 1;
    this.entries.data[entry] = node;
    heads[bucket] = entry;
    if (this.inBuckets++ === 0 || bucket < this.lowest) this.lowest = bucket;
  }

  /** Removes a node of the lowest priority, and returns it. */
  pop(): number {
    this.size--;
    const { heap, monotone } = this;
    if (heap !== undefined) {
      const source = monotone?.size && !heap.startsBefore(monotone.least, monotone.leastTie) ? monotone : heap;
      if (this.inBuckets === 0 || source.least <= this.firstBucket() >> TIE_BITS) return source.pop();
    }
    const bucket = this.firstBucket();
    const entries = this.entries.data;
    const heads = this.heads.data;
    const entry = heads[bucket];
    if ((entry & (CHUNK - 1)) > 1) heads[bucket] = entry - 1;
    else {
      heads[bucket] = entries[entry - 1];
      entries[entry - 1] = this.spare;
      this.spare = entry - 1;
    }
    this.inBuckets--;
    return entries[entry];
  }

  /** Removes every entry. */
  clear(): void {
    this.heads.data.fill(NONE, this.lowest, this.buckets);
    this.size = this.inBuckets = this.used = 0;
    this.spare = NONE;
    if (this.heap) this.heap.size = 0;
    this.monotone?.clear();
  }

  /** Looks ahead only when asked: a push often refills a near bucket, and the next one in use may be far away. */
  private firstBucket(): number {
    const heads = this.heads.data;
    while (heads[this.lowest] === NONE) this.lowest++;
    return this.lowest;
  }

  private newChunk(link: number): number {
    let chunk = this.spare;
    if (chunk === NONE) {
      chunk = this.used;
      this.entries.reserve(chunk + CHUNK);
      this.used += CHUNK;
    } else this.spare = this.entries.data[chunk];
    this.entries.data[chunk] = link;
    return chunk;
  }

  private addBuckets(count: number): void {
    this.heads.reserve(count).fill(NONE, this.buckets, count);
    this.buckets = count;
  }
}
