import type { Allocator, GrowableArray } from './collections/allocator';

/** Where a solver gets its memory, and how its caller can limit its time. */
export interface Resources {
  readonly memory: Allocator;
  /** Told of work as it is done: one step by default. It may throw, which stops the solver. */
  tick(steps?: number): void;
}

type Kind = 'ints' | 'floats' | 'bytes';
type ArrayOf<K extends Kind> = { ints: Int32Array; floats: Float64Array; bytes: Uint8Array }[K];

/** Named arrays of one length. */
export type Arrays<Kinds extends Record<string, Kind>> = { readonly [Name in keyof Kinds]: ArrayOf<Kinds[Name]> };

/** Named arrays that are reused from one component to the next: a game can have millions of small ones. */
export class Workspace<const Kinds extends Record<string, Kind>> {
  private readonly columns: [string, GrowableArray<ArrayOf<Kind>>][];
  private arrays: Arrays<Kinds> | undefined = undefined;
  private length = 0;

  constructor(memory: Allocator, kinds: Kinds) {
    this.columns = Object.entries(kinds).map(([name, kind]) => [name, memory[kind]()]);
  }

  /** The arrays, with at least this length. They keep their contents. */
  sized(length: number): Arrays<Kinds> {
    if (this.arrays === undefined || length > this.length) {
      this.length = Math.max(length, 64, this.length + (this.length >> 3));
      const entries = this.columns.map(([name, column]) => [name, column.reserve(this.length)]);
      this.arrays = Object.fromEntries(entries) as Arrays<Kinds>;
    }
    return this.arrays;
  }
}
