/** A longer cycle is not seen, and its game is cut off. */
const MOST_STATES = 2 ** 16;

/**
 * Finds a draw by repetition. Pure players that return to a state, with no luck and no gain on the way, repeat it for
 * ever.
 */
export class Repetition {
  private readonly passed = new Set<string>();

  /** Call where a game begins, and after any luck or gain. */
  startAt(key: Int32Array): void {
    this.passed.clear();
    this.passed.add(key.join());
  }

  /** Call after any other move, with the state that it led to. */
  returnsTo(key: Int32Array): boolean {
    const { passed } = this;
    if (passed.size >= MOST_STATES) passed.clear();
    const { size } = passed;
    return passed.add(key.join()).size === size;
  }
}
