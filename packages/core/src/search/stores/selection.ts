import type { Column, Memory } from './memory';
import { copyKey, Nodes } from './nodes';

const TABLE_MASK = 1023;

/** Copies of a few nodes side by side, so that a generator can run them as one batch. */
export class Selection extends Nodes {
  readonly sources: Column<Int32Array>;
  /** A hash table of places that is never cleared: an entry counts only if its place names it in `entries`. */
  private readonly places: Column<Int32Array>;
  private readonly entries: Column<Int32Array>;

  constructor(
    memory: Memory,
    private readonly source: Nodes,
    capacity: number,
  ) {
    super(memory, source.width, capacity);
    this.sources = memory.ints();
    this.places = memory.ints();
    this.entries = memory.ints();
    this.entries.reserve(capacity);
    this.keys.reserve(capacity * source.width);
    this.sources.reserve(capacity);
    this.places.reserve(TABLE_MASK + 1).fill(0, 0, TABLE_MASK + 1);
  }

  /** Adds a node of the source, unless it is here already. */
  select(node: number): void {
    const sources = this.sources.data;
    const places = this.places.data;
    const entries = this.entries.data;
    let entry = node & TABLE_MASK;
    for (; places[entry] < this.size && entries[places[entry]] === entry; entry = (entry + 1) & TABLE_MASK) {
      if (sources[places[entry]] === node) return;
    }
    places[entry] = this.size;
    entries[this.size] = entry;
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
