// All amounts are in comparisons of two states. Handling a move with no hints takes about as long as five.

/** What each move may spend, even if it prunes nothing. It halves each time that comparisons are suspended. */
const ALLOWANCE = { first: 1 / 4, least: 1 / 64 };
/** What finding a state's bucket takes. */
const OVERHEAD = 4;
/** What dropping a state is taken to save, with all that would have followed from it. */
const REWARD = { least: 4, inList: 48, most: 512 };
/** A state that is about to be expanded stands for this many moves. */
const LATE_WEIGHT = 8;
/** What a search starts with. */
const FIRST_SAVINGS = 2 ** 16;
/** Comparisons stop when the savings are spent, and resume at this level. */
const SAVINGS_TO_RESUME = 2 ** 15;
const SHORTEST_REACH = 256;
/** The savings that pay for one more comparison a state. */
const SAVINGS_PER_COMPARISON = 256;

/**
 * Keeps the work spent on `prefer` in step with the work that it saves. A hint that drops many states earns long
 * searches for more. One that drops few is soon left alone, and is tried again now and then.
 */
export class ComparisonBudget {
  /** Whether the current states are about to be expanded. */
  isLate = false;
  private savings = FIRST_SAVINGS;
  private allowance = ALLOWANCE.first;
  private isSuspended = false;

  get isSpent(): boolean {
    return this.savings < 0;
  }

  allow(moves: number): void {
    this.savings += moves * this.allowance * this.weight;
  }

  spend(comparisons: number): void {
    this.savings -= comparisons + OVERHEAD;
  }

  /**
   * @param sparseness In a large bucket: how many states could lie between its corners, for each that it holds. A search
   * with no hints stores no more than those, so a drop from a crowded bucket has saved little.
   */
  reward(sparseness: number | undefined): void {
    const { least, inList, most } = REWARD;
    this.savings += this.weight * (sparseness === undefined ? inList : Math.max(least, Math.min(most, sparseness)));
  }

  /** With how many others the next states may be compared. */
  reach(): number {
    if (!this.isSuspended && this.isSpent) this.allowance = Math.max(ALLOWANCE.least, this.allowance / 2);
    this.isSuspended = this.savings < (this.isSuspended ? SAVINGS_TO_RESUME : 0);
    return this.isSuspended ? 0 : SHORTEST_REACH + Math.floor(this.savings / SAVINGS_PER_COMPARISON);
  }

  private get weight(): number {
    return this.isLate === true ? LATE_WEIGHT : 1;
  }
}
