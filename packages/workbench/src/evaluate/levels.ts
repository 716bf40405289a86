import type { Column, Memory } from '@turnwise/core/engine';

/** Sums of fractions that differ by less than this share are one total, reached in two orders. */
const SAME_TOTAL = 1e-11;

export const NO_ENTRY = -1;

/** The probability mass that has reached one total. */
export class Level {
  /** The probability of ending here. */
  ended = 0;
  /** The probability that has yet to go on from here, and the first entry that holds some of it. */
  waiting = 0;
  first = NO_ENTRY;

  constructor(readonly total: number) {}
}

/** The totals met so far, in order, each with a list of the branches that brought play there. 16 bytes an entry. */
export class Levels {
  readonly all = [new Level(0)];
  /** The position of the level in hand. It stays with that level when others are put before it. */
  at = 0;
  /** Pairs of a branch and the next entry. */
  private readonly links: Column<Int32Array>;
  private readonly masses: Column<Float64Array>;
  private entries = 0;
  private spare = NO_ENTRY;

  constructor(memory: Memory) {
    this.links = memory.ints();
    this.masses = memory.floats();
  }

  /** The level that is `amount` away from the one in hand. */
  after(amount: number): Level {
    const { all } = this;
    const total = all[this.at].total + amount;
    const isWhole = Number.isInteger(total) && Number.isInteger(amount) && Math.abs(total) > 1e9;
    const slack = isWhole ? 0 : SAME_TOTAL * Math.max(Math.abs(total), Math.abs(amount));
    let [low, high] = [0, all.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (all[middle].total < total - slack) low = middle + 1;
      else high = middle;
    }
    if (low < all.length && all[low].total <= total + slack) return all[low];
    all.splice(low, 0, new Level(total));
    if (low <= this.at) this.at++;
    return all[low];
  }

  add(level: Level, branch: number, mass: number): void {
    let entry = this.spare;
    if (entry === NO_ENTRY) {
      entry = this.entries++;
      this.links.reserve(2 * this.entries);
      this.masses.reserve(this.entries);
    } else this.spare = this.links.data[2 * entry + 1];
    this.links.data[2 * entry] = branch;
    this.links.data[2 * entry + 1] = level.first;
    this.masses.data[entry] = mass;
    level.first = entry;
  }

  /** Empties a level's list. */
  drain(level: Level, visit: (branch: number, mass: number) => void): void {
    const links = this.links.data;
    while (level.first !== NO_ENTRY) {
      const entry = level.first;
      visit(links[2 * entry], this.masses.data[entry]);
      level.first = links[2 * entry + 1];
      links[2 * entry + 1] = this.spare;
      this.spare = entry;
    }
  }
}
