// Small typed arrays are kept between solves, because making one costs as much as solving a small battle.
// The pool holds at most 8 MiB, and never a large array.

/** The kinds of array that a search uses. */
export type NumberArray = Int32Array | Float64Array | Uint8Array;

/** Pooled lengths are this times a power of 4. */
export const SHORTEST = 1024;
export const LONGEST_POOLED = SHORTEST * 4 ** 3;
const MAX_POOLED_BYTES = 8 * 2 ** 20;

let pooledBytes = 0;

export class Pool<A extends NumberArray> {
  readonly bytesEach: number;
  readonly empty: A;
  private readonly shelves: A[][] = [[], [], [], []];

  constructor(readonly Type: { new (length: number): A; BYTES_PER_ELEMENT: number }) {
    this.bytesEach = Type.BYTES_PER_ELEMENT;
    this.empty = new Type(0);
  }

  /** An array of at least this length, which is at most `LONGEST_POOLED`. Its contents are arbitrary. */
  take(length: number): A {
    const shelf = shelfOf(length);
    const found = this.shelves[shelf].pop();
    if (found === undefined) return new this.Type(SHORTEST << (2 * shelf));
    pooledBytes -= found.length * this.bytesEach;
    return found;
  }

  /** A new array, unless the system has no room for it. */
  tryNew(length: number): A | undefined {
    try {
      return new this.Type(length);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
    }
  }

  give(array: A): void {
    const { length } = array;
    if (length === 0 || length > LONGEST_POOLED || pooledBytes + length * this.bytesEach > MAX_POOLED_BYTES) return;
    pooledBytes += length * this.bytesEach;
    this.shelves[shelfOf(length)].push(array);
  }
}

function shelfOf(length: number): number {
  return length <= SHORTEST ? 0 : (23 - Math.clz32(length - 1)) >> 1;
}

export const intPool = new Pool<Int32Array>(Int32Array);
export const floatPool = new Pool<Float64Array>(Float64Array);
export const bytePool = new Pool<Uint8Array>(Uint8Array);
