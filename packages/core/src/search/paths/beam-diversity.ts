import { type Codec, maskFor } from '../../compile/codec';
import type { NodeId } from '../contract';
import type { Column, Memory } from '../stores/memory';
import { mix, type Nodes } from '../stores/nodes';

/** So much of a beam goes to the best nodes, whatever they are like. */
const OPEN_SHARE = 1 / 2;
/** The rest takes no node of a bucket that has this share of the beam already. */
const BUCKET_SHARE = 1 / 256;

/**
 * Keeps a beam diverse, by a cap on each bucket of states that differ only in their preferred fields. Under an optimistic
 * bound, the lines that put off the hard part of a game look best, and crowd out the rest. They fall into few buckets.
 */
export class BeamDiversity {
  /** For each word of a key, the bits of the fields that are not preferred. */
  private readonly masks: Int32Array;
  /** By the hash of a bucket. A clash only makes two buckets share their room. */
  private readonly counts: Column<Int32Array>;
  private slots = 0;
  private open = 0;
  private room = 0;

  constructor(
    { digits, width }: Codec,
    private readonly nodes: Nodes,
    memory: Memory,
  ) {
    this.masks = new Int32Array(width);
    for (const { word, shift, bits, prefer } of digits) if (!prefer) this.masks[word] |= maskFor(bits) << shift;
    this.counts = memory.ints();
  }

  /** Begins a layer of this width. */
  start(width: number): void {
    this.slots = 2 ** Math.ceil(Math.log2(2 * width));
    this.counts.reserve(this.slots).fill(0, 0, this.slots);
    this.open = Math.ceil(OPEN_SHARE * width);
    this.room = Math.ceil(BUCKET_SHARE * width);
  }

  /** Ask about the best nodes first. */
  admits(node: NodeId): boolean {
    const { masks } = this;
    let hash = 0;
    for (let word = 0; word < masks.length; word++) {
      hash = mix(hash ^ (this.nodes.keys.data[node * masks.length + word] & masks[word]));
    }
    const count = this.counts.data[mix(hash) & (this.slots - 1)]++;
    return this.open-- > 0 || count < this.room;
  }
}
