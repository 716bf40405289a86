import { type Resources, Workspace } from '../resources';
import { solveExactly } from './exact-simplex';
import { Simplex } from './simplex';

const CELLS = { entries: 'floats', finite: 'floats' } as const;
const ITEMS = { shares: 'floats', weights: 'floats', live: 'ints' } as const;

/** The duality gap that is accepted, as a share of the entries in play. */
export const CERTIFIED = 1e-13;
/** Amounts that cancel to less than this share of their size have cancelled. */
const CANCELLED = 1e-14;

/**
 * A zero-sum matrix game (von Neumann, 1928). The player picks a row and wants the loss low; the opponent picks a
 * column. One object serves game after game: `resize`, fill in the entries, `solve`.
 *
 * A row that holds Infinity is never played, because the opponent needs only the slightest chance of that column.
 * Likewise for a column that holds -Infinity, which stands for a gain without a known limit.
 */
export class MatrixGame {
  rows = 0;
  columns = 0;
  /** Row after row. */
  entries: Float64Array;
  /** After `solve`: the probability of each row, and then of each column. Other lists of shares have this layout too. */
  shares: Float64Array;
  /** After `solve`: the value, and the mean size of the entries that make it up. */
  value = 0;
  size = 0;
  /** After `solve`: the most that the player's mix loses, which is the value but for rounding. */
  sure = 0;
  private readonly cells: Workspace<typeof CELLS>;
  private readonly items: Workspace<typeof ITEMS>;
  private readonly simplex: Simplex;
  /** What is left without the infinite rows and columns. `live` lists its rows, and then its columns. */
  private readonly finite: { rows: number; columns: number; entries: Float64Array };
  private live: Int32Array;
  private weights: Float64Array;

  constructor(private readonly resources: Resources) {
    this.cells = new Workspace(resources.memory, CELLS);
    this.items = new Workspace(resources.memory, ITEMS);
    this.simplex = new Simplex(resources);
    this.entries = this.cells.sized(0).entries;
    this.finite = { rows: 0, columns: 0, entries: this.cells.sized(0).finite };
    ({ shares: this.shares, live: this.live, weights: this.weights } = this.items.sized(0));
  }

  /** After `solve`: how far apart the two mixes' guarantees may be. A large matrix rounds more. */
  get tolerance(): number {
    return CERTIFIED * this.size * Math.max(1, (this.rows + this.columns) / 4 - 7);
  }

  /** After `solve`: whether some row risks Infinity. */
  get hasRuin(): boolean {
    return this.finite.rows < this.rows;
  }

  /** Returns `entries`. */
  resize(rows: number, columns: number): Float64Array {
    if (rows === this.rows && columns === this.columns) return this.entries;
    ({ entries: this.entries, finite: this.finite.entries } = this.cells.sized(rows * columns));
    ({ shares: this.shares, live: this.live, weights: this.weights } = this.items.sized(rows + columns));
    this.rows = rows;
    this.columns = columns;
    return this.entries;
  }

  /** Makes each side that is given a mix play it: each of its rows or columns is replaced by that mix of them. */
  fix(mine: ArrayLike<number> | undefined, theirs: ArrayLike<number> | undefined): void {
    const { entries, rows, columns } = this;
    for (let column = 0; mine && column < columns; column++) {
      const loss = weighedSum(entries, column, columns, mine, 0, rows);
      for (let row = 0; row < rows; row++) entries[row * columns + column] = loss;
    }
    for (let at = 0; theirs && at < rows * columns; at += columns)
      entries.fill(weighedSum(entries, at, 1, theirs, 0, columns), at, at + columns);
  }

  /** Finds both mixes, and returns the value. */
  solve(): number {
    const { finite, weights, shares } = this;
    for (let item = 0; item < this.rows + this.columns; item++) shares[item] = 0;
    this.dropInfinities();
    if (finite.rows === 0 || finite.columns === 0) {
      shares[finite.rows === 0 ? 0 : this.live[0]] = shares[this.rows + this.deadliestColumn()] = 1;
      this.size = 0;
      this.sure = this.value = finite.rows === 0 ? Infinity : -Infinity;
    } else if (!this.findSaddlePoint()) {
      this.simplex.solve(finite, weights);
      this.adoptWeights(CERTIFIED);
      // The certificate: each mix, tried against every reply, earns the value.
      this.sure = this.mostLost(shares, 0);
      if (!(this.sure - this.leastLost(shares, 0) <= this.tolerance)) {
        solveExactly(finite, weights, this.resources.tick);
        this.adoptWeights(0);
        this.sure = this.mostLost(shares, 0);
      }
    }
    return this.value;
  }

  /** What a row loses against the opponent's mix in the shares that begin at `at`. */
  rowLoss(row: number, shares: Float64Array, at: number): number {
    return weighedSum(this.entries, row * this.columns, 1, shares, at + this.rows, this.columns);
  }

  /** What the player's mix loses against a column. */
  columnLoss(column: number, shares: Float64Array, at: number): number {
    return weighedSum(this.entries, column, this.columns, shares, at, this.rows);
  }

