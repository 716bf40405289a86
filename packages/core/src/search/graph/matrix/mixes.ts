import type { NodeId } from '../../contract';
import type { Column, Memory } from '../../stores/memory';

/** The two sides of a round: the player's rows, and the opponent's columns. */
export const SIDES = ['mine', 'theirs'] as const;
export type Side = (typeof SIDES)[number];

/** How many items each side has in a round. */
export interface Shape {
  readonly rows: number;
  readonly columns: number;
}

/** Where a side's shares begin among those of a round. */
export function firstOf(side: Side, { rows }: Shape): number {
  return side === 'mine' ? 0 : rows;
}

export function countOf(side: Side, { rows, columns }: Shape): number {
  return side === 'mine' ? rows : columns;
}

/** Copies one side's shares of a round. */
export function copyMix(
  side: Side,
  shape: Shape,
  from: Float64Array,
  at: number,
  to: Float64Array,
  place: number,
): void {
  const first = firstOf(side, shape);
  for (let item = first, end = first + countOf(side, shape); item < end; item++) to[place + item] = from[at + item];
}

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

  has(node: NodeId, side: Side, shape: Shape): boolean {
    const place = node < this.nodes ? this.places.data[node] : NOWHERE;
    return place !== NOWHERE && !Number.isNaN(this.shares.data[place + firstOf(side, shape)]);
  }

  /** A probability for each of a side's items. */
  of(node: NodeId, side: Side, shape: Shape): number[] | undefined {
    if (!this.has(node, side, shape)) return undefined;
    const first = this.places.data[node] + firstOf(side, shape);
    return [...this.shares.data.subarray(first, first + countOf(side, shape))];
  }

  set(node: NodeId, side: Side, shape: Shape, from: Float64Array, at: number): void {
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
