import type { Limits } from './options';
import { SearchStopped } from './stopped';

/**
 * A limit on work. It stands in as the `signal` of a search, so that it also covers every search that this one starts.
 * Work is counted and not timed, so the same search always stops at the same place.
 */
export class Meter {
  spent = 0;
  /** A search stops once `spent` has passed this. */
  limit = 0;
  /** The work in one step. */
  price = 1;

  /** `outer` is the caller's own signal. */
  constructor(readonly outer: Limits['signal']) {}

  get aborted(): boolean {
    return this.outer?.aborted === true;
  }

  get isSpent(): boolean {
    return this.spent > this.limit;
  }

  spend(steps: number): void {
    this.spent += steps * this.price;
    if (this.spent > this.limit) throw new SearchStopped('states');
  }
}
