import type { FiniteMatrix } from './simplex';

/** A share is worked out to this many binary places, nearly as many as a double can have. */
const PLACES = 1000;

/**
 * The simplex method in integers of any size, for the rare matrix on which rounding misleads `Simplex`. Every division
 * is exact (Edmonds, 1967), and taking the lowest label at each choice prevents cycling (Bland, 1977).
 */
export function solveExactly(matrix: FiniteMatrix, weights: Float64Array, tick: (steps: number) => void): void {
  const { rows, columns } = matrix;
  const losses = positiveIntegers(matrix.entries.subarray(0, rows * columns));
  const across = Array.from({ length: rows }, (_, row) => row);
  const down = Array.from({ length: columns }, (_, column) => rows + column);
  const lines = down.map((_, column) => [...across.map((row) => losses[row * columns + column]), 1n]);
  const goal = [...across.map(() => -1n), 0n];

  for (let divisor = 1n; ; ) {
    const place = across.indexOf(
      across.reduce((low, label, at) => (goal[at] < 0n && label < low ? label : low), Infinity),
    );
    if (place < 0) break;
    const line = [...down.keys()]
      .filter((at) => lines[at][place] > 0n)
      .reduce((a, b) => {
        const tighter = lines[a][rows] * lines[b][place] - lines[b][rows] * lines[a][place];
        return tighter < 0n || (tighter === 0n && down[a] < down[b]) ? a : b;
      });
    const from = lines[line];
    const pivot = from[place];
    for (const to of [...lines, goal]) {
      if (to === from) continue;
      const factor = to[place];
      for (let at = 0; at <= rows; at++)
        to[at] = at === place ? -factor : (to[at] * pivot - factor * from[at]) / divisor;
      tick(64 * rows);
    }
    [from[place], divisor] = [divisor, pivot];
    [across[place], down[line]] = [down[line], across[place]];
  }

  const share = (weight: bigint): number => Number((weight << BigInt(PLACES)) / goal[rows]) / 2 ** PLACES;
  weights.fill(0, 0, rows + columns);
  for (const [line, label] of down.entries()) if (label < rows) weights[label] = share(lines[line][rows]);
  for (const [place, label] of across.entries()) if (label >= rows) weights[label] = share(goal[place]);
}

/** The same numbers, scaled and shifted. Neither changes a best mix. */
function positiveIntegers(numbers: Float64Array): bigint[] {
  const parts = Array.from(numbers, (number) => {
    let doublings = 0;
    for (; !Number.isInteger(number); doublings++) number *= 2;
    return { whole: BigInt(number), doublings };
  });
  const most = parts.reduce((high, { doublings }) => Math.max(high, doublings), 0);
  const scaled = parts.map(({ whole, doublings }) => whole << BigInt(most - doublings));
  const least = scaled[numbers.indexOf(numbers.reduce((low, number) => Math.min(low, number)))];
  return scaled.map((number) => number - least + 1n);
}
