import { GOLDEN, scramble } from './random-stream';

/** Dice are told apart by their number of faces, modulo this. */
const KINDS = 32;
/** The fractions of square roots, as words. Their multiples fill a range evenly, and each in its own pattern. */
const STRIDES = Int32Array.from(
  [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53],
  (prime) => (Math.sqrt(prime) % 1) * 2 ** 32,
);

/**
 * Common random numbers, for comparing moves. In one sample, the nth die of a kind falls the same way whichever move
 * rolls it. From sample to sample each die follows a low-discrepancy sequence, which lowers the variance further.
 */
export class PairedDice {
  /** Names a set of samples. */
  key = 0;
  private sample = 0;
  /** By kind: the last run that rolled one, and how many that run has rolled. */
  private readonly lastRun = new Int32Array(KINDS);
  private readonly rolled = new Int32Array(KINDS);
  private run = 0;

  /** Call before each move. */
  startRun(sample: number): void {
    this.sample = sample;
    this.repeatRun();
  }

  /** Makes the dice of the last move fall again. */
  repeatRun(): void {
    this.run = (this.run + 1) | 0;
  }

  /** The bits for the next roll of a die with so many faces. */
  word(faces: number): number {
    const kind = faces & (KINDS - 1);
    const nth = this.lastRun[kind] === this.run ? this.rolled[kind] : 0;
    this.lastRun[kind] = this.run;
    this.rolled[kind] = nth + 1;
    const first = scramble((this.key + Math.imul(nth * KINDS + kind, GOLDEN)) | 0);
    return (first + Math.imul(this.sample, STRIDES[(kind * 5 + nth) & 15])) | 0;
  }
}
