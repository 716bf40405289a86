import type { OpaqueFields } from '../../spec/opaque-fields';
import { SearchStopped } from '../stopped';
import { DEFAULT_THRESHOLDS, type Thresholds } from '../thresholds';
import { defaultMaxMemory, usableHeap } from './host-memory';
import { bytePool, floatPool, intPool, LONGEST_POOLED, type NumberArray, type Pool, SHORTEST } from './pool';

const MAX_LENGTH = 2 ** 31 - 1;
const FIRST_CAPACITY = 256;
/** How many times more address space a large column takes when it has filled its own. */
const GROWTH = 16;
/** The array that a column leaves behind stays until it is collected, and a tight limit has no room for it. */
const LAST_GROWTH = 64;
const TIGHT_LIMIT = 2 ** 27;
const SHORTEST_LARGE = 2 ** 19;
/** No default limit is below this, so a small search never has to ask the system. */
const ALWAYS_AVAILABLE = 2 ** 22;

/** Counts the bytes of one search against its limit, and carries its thresholds to every store. */
export class Ledger {
  used = 0;
  peak = 0;
  /** The ledger of a search that this one is working for. Its limit holds instead. */
  payer: Ledger | undefined = undefined;
  private heapRoom: number | undefined = undefined;

  constructor(
    private readonly maxMemory: number | undefined,
    readonly thresholds: Thresholds = DEFAULT_THRESHOLDS,
  ) {}

  get free(): number {
    return this.payer?.free ?? (this.maxMemory ?? defaultMaxMemory()) - this.used;
  }

  /** Counts bytes, or stops the search if they do not fit. */
  charge(bytes: number): void {
    const surelyFits = this.maxMemory === undefined && this.used + bytes <= ALWAYS_AVAILABLE;
    if (!surelyFits && bytes > this.free) throw new SearchStopped('memory');
    this.payer?.charge(bytes);
    this.used += bytes;
    if (this.used > this.peak) this.peak = this.used;
  }

  /** Counts the opaque values that are new. They lie on the heap, which has a limit of its own. */
  chargeOpaque(opaque: OpaqueFields): void {
    this.charge(opaque.takeGrowth());
    this.heapRoom ??= usableHeap();
    if (opaque.isFull || opaque.bytes > this.heapRoom) throw new SearchStopped('memory');
  }
}

/**
 * A typed array that grows, and counts towards `maxMemory`.
 *
 * It reserves address space in steps of sixteen, and so seldom copies. The system backs only the pages that are written,
 * so only `capacity` is counted.
 */
export class Column<A extends NumberArray> {
  /** The values. Read it again after `reserve`. New places hold arbitrary values. */
  data: A;
  /** How many places may be used. */
  capacity = 0;
  /** The bytes of the arrays that it has outgrown. They are counted under a tight limit, as they may not be collected in time. */
  private leftBehind = 0;
  private isPooled = true;

  /** @internal */
  constructor(
    private readonly pool: Pool<A>,
    private readonly ledger: Ledger,
  ) {
    this.data = pool.empty;
  }

  /** Makes room for `length` values, keeps those present, and returns `data`. */
  reserve(length: number): A {
    if (length > this.capacity) this.grow(length);
    return this.data;
  }

  /**
   * For a new column: takes address space for so many values at once, or for as many as the limit allows. It then
   * keeps clear of the pool, so an array that it has outgrown can still be read. `offset` values are left unused before it.
   * @internal
   */
  spread(length: number, offset = 0): this {
    const allowed = Math.floor(Math.min(length, this.ledger.free / this.pool.bytesEach));
    const data = this.pool.tryNew(offset + Math.max(1, allowed))?.subarray(offset) as A | undefined;
    this.data = data ?? new this.pool.Type(1);
    this.isPooled = false;
    return this;
  }

  /** Gives the memory back. The column is empty afterwards. */
  release(): void {
    if (this.capacity === 0) return;
    this.ledger.used -= this.capacity * this.pool.bytesEach + this.leftBehind;
    this.leftBehind = 0;
    if (this.isPooled === true) this.pool.give(this.data);
    this.data = this.pool.empty;
    this.capacity = 0;
  }

  private grow(length: number): void {
    if (this.data.length > 0 || length > SHORTEST) {
      this.enlarge(length);
      return;
    }
    // Most columns of a small solve get no further than this.
    const capacity = length > FIRST_CAPACITY ? length | 0 : FIRST_CAPACITY;
    this.ledger.charge(capacity * this.pool.bytesEach);
    this.capacity = capacity;
    this.data = this.pool.take(capacity);
  }

  private enlarge(length: number): void {
    if (length > MAX_LENGTH) throw new SearchStopped('memory');
    const old = this.capacity;
    const step = old < 2 ** 14 ? Math.max(old, FIRST_CAPACITY) : old >> 5;
    const capacity = Math.min(Math.max(length, old + step), Math.max(length, this.data.length)) | 0;
    const { bytesEach } = this.pool;
    const leavesPool = old <= LONGEST_POOLED && capacity > LONGEST_POOLED && this.ledger.free < TIGHT_LIMIT;
    const leftBehind = leavesPool ? 2 * old * bytesEach : 0;
    this.ledger.charge((capacity - old) * bytesEach + leftBehind);
    this.leftBehind += leftBehind;
    this.capacity = capacity;
    if (capacity <= this.data.length) return;

    const isSmall = this.isPooled && capacity <= this.ledger.thresholds.pooledColumn;
    const data = isSmall ? this.pool.take(capacity) : this.allocate(capacity);
    if (old > 0) data.set(this.data.subarray(0, old));
    if (this.isPooled) this.pool.give(this.data);
    this.data = data;
  }

  private allocate(capacity: number): A {
    const allowed = capacity + Math.floor(this.ledger.free / this.pool.bytesEach);
    // The steps are counted down from the limit, so that the last copy is of a small part of it.
    let roomy = Math.min(allowed, MAX_LENGTH);
    const least = Math.max(capacity * 1.25, SHORTEST_LARGE);
    const lastStep = roomy < TIGHT_LIMIT ? LAST_GROWTH : GROWTH;
    for (let step = lastStep; roomy / step >= least; step = GROWTH) roomy = Math.floor(roomy / step);
    const data = this.pool.tryNew(roomy) ?? this.pool.tryNew(Math.min(roomy, Math.ceil(capacity * 1.5)));
    if (data === undefined) throw new SearchStopped('memory');
    return data;
  }
}

/** Hands out columns that count towards `maxMemory`, and that are freed when the search ends. */
export class Memory {
  private readonly columns: Column<NumberArray>[] = [];

  /** @internal */
  readonly ledger: Ledger;

  /** @internal */
  constructor(ledger: Ledger) {
    this.ledger = ledger;
  }

  /** An empty column of 32-bit integers. */
  ints(): Column<Int32Array> {
    return this.column(intPool);
  }

  /** An empty column of doubles. */
  floats(): Column<Float64Array> {
    return this.column(floatPool);
  }

  /** An empty column of bytes. */
  bytes(): Column<Uint8Array> {
    return this.column(bytePool);
  }

  /** @internal */
  release(): void {
    for (let at = 0; at < this.columns.length; at++) this.columns[at].release();
  }

  private column<A extends NumberArray>(pool: Pool<A>): Column<A> {
    const column = new Column(pool, this.ledger);
    this.columns.push(column);
    return column;
  }
}
