// A mix is a mixed strategy. The mixes of a matrix game are stored as shares: a probability for each row, then each column.

/** The two sides of a matrix game: the player's rows, and the opponent's columns. */
export const SIDES = ['mine', 'theirs'] as const;
export type Side = (typeof SIDES)[number];

/** How many pure strategies, or items, each side has. */
export interface MatrixShape {
  readonly rows: number;
  readonly columns: number;
}

/** Where a side's shares begin among those of a matrix game. */
export function firstOf(side: Side, { rows }: MatrixShape): number {
  return side === 'mine' ? 0 : rows;
}

export function countOf(side: Side, { rows, columns }: MatrixShape): number {
  return side === 'mine' ? rows : columns;
}

/** Copies one side's shares of a matrix game. */
export function copyMix(
  side: Side,
  shape: MatrixShape,
  from: Float64Array,
  at: number,
  to: Float64Array,
  place: number,
): void {
  const first = firstOf(side, shape);
  for (let item = first, end = first + countOf(side, shape); item < end; item++) to[place + item] = from[at + item];
}
