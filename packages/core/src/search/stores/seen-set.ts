import { specialise } from '../../compile/evaluate';
import type { Transitions } from '../../compile/successor-generator';
import type { Clock } from '../clock';
import { SearchStopped } from '../stopped';
import { clearTable, KeyIndex } from './key-index';
import type { Memory } from './memory';
import type { Nodes } from './nodes';
import { LONGEST_POOLED } from './pool';
import { QuotientSet } from './quotient-set';

/** How many states must be stored before a bitset of this size is worth it. The larger it is, the more it must earn. */
function bitsetFrom(bytes: number, smallBytes: number): number {
  if (bytes <= smallBytes) return 0;
  return bytes <= 2 ** 25 ? bytes / 256 : bytes / 64;
}

/**
 * Stores each state the first time it is seen. It starts as a `KeyIndex`. As it grows, narrow keys move to a bitset and
 * middling ones to a `QuotientSet`.
 */
export class SeenSet {
  private readonly index: KeyIndex;
  private bitset: Int32Array | undefined = undefined;
  private bitLoop: ReturnType<typeof makeBitLoop> | undefined = undefined;
  /** The arrays that `bitLoop` was made for. */
  private bitLoopArrays: readonly Int32Array[] = [];
  private quotients: QuotientSet | undefined = undefined;
  private readonly quotientsFrom: number;
  private readonly bitsetBytes: number;
  private switchAt: number;

  constructor(
    private readonly memory: Memory,
    private readonly clock: Clock,
    private readonly nodes: Nodes,
    private readonly keyBits: number,
  ) {
    this.index = new KeyIndex(memory, clock, nodes.keys, nodes.width, keyBits);
    this.bitsetBytes = keyBits > 32 ? Infinity : Math.max(4, 2 ** keyBits / 8);
    const { quotientSet, smallBitset } = memory.ledger.thresholds;
    this.quotientsFrom = QuotientSet.holds(keyBits) ? (quotientSet ?? QuotientSet.leastSize(keyBits)) : Infinity;
    this.switchAt = bitsetFrom(this.bitsetBytes, smallBitset);
  }

  /** Appends the rows whose keys are new to the nodes. */
  addNew(transitions: Transitions): void {
    if (this.nodes.size >= this.switchAt) this.switchToBitset();
    this.nodes.reserve(transitions.count);
    if (this.bitset !== undefined) this.addByBit(transitions, this.bitset);
    else if (this.nodes.size >= this.quotientsFrom) this.addByQuotient(transitions);
    else this.addByIndex(transitions);
  }

  private addByQuotient({ keys, parents, count }: Transitions): void {
    const { nodes } = this;
    if (!this.quotients) {
      this.index.release();
      this.quotients = new QuotientSet(this.memory, this.clock, nodes.keys, this.keyBits);
    }
    const { quotients } = this;
    quotients.prepare(keys, count, nodes.size);
    for (let row = 0; row < count; row++) if (quotients.add(row)) nodes.add(keys, row, parents[row]);
  }

  private addByIndex({ keys, parents, count }: Transitions): void {
    const { index, nodes } = this;
    index.prepare(keys, count, nodes.size);
    for (let row = 0; row < count; row++) {
      const slot = index.slotOf(keys, row);
      if (index.idIn(slot) < 0) index.put(slot, row, nodes.add(keys, row, parents[row]));
    }
  }

  private addByBit(transitions: Transitions, bitset: Int32Array): void {
    const { nodes } = this;
    const arrays = [transitions.keys, transitions.parents, nodes.keys.data, nodes.links.data, bitset] as const;
    if (!this.bitLoop || arrays.some((array, at) => array !== this.bitLoopArrays[at])) {
      // Large columns never move again.
      this.bitLoop =
        nodes.keys.data.length > LONGEST_POOLED ? specialise(makeBitLoop, ...arrays) : makeBitLoop(...arrays);
      this.bitLoopArrays = arrays;
    }
    const size = this.bitLoop(transitions.count, nodes.size);
    nodes.size = Math.min(size, nodes.maxSize);
    if (size > nodes.maxSize) throw new SearchStopped('states');
  }

  private switchToBitset(): void {
    const { nodes, clock, memory, bitsetBytes } = this;
    this.switchAt = Infinity;
    if (bitsetBytes > memory.ledger.free / 3) return;
    this.index.release();
    const bitset = memory.ints().reserve(bitsetBytes / 4);
    clearTable(bitset, bitsetBytes / 4, clock);
    const keys = nodes.keys.data;
    for (let node = 0; node < nodes.size; node++) {
      clock.tickQuickly(1);
      bitset[keys[node] >>> 5] |= 1 << keys[node];
    }
    this.bitset = bitset;
  }
}

/** The loop writes every row and keeps only the new ones, because a branch on "seen?" is too often guessed wrong. */
function makeBitLoop(
  rowKeys: Int32Array,
  parents: Int32Array,
  keys: Int32Array,
  links: Int32Array,
  bitset: Int32Array,
) {
  return (count: number, oldSize: number): number => {
    let size = oldSize | 0;
    for (let row = 0; row < count; row++) {
      const key = rowKeys[row];
      const bits = bitset[key >>> 5];
      bitset[key >>> 5] = bits | (1 << key);
      keys[size] = key;
      links[size] = parents[row] + 1;
      size = (size + (~(bits >> key) & 1)) | 0;
    }
    return size;
  };
}
