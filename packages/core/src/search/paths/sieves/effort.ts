// All amounts are in comparisons of two states. Handling a move with no hints takes about as long as ten.

/** What each move may spend, whatever comes of it. */
const ALLOWANCE = 1;
/** What finding a state's group takes. */
const OVERHEAD = 4;
/** What dropping a state is taken to save, with all that would have followed from it. */
const REWARD = Number(globalThis.process?.env.REWARD ?? 48);
/** What a search starts with, and what it saves up before it tries again. */
const STAKE = 2 ** 16;
const SHORTEST_REACH = 256;
/** The savings that pay for reading one node further. */
const SAVINGS_PER_NODE = 256;

/**
 * Keeps the work spent on `prefer` in step with the work that it saves. A hint that drops many states earns long
 * searches for more. One that drops few is soon left alone, and is tried again now and then.
 */
export class Effort {
  private savings = STAKE;
  private isResting = false;

  get isSpent(): boolean {
    return this.savings < 0;
  }

  allow(moves: number): void {
    this.savings += moves * ALLOWANCE;
  }

  spend(comparisons: number): void {
    this.savings -= comparisons + OVERHEAD;
  }

  reward(): void {
    this.savings += REWARD;
  }

  /** With how many others the next states may be compared. */
  reach(): number {
    this.isResting = this.savings < (this.isResting ? STAKE : 0);
    return this.isResting ? 0 : SHORTEST_REACH + Math.floor(this.savings / SAVINGS_PER_NODE);
  }
}
