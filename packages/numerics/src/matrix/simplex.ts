import { type Resources, Workspace } from '../resources';

const TABLE = { cells: 'floats' } as const;
const LABELS = { across: 'ints', down: 'ints', lengths: 'floats' } as const;

/** Smaller numbers than these may be rounding: as a reason to pivot, and as a pivot. */
const LEAST_GAIN = 1e-15;
const LEAST_PIVOT = 1e-11;
const PIVOTS_PER_ITEM = 20;
/** A matrix with more items than this rounds more. */
const SMALL = 32;
const LARGE_LEAST_GAIN = 1e-13;
const LARGE_LEAST_PIVOT = 1e-8;
const PERTURBATION = 1e-9;

/** A matrix of finite losses, not all equal, row after row. */
export interface FiniteMatrix {
  readonly rows: number;
  readonly columns: number;
  readonly entries: Float64Array;
}

/**
 * The simplex method (Dantzig, 1947) in floating point. With the losses scaled to lie between 1 and 2, it finds the
 * greatest weights for the rows under which no column totals more than 1. Those are the player's mix, and the dual
 * solution is the opponent's. Rounding may mislead it, so its answer is only a candidate.
 */
export class Simplex {
  private readonly table: Workspace<typeof TABLE>;
  private readonly labels: Workspace<typeof LABELS>;

  constructor(private readonly resources: Resources) {
    this.table = new Workspace(resources.memory, TABLE);
    this.labels = new Workspace(resources.memory, LABELS);
  }

  /** Writes a weight for each row, and then for each column. */
  solve(matrix: FiniteMatrix, weights: Float64Array): void {
    const { rows, columns } = matrix;
    const width = rows + 1;
    const cells = this.tabulate(matrix);
    if (rows + columns > SMALL) this.warmStart(matrix, cells);
    this.optimise(matrix, cells, false);

    const { across, down } = this.labels.sized(0);
    for (let item = 0; item < rows + columns; item++) weights[item] = 0;
    for (let line = 0; line < columns; line++) if (down[line] < rows) weights[down[line]] = cells[line * width + rows];
    for (let place = 0; place < rows; place++)
      if (across[place] >= rows) weights[across[place]] = cells[columns * width + place];
  }

  /**
   * In a large matrix, degenerate pivots make the method cycle, and rounding adds up. So it first solves a copy with
   * perturbed limits, and then pivots a fresh tableau straight to the basis that was optimal there.
   */
  private warmStart(matrix: FiniteMatrix, cells: Float64Array): void {
    const { rows, columns } = matrix;
    const width = rows + 1;
    for (let line = 0; line < columns; line++)
      cells[line * width + rows] += PERTURBATION * (1 + Math.sin(1 + line * line) ** 2);
    this.optimise(matrix, cells, true);
    const { across, down } = this.labels.sized(0);
    const places = down.subarray(0, columns).filter((label) => label < rows);
    const lines = [...across.subarray(0, rows)].flatMap((label) => (label < rows ? [] : label - rows));
    this.tabulate(matrix);
    for (const place of places) {
      const sizes = lines.map((line) => Math.abs(cells[line * width + place]));
      const largest = Math.max(...sizes);
      if (largest >= LEAST_PIVOT) this.exchange(matrix, cells, lines.splice(sizes.indexOf(largest), 1)[0], place);
    }
  }

  private optimise(matrix: FiniteMatrix, cells: Float64Array, isPerturbed: boolean): void {
    const { rows, columns } = matrix;
    const width = rows + 1;
    const goal = columns * width;
    const isSmall = rows + columns <= SMALL;
    for (let left = PIVOTS_PER_ITEM * (rows + columns); left > 0; left--) {
      let place = 0;
      if (isPerturbed) place = this.steepestPlace(matrix, cells);
      else for (let other = 1; other < rows; other++) if (cells[goal + other] < cells[goal + place]) place = other;
      if (cells[goal + place] >= -(isSmall ? LEAST_GAIN : LARGE_LEAST_GAIN)) return;
      const line = tightestLine(cells, width, columns, place, isSmall ? LEAST_PIVOT : LARGE_LEAST_PIVOT);
      if (line < 0) return;
      this.exchange(matrix, cells, line, place);
    }
  }

  /** The steepest-edge rule for the entering variable, which takes far fewer pivots. */
  private steepestPlace({ rows, columns }: FiniteMatrix, cells: Float64Array): number {
    const lengths = this.labels.sized(0).lengths.fill(1, 0, rows);
    const goal = columns * (rows + 1);
    for (let from = 0; from < goal; from += rows + 1)
      for (let place = 0; place < rows; place++) lengths[place] += cells[from + place] * cells[from + place];
    let best = 0;
    for (let place = 0; place < rows; place++) {
      lengths[place] = cells[goal + place] / Math.sqrt(lengths[place]);
      if (lengths[place] < lengths[best]) best = place;
    }
    return best;
  }

  private exchange({ rows, columns }: FiniteMatrix, cells: Float64Array, line: number, place: number): void {
    const { across, down } = this.labels.sized(0);
    pivot(cells, rows + 1, columns + 1, line, place);
    const entering = across[place];
    across[place] = down[line];
    down[line] = entering;
    // A small matrix never ticks, so a caller that has met its limit can still solve it.
    if (rows + columns > SMALL) this.resources.tick((rows * columns) >> 3);
  }

  /** The first tableau: a line for each column, which ends in its limit, and a last line for the total weight. */
  private tabulate({ rows, columns, entries }: FiniteMatrix): Float64Array {
    const width = rows + 1;
    const { cells } = this.table.sized(width * (columns + 1));
    let least = Infinity;
    let most = -Infinity;
    for (let at = 0; at < rows * columns; at++) {
      if (entries[at] < least) least = entries[at];
      if (entries[at] > most) most = entries[at];
    }
    for (let column = 0; column < columns; column++) {
      for (let row = 0; row < rows; row++)
        cells[column * width + row] = 1 + (entries[row * columns + column] - least) / (most - least);
      cells[column * width + rows] = 1;
    }
    for (let row = 0; row <= rows; row++) cells[columns * width + row] = row < rows ? -1 : 0;
    const { across, down } = this.labels.sized(Math.max(rows, columns));
    for (let row = 0; row < rows; row++) across[row] = row;
    for (let column = 0; column < columns; column++) down[column] = rows + column;
    return cells;
  }
}

/** The ratio test: the line whose limit is met first as the weight at `place` grows. Of equals, the one with the largest pivot. */
function tightestLine(cells: Float64Array, width: number, lines: number, place: number, least: number): number {
  let best = -1;
  let bestRoom = Infinity;
  for (let line = 0; line < lines; line++) {
    const rate = cells[line * width + place];
    if (rate < least) continue;
    const room = Math.max(0, cells[line * width + width - 1]) / rate;
    if (room > bestRoom || (room === bestRoom && rate <= cells[best * width + place])) continue;
    best = line;
    bestRoom = room;
  }
  return best;
}

function pivot(cells: Float64Array, width: number, height: number, line: number, place: number): void {
  const from = line * width;
  const scale = 1 / cells[from + place];
  cells[from + place] = 1;
  for (let at = 0; at < width; at++) cells[from + at] *= scale;
  for (let to = 0; to < height * width; to += width) {
    const factor = cells[to + place];
    if (to === from || factor === 0) continue;
    cells[to + place] = 0;
    for (let at = 0; at < width; at++) cells[to + at] -= factor * cells[from + at];
  }
}
