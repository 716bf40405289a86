/** A probability is a product of a few rolls, and each of them is rounded. */
const ROUNDINGS_PER_OUTCOME = 8;

/** The expected loss of one move, built up outcome by outcome. */
export class MeanLoss {
  /** The most by which any mean so far may be off, because gains and fines cancel in it. */
  rounding = 0;
  private first = 0;
  private isConstant = true;
  private fines = 0;
  private gains = 0;
  private outcomes = 0;

  /** Begins a move, with the loss of its first outcome. */
  begin(first: number): void {
    this.first = first;
    this.isConstant = true;
    this.fines = this.gains = this.outcomes = 0;
  }

  /** Adds an outcome. What it returns for the last one is the mean. */
  add(probability: number, loss: number): number {
    if (loss > 0) this.fines += probability * loss;
    else this.gains -= probability * loss;
    this.outcomes++;
    // Probabilities do not quite add up to 1, and a whole cost must stay whole.
    this.isConstant &&= loss === this.first;
    if (this.isConstant) return loss;

    const cancelled = Number.EPSILON * Math.min(this.fines, this.gains);
    this.rounding = Math.max(this.rounding, cancelled);
    const mean = this.fines - this.gains;
    // A fair bet must not pass for a tiny gain, which a loop would repeat without limit.
    return Math.abs(mean) <= cancelled * (this.outcomes + ROUNDINGS_PER_OUTCOME) ? 0 : mean;
  }
}
