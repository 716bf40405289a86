import { CERTIFIED, type MatrixGame, normalise } from './matrix-game';

/**
 * An optimal mix of columns ignores the rows that hold Infinity, so the player could exploit it by playing one. This
 * gives the column with that Infinity a chance so slight that the mix is still worth `value`, or a large one where the
 * value is Infinity.
 */
export function keepThreats(matrix: MatrixGame, value: number, shares: Float64Array, at: number): void {
  const { rows, columns } = matrix;
  for (let row = 0; row < rows; row++) {
    const column = matrix.ruinOf(row);
    if (column < 0 || matrix.rowLoss(row, shares, at) >= value) continue;
    shares[at + rows + column] = value === Infinity ? 1 : slightChance(matrix, value);
    normalise(shares, at + rows, columns);
  }
}

function slightChance({ entries, rows, columns }: MatrixGame, value: number): number {
  let largest = 1;
  for (let at = 0; at < rows * columns; at++)
    if (Number.isFinite(entries[at])) largest = Math.max(largest, Math.abs(entries[at]));
  return (CERTIFIED * Math.max(1, Math.abs(value))) / largest;
}
