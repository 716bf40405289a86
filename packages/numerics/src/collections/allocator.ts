/** A typed array that grows. */
export interface GrowableArray<A> {
  /** The values. Read it again after `reserve`. New places hold arbitrary values. */
  readonly data: A;
  /** How many places may be used. */
  readonly capacity: number;
  /** Makes room for `length` values, keeps those present, and returns `data`. It may throw to enforce a limit. */
  reserve(length: number): A;
}

/** Hands out empty arrays, so that the caller can count, limit and free the memory. */
export interface Allocator {
  /** An array of 32-bit integers. */
  ints(): GrowableArray<Int32Array>;
  /** An array of doubles. */
  floats(): GrowableArray<Float64Array>;
  /** An array of bytes. */
  bytes(): GrowableArray<Uint8Array>;
}
