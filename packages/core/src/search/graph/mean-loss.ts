import type { Rows } from '../../compile/successor-generator';

/** A probability is a product of a few rolls, and each of them is rounded. */
const ROUNDINGS_PER_OUTCOME = 8;

/** The expected loss of a move whose outcomes lose different amounts. */
export class MeanLoss {
  /** The most by which any mean so far may be off, because gains and fines cancel in it. */
  rounding = 0;

  /** The move's outcomes are the rows from `first` up to `end`. */
  of({ costs, probabilities }: Rows, first: number, end: number): number {
    let fines = 0;
    let gains = 0;
    for (let row = first; row < end; row++) {
      if (costs[row] > 0) fines += probabilities[row] * costs[row];
      else gains -= probabilities[row] * costs[row];
    }
    const cancelled = Number.EPSILON * Math.min(fines, gains);
    this.rounding = Math.max(this.rounding, cancelled);
    // A fair bet must not pass for a tiny gain, which a loop would repeat without limit.
    return Math.abs(fines - gains) <= cancelled * (end - first + ROUNDINGS_PER_OUTCOME) ? 0 : fines - gains;
  }
}
