// All amounts are in comparisons of two states. Handling a move with no hints takes about as long as five.

/** What each move may spend, whatever comes of it. */
const ALLOWANCE = 0.25;
/** What finding a state's group takes. */
const OVERHEAD = 4;
/** What dropping a state is taken to save, with all that would have followed from it. */
const REWARD = { least: 4, inList: 48, most: 512 };
/** What a search starts with. */
const FIRST_SAVINGS = 2 ** 18;
/** What it saves up before it tries again. */
const STAKE = 2 ** 16;
const SHORTEST_REACH = 256;
/** The savings that pay for one more comparison a state. */
const SAVINGS_PER_COMPARISON = 256;

/**
 * Keeps the work spent on `prefer` in step with the work that it saves. A hint that drops many states earns long
 * searches for more. One that drops few is soon left alone, and is tried again now and then.
 */
export class Effort {
  private savings = FIRST_SAVINGS;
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

  /**
   * @param sparseness In a large group: how many states could lie between its corners, for each that it holds. A search
   * with no hints stores no more than those, so a drop from a crowded group has saved little.
   */
  reward(sparseness: number | undefined): void {
    this.savings +=
      sparseness === undefined ? REWARD.inList : Math.max(REWARD.least, Math.min(REWARD.most, sparseness));
  }

  /** With how many others the next states may be compared. */
  reach(): number {
    this.isResting = this.savings < (this.isResting ? STAKE : 0);
    return this.isResting ? 0 : SHORTEST_REACH + Math.floor(this.savings / SAVINGS_PER_COMPARISON);
  }
}
