import type { Job, Transitions } from '../../compile/successor-generator';
import { endingIn } from '../../compile/tags';

/** The columns of rows. */
export type RowColumns = Pick<Transitions, 'capacity' | 'keys' | 'parents' | 'tags' | 'costs' | 'prices' | 'bounds'>;

/** Copies and compares rows, in only those columns that one job's generator writes. Not for `'values'` with dice. */
export class RowFormat {
  readonly width: number;
  private readonly hasTags: boolean;
  private readonly hasCosts: boolean;
  private readonly hasPrices: boolean;
  private readonly hasBounds: boolean;

  constructor({ rules, codec, wants }: Omit<Job, 'out'>) {
    this.width = codec.width;
    this.hasTags = wants.mode !== 'paths';
    this.hasCosts = wants.mode === 'values' || (wants.mode === 'paths' && !rules.equalCosts);
    this.hasPrices = wants.prices === true;
    this.hasBounds = wants.bound;
  }

  /** An empty table that threads can share. */
  table(capacity: number): RowColumns {
    const floats = (isUsed: boolean) => new Float64Array(new SharedArrayBuffer(isUsed ? 8 * capacity : 0));
    return {
      capacity,
      keys: sharedInts(capacity * this.width),
      parents: sharedInts(capacity),
      tags: sharedInts(this.hasTags ? capacity : 0),
      costs: floats(this.hasCosts),
      prices: floats(this.hasPrices),
      bounds: floats(this.hasBounds),
    };
  }

  copy(source: RowColumns, first: number, count: number, target: RowColumns, at: number): void {
    const { width } = this;
    copyInts(source.keys, first * width, count * width, target.keys, at * width);
    copyInts(source.parents, first, count, target.parents, at);
    if (this.hasTags) copyInts(source.tags, first, count, target.tags, at);
    if (this.hasCosts) copyFloats(source.costs, first, count, target.costs, at);
    if (this.hasPrices) copyFloats(source.prices, first, count, target.prices, at);
    if (this.hasBounds) copyFloats(source.bounds, first, count, target.bounds, at);
  }

  /** Whether the first `count` rows of `own` equal those of `other` from `first` on. */
  agree(own: RowColumns, count: number, other: RowColumns, first: number): boolean {
    const { width } = this;
    for (let row = 0, theirs = first; row < count; row++, theirs++) {
      if (this.hasTags && own.tags[row] !== other.tags[theirs]) return false;
      if (this.hasCosts && own.costs[row] !== other.costs[theirs]) return false;
      if (this.hasPrices && own.prices[row] !== other.prices[theirs]) return false;
      // A finished state need have no key and no bound.
      if (this.hasTags && endingIn(own.tags[row]) !== 0) continue;
      if (this.hasBounds && own.bounds[row] !== other.bounds[theirs]) return false;
      for (let word = 0; word < width; word++) {
        if (own.keys[row * width + word] !== other.keys[theirs * width + word]) return false;
      }
    }
    return true;
  }
}

export function sharedInts(length: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer(4 * length));
}

// `set` would need a subarray, and goes byte by byte through shared memory that is not aligned alike.

export function copyInts(source: Int32Array, first: number, count: number, target: Int32Array, at: number): void {
  const end = (first + count) | 0;
  let from = first | 0;
  let to = at | 0;
  for (; from + 3 < end; from = (from + 4) | 0, to = (to + 4) | 0) {
    target[to] = source[from];
    target[(to + 1) | 0] = source[(from + 1) | 0];
    target[(to + 2) | 0] = source[(from + 2) | 0];
    target[(to + 3) | 0] = source[(from + 3) | 0];
  }
  while (from < end) target[to++] = source[from++];
}

function copyFloats(source: Float64Array, first: number, count: number, target: Float64Array, at: number): void {
  for (let step = 0; step < count; step++) target[(at + step) | 0] = source[(first + step) | 0];
}
