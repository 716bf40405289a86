import type { Column, Memory } from './memory';
import { copyKey, Nodes } from './nodes';

const TABLE_MASK = 1023;

/** Copies of a few nodes side by side, so that a machine can run them as one batch. */
export class Selection extends Nodes {
  private readonly sources: Column<Int32Array>;
  /** By the low bits of a source node: where it was last put. A stale entry fails the test on use. */
  private readonly places: Column<Int32Array>;

  constructor(
    memory: Memory,
    private readonly source: Nodes,
    capacity: number,
  ) {
    super(memory, source.width, capacity);
    this.sources = memory.ints();
    this.places = memory.ints();
    this.keys.reserve(capacity * source.width);
    this.sources.reserve(capacity);
    this.places.reserve(TABLE_MASK + 1).fill(0, 0, TABLE_MASK + 1);
  }

  /** Adds a node of the source. One that is here already is nearly always left out. */
  select(node: number): void {
    const sources = this.sources.data;
    const place = this.places.data[node & TABLE_MASK];
    if (place < this.size && sources[place] === node) return;
    this.places.data[node & TABLE_MASK] = this.size;
    sources[this.size] = node;
    copyKey(this.source.keys.data, node, this.keys.data, this.size++, this.width);
  }

  sourceOf(place: number): number {
    return this.sources.data[place];
  }

  override keysTo(place: number): number[] {
    return this.source.keysTo(this.sourceOf(place));
  }
}