  /** The most that the player's mix loses against any column. */
  mostLost(shares: Float64Array, at: number): number {
    let most = -Infinity;
    for (let column = 0; column < this.columns; column++) most = Math.max(most, this.columnLoss(column, shares, at));
    return most;
  }

  /** The least that any row worth the risk loses against the opponent's mix. */
  leastLost(shares: Float64Array, at: number): number {
    let least = Infinity;
    for (let row = 0; row < this.rows; row++)
      if (this.ruinOf(row) < 0) least = Math.min(least, this.rowLoss(row, shares, at));
    return least;
  }

  /** A column against which this row loses Infinity, or -1. */
  ruinOf(row: number): number {
    const { entries, columns } = this;
    for (let column = 0; column < columns; column++) if (entries[row * columns + column] === Infinity) return column;
    return -1;
  }

  private dropInfinities(): void {
    const { entries, columns, live, finite } = this;
    let count = 0;
    for (let row = 0; row < this.rows; row++) if (this.ruinOf(row) < 0) live[count++] = row;
    const rows = count;
    for (let column = 0; column < columns; column++) {
      let at = 0;
      while (at < rows && entries[live[at] * columns + column] > -Infinity) at++;
      if (at === rows) live[count++] = column;
    }
    for (let row = 0, to = 0; row < rows; row++)
      for (let column = rows; column < count; column++)
        finite.entries[to++] = entries[live[row] * columns + live[column]];
    finite.rows = rows;
    finite.columns = count - rows;
  }

  /** The column with the most entries of Infinity. */
  private deadliestColumn(): number {
    let best = 0;
    for (let column = 0, most = 0; column < this.columns; column++) {
      let ruined = 0;
      for (let row = 0; row < this.rows; row++) if (this.entries[row * this.columns + column] === Infinity) ruined++;
      if (ruined <= most) continue;
      best = column;
      most = ruined;
    }
    return best;
  }

  /** A pure equilibrium: the minimax row and the maximin column guarantee the same. */
  private findSaddlePoint(): boolean {
    const { rows, columns, entries } = this.finite;
    const row = safestLine(entries, rows, columns, columns, 1, 1);
    const column = safestLine(entries, columns, 1, rows, columns, -1);
    const value = entries[row * columns + column];
    for (let other = 0; other < columns; other++) if (entries[row * columns + other] > value) return false;
    for (let other = 0; other < rows; other++) if (entries[other * columns + column] < value) return false;
    this.shares[this.live[row]] = this.shares[this.rows + this.live[rows + column]] = 1;
    this.sure = this.value = value;
    this.size = Math.abs(value);
    return true;
  }

  private adoptWeights(noise: number): void {
    const { weights, live, shares } = this;
    const { rows, columns, entries } = this.finite;
    normalise(weights, 0, rows, noise);
    normalise(weights, rows, columns, noise);
    let value = 0;
    let size = 0;
    let least = Infinity;
    let most = -Infinity;
    for (let row = 0; row < rows; row++) {
      shares[live[row]] = weights[row];
      for (let column = 0; column < columns; column++) {
        const chance = weights[row] * weights[rows + column];
        const entry = entries[row * columns + column];
        if (chance === 0) continue;
        value += chance * entry;
        size += chance * Math.abs(entry);
        least = Math.min(least, entry);
        most = Math.max(most, entry);
      }
    }
    for (let column = rows; column < rows + columns; column++) shares[this.rows + live[column]] = weights[column];
    this.value = Math.abs(value) <= CANCELLED * size ? 0 : Math.max(least, Math.min(value, most));
    this.size = size;
  }
}

/** Turns weights into probabilities. Those below `least` times the total count as none. */
export function normalise(weights: Float64Array, first: number, count: number, least = 0): void {
  let total = 0;
  for (let at = first; at < first + count; at++) total += weights[at];
  const floor = least * total;
  total = 0;
  for (let at = first; at < first + count; at++) {
    if (weights[at] <= floor) weights[at] = 0;
    total += weights[at];
  }
  for (let at = first; at < first + count; at++) weights[at] /= total;
}

function weighedSum(
  entries: Float64Array,
  from: number,
  step: number,
  shares: ArrayLike<number>,
  at: number,
  count: number,
) {
  let sum = 0;
  for (let item = 0; item < count; item++)
    if (shares[at + item] > 0) sum += shares[at + item] * entries[from + item * step];
  return sum;
}

/** The row or column whose worst entry is least bad. Of equals, the one with the best sum. */
function safestLine(entries: Float64Array, lines: number, apart: number, length: number, step: number, sign: number) {
  let best = 0;
  let bestWorst = Infinity;
  let bestSum = Infinity;
  for (let line = 0; line < lines; line++) {
    let worst = -Infinity;
    let sum = 0;
    for (let item = 0; item < length; item++) {
      const loss = sign * entries[line * apart + item * step];
      if (loss > worst) worst = loss;
      sum += loss;
    }
    if (worst > bestWorst || (worst === bestWorst && sum >= bestSum)) continue;
    best = line;
    bestWorst = worst;
    bestSum = sum;
  }
  return best;
}
