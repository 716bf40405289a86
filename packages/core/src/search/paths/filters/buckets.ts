import type { Codec } from '../../../compile/codec';
import type { Clock } from '../../clock';
import { KeyIndex } from '../../stores/key-index';
import type { Column, Memory } from '../../stores/memory';
import { copyKey } from '../../stores/nodes';
import type { Dominance } from './dominance';
import type { Candidates } from './filter';

/** Up to this many bits, every possible bucket gets a place from the start. */
const DIRECT_BITS = 14;

/** Gives each bucket of comparable states a place for the head of its list. A new place holds 0. */
export interface Buckets {
  readonly heads: Column<Int32Array>;
  /** Call before each batch of `placeOf`. */
  prepare(transitions: Candidates): void;
  placeOf(keys: Int32Array, row: number): number;
}

export function bucketsFor(codec: Codec, clock: Clock, memory: Memory, dominance: Dominance): Buckets {
  return dominance.bucketBits <= DIRECT_BITS
    ? new DirectBuckets(memory, dominance)
    : new IndexedBuckets(codec, clock, memory, dominance);
}

/** A bucket's key is its place. */
class DirectBuckets implements Buckets {
  readonly heads: Column<Int32Array>;
  private readonly mask: number;
  private readonly shift: number;

  constructor(memory: Memory, dominance: Dominance) {
    this.heads = memory.ints();
    this.mask = dominance.bucketMask(0);
    this.shift = dominance.bucketShift;
    const places = (this.mask >>> this.shift) + 1;
    this.heads.reserve(places).fill(0, 0, places);
  }

  prepare(): void {}

  placeOf(keys: Int32Array, row: number): number {
    return (keys[row] & this.mask) >>> this.shift;
  }
}

/** Buckets are numbered as they are met. Key + 16 bytes each. */
class IndexedBuckets implements Buckets {
  readonly heads: Column<Int32Array>;
  private readonly width: number;
  private readonly bucketKeys: Column<Int32Array>;
  /** The bucket keys of the batch in hand. */
  private readonly rowBuckets: Column<Int32Array>;
  private readonly index: KeyIndex;
  private count = 0;

  constructor(
    codec: Codec,
    clock: Clock,
    memory: Memory,
    private readonly dominance: Dominance,
  ) {
    this.width = codec.width;
    this.heads = memory.ints();
    this.bucketKeys = memory.ints();
    this.rowBuckets = memory.ints();
    this.index = new KeyIndex(memory, clock, this.bucketKeys, codec.width, dominance.bucketBits);
  }

  prepare({ keys, count }: Candidates): void {
    const { width, dominance } = this;
    const rowBuckets = this.rowBuckets.reserve(count * width);
    for (let word = 0; word < width; word++) {
      const mask = dominance.bucketMask(word);
      for (let at = word; at < count * width; at += width) rowBuckets[at] = (keys[at] & mask) >>> dominance.bucketShift;
    }
    this.index.prepare(rowBuckets, count, this.count);
    this.bucketKeys.reserve((this.count + count) * width);
    this.heads.reserve(this.count + count);
  }

  placeOf(_keys: Int32Array, row: number): number {
    const { index } = this;
    const slot = index.slotOf(this.rowBuckets.data, row);
    const known = index.idIn(slot);
    if (known >= 0) return known;
    const bucket = this.count++;
    copyKey(this.rowBuckets.data, row, this.bucketKeys.data, bucket, this.width);
    index.put(slot, row, bucket);
    this.heads.data[bucket] = 0;
    return bucket;
  }
}
