/** An exact rational, in lowest terms with a positive denominator. */
export class Fraction {
  readonly top: bigint;
  readonly bottom: bigint;

  constructor(top: bigint, bottom = 1n) {
    let [a, b] = [top < 0n ? -top : top, bottom < 0n ? -bottom : bottom];
    while (b > 0n) [a, b] = [b, a % b];
    const divisor = bottom < 0n ? -a : a;
    this.top = top / divisor;
    this.bottom = bottom / divisor;
  }

  /** The exact value of a double. */
  static of(value: number): Fraction {
    let [top, bottom] = [value, 1n];
    for (; !Number.isInteger(top); top *= 2) bottom *= 2n;
    return new Fraction(BigInt(top), bottom);
  }

  plus(other: Fraction) {
    return new Fraction(this.top * other.bottom + other.top * this.bottom, this.bottom * other.bottom);
  }

  minus(other: Fraction) {
    return this.plus(new Fraction(-other.top, other.bottom));
  }

  times(other: Fraction) {
    return new Fraction(this.top * other.top, this.bottom * other.bottom);
  }

  over(other: Fraction) {
    return new Fraction(this.top * other.bottom, this.bottom * other.top);
  }

  toNumber() {
    return Number((this.top << 200n) / this.bottom) / 2 ** 200;
  }
}

export const ZERO = new Fraction(0n);
export const ONE = new Fraction(1n);

/** Gauss-Jordan elimination. Each row is its coefficients, then its right-hand side. */
export function solveLinear(rows: Fraction[][]): Fraction[] {
  for (let at = 0; at < rows.length; at++) {
    const pivot = rows.findIndex((row, number) => number >= at && row[at].top !== 0n);
    [rows[at], rows[pivot]] = [rows[pivot], rows[at]];
    const lead = rows[at][at];
    rows[at] = rows[at].map((entry) => entry.over(lead));
    for (const [number, row] of rows.entries()) {
      if (number === at || row[at].top === 0n) continue;
      rows[number] = row.map((entry, column) => entry.minus(row[at].times(rows[at][column])));
    }
  }
  return rows.map((row) => row[rows.length]);
}
