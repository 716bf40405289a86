import { CERTIFIED, type Matrix, normalise } from './matrix';

/**
 * A best mix of columns may leave out the very one that makes a row too risky, and that row would then pay. This gives
 * each such column a chance so slight that the mix is still worth `value`, or a fair one where the value is Infinity.
 */
export function keepThreats(matrix: Matrix, value: number, shares: Float64Array, at: number): void {
  const { rows, columns } = matrix;
  for (let row = 0; row < rows; row++) {
    const column = matrix.ruinOf(row);
    if (column < 0 || matrix.rowLoss(row, shares, at) >= value) continue;
    shares[at + rows + column] = value === Infinity ? 1 : slightChance(matrix, value);
    normalise(shares, at + rows, columns);
  }
}

function slightChance({ entries, rows, columns }: Matrix, value: number): number {
  let largest = 1;
  for (let at = 0; at < rows * columns; at++)
    if (Number.isFinite(entries[at])) largest = Math.max(largest, Math.abs(entries[at]));
  return (CERTIFIED * Math.max(1, Math.abs(value))) / largest;
}
