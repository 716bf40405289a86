import { copyMix, countOf, firstOf, type MatrixShape, type Side } from '@turnwise/numerics';
import type { NodeId } from '../../contract';
import type { Column, Memory } from '../../stores/memory';

const NOWHERE = -1;

/**
 * The mixes that earn the bounds of each round. They cannot be found again from the values, because in a cycle a mix
 * that stalls for ever can look as good as one that makes progress. 4 bytes a node, and 8 for each item of a round.
 */
export class MixStore {
  private readonly places: Column<Int32Array>;
  /** A mix that is not known begins with NaN. */
  private readonly shares: Column<Float64Array>;
  private nodes = 0;
  private used = 0;

  constructor(memory: Memory) {
    this.places = memory.ints();
    this.shares = memory.floats();
  }

  has(node: NodeId, side: Side, shape: MatrixShape): boolean {
    const place = node < this.nodes ? this.places.data[node] : NOWHERE;
    return place !== NOWHERE && !Number.isNaN(this.shares.data[place + firstOf(side, shape)]);
  }

  /** A probability for each of a side's items. */
  of(node: NodeId, side: Side, shape: MatrixShape): number[] | undefined {
    if (!this.has(node, side, shape)) return undefined;
    const first = this.places.data[node] + firstOf(side, shape);
    return [...this.shares.data.subarray(first, first + countOf(side, shape))];
  }

  set(node: NodeId, side: Side, shape: MatrixShape, from: Float64Array, at: number): void {
    const places = this.places.reserve(node + 1);
    while (this.nodes <= node) places[this.nodes++] = NOWHERE;
    if (places[node] === NOWHERE) {
      const shares = this.shares.reserve(this.used + shape.rows + shape.columns);
      shares[this.used] = shares[this.used + shape.rows] = NaN;
      places[node] = this.used;
      this.used += shape.rows + shape.columns;
    }
    copyMix(side, shape, from, at, this.shares.data, places[node]);
  }
}
