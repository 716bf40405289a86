import type { Column, Memory } from './memory';

/** The first pairs are shared by all nodes that have them. Most games have only a few that differ. */
const SHARED_PAIRS = 128;
/** A double whose words both have these bits is a NaN, which leaves 19 bits of each word free. */
const NAN_BITS = 0x7ff80000;
const FREE_BITS = 19;
const FREE_MASK = 2 ** FREE_BITS - 1;
const NONE = -1;

/** A lower and an upper bound for each node. 8 bytes a node, and 16 more while its bounds are apart and unusual. */
export class BoundsStore {
  /** By node: the value at which its bounds have met, or a NaN whose spare bits say where the pair is. */
  values: Float64Array;
  /** The same bytes. */
  words: Int32Array;
  /** A lower bound, and then an upper one. */
  readonly pairs: Column<Float64Array>;
  private readonly column: Column<Float64Array>;
  private pairCount = SHARED_PAIRS;
  /** Each free pair holds the next in place of its lower bound. */
  private firstFree = NONE;
  private size = 0;

  /** New nodes lie between these. */
  constructor(memory: Memory, lower: number, upper: number) {
    this.column = memory.floats();
    // Not the column's own array: a column that is lent again already has one, and `words` must follow it.
    this.values = new Float64Array(0);
    this.words = new Int32Array(0);
    this.pairs = memory.floats();
    this.pairs
      .reserve(2 * SHARED_PAIRS)
      .fill(NaN, 0, 2 * SHARED_PAIRS)
      .set([lower, upper]);
  }

  /** Makes room for so many nodes in all, and for so many more pairs. */
  reserve(nodes: number, morePairs: number): void {
    if (nodes <= this.size) return;
    this.pairs.reserve(2 * (this.pairCount + morePairs));
    const values = this.column.reserve(nodes);
    if (values !== this.values) this.words = new Int32Array(values.buffer, values.byteOffset);
    this.values = values;
    const { words } = this;
    for (let word = 2 * this.size; word < 2 * nodes; word++) words[word] = NAN_BITS;
    this.size = nodes;
  }

  lower(node: number): number {
    const value = this.values[node];
    return Number.isNaN(value) ? this.pairs.data[2 * this.pairOf(node)] : value;
  }

  upper(node: number): number {
    const value = this.values[node];
    return Number.isNaN(value) ? this.pairs.data[2 * this.pairOf(node) + 1] : value;
  }

  set(node: number, lower: number, upper: number): void {
    const old = Number.isNaN(this.values[node]) ? this.pairOf(node) : NONE;
    if (lower === upper) {
      if (old >= SHARED_PAIRS) this.free(old);
      this.values[node] = upper;
      return;
    }
    const pair = old >= SHARED_PAIRS ? old : this.pairFor(lower, upper);
    this.pairs.data[2 * pair] = lower;
    this.pairs.data[2 * pair + 1] = upper;
    this.words[2 * node] = NAN_BITS | (pair & FREE_MASK);
    this.words[2 * node + 1] = NAN_BITS | (pair >>> FREE_BITS);
  }

  /** Whether a node still has the bounds that new ones get. */
  isUntouched(node: number): boolean {
    return this.words[2 * node] === NAN_BITS && this.words[2 * node + 1] === NAN_BITS;
  }

  /** Which pair a node has, if its bounds are apart. */
  pairOf(node: number): number {
    return (this.words[2 * node] & FREE_MASK) | ((this.words[2 * node + 1] & FREE_MASK) << FREE_BITS);
  }

  private pairFor(lower: number, upper: number): number {
    const pairs = this.pairs.data;
    if (pairs[0] === lower && pairs[1] === upper) return 0;
    const shared = ((lower | 0) * 11 + (upper | 0) * 3 + 1) & (SHARED_PAIRS - 1);
    const held = pairs[2 * shared];
    if (Number.isNaN(held) || (held === lower && pairs[2 * shared + 1] === upper)) return shared;
    const free = this.firstFree;
    if (free !== NONE) {
      this.firstFree = pairs[2 * free] | 0;
      return free;
    }
    this.pairs.reserve(2 * this.pairCount + 2);
    return this.pairCount++;
  }

  private free(pair: number): void {
    this.pairs.data[2 * pair] = this.firstFree;
    this.firstFree = pair;
  }
}
