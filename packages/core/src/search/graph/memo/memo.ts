import type { Codec } from '../../../compile/codec';
import type { Search } from '../../search';
import { SearchStopped } from '../../stopped';
import { bestPageLayout, type KeySample, SAMPLES, slotsFor } from '../../stores/page-layout';
import { type PageLayout, ValuePages } from '../../stores/value-pages';

/** Two tables exist for a moment when pages are laid out again, so with more states that is done only if they are sparse. */
const LAST_REVIEW = 2 ** 20;
const BYTES_TO_SPARE = 64;

/** A state's exact loss, and the id of a move that earns it, or `NO_CHOICE`. */
export interface Remembered {
  readonly loss: number;
  readonly choice: number;
}

/**
 * The values that a memoised walk has found, by key. The note of a settled state is its choice. That of any other is its
 * place among the walk's open nodes plus 1, or 0.
 */
export class Memo {
  pages: ValuePages;
  /** The states that are settled or open. */
  size = 0;
  /** With so many states, the layout is chosen again. */
  private nextReview: number;
  /** It falls each time that pages prove sparse. A sample misses the pages of outcomes that are never followed. */
  private mostPageBits = Infinity;
  private readonly codec: Codec;

  constructor(
    private readonly search: Search,
    sample: KeySample,
  ) {
    this.codec = search.problem.codec;
    this.pages = this.emptyPages(bestPageLayout(this.codec, sample));
    this.nextReview = 4 * sample.count;
  }

  recall(keys: Int32Array, start = 0): Remembered | undefined {
    const { values, notes } = this.pages;
    const slot = this.pages.find(keys, start);
    return slot < 0 || Number.isNaN(values[slot]) ? undefined : { loss: values[slot], choice: notes[slot] };
  }

  /** Call before each `count`. */
  checkLimit(): void {
    if (this.size >= this.search.budget.maxStates) throw new SearchStopped('states');
  }

  count(): void {
    const { counters } = this.search;
    if (++this.size > counters.stored) counters.stored = this.size;
  }

  settle(slot: number, loss: number, choice: number): void {
    this.pages.values[slot] = loss;
    this.pages.notes[slot] = choice;
  }

  forget(slot: number): void {
    this.settle(slot, NaN, 0);
    this.size--;
  }

  /** A layout that would suit the states so far better, if it is time to look for one. */
  betterLayout(): PageLayout | undefined {
    const { pages, size } = this;
    const isSparse = pages.layout.bits > 0 && pages.endSlot > 1.5 * slotsFor(size) + 2 ** 16;
    if (size < this.nextReview && !isSparse) return undefined;
    this.nextReview = 4 * size <= LAST_REVIEW ? 4 * size : Infinity;
    if (this.search.budget.ledger.free < BYTES_TO_SPARE * size) return undefined;
    if (isSparse) this.mostPageBits = pages.layout.bits - 2;
    const layout = bestPageLayout(this.codec, this.sample(), this.mostPageBits);
    return JSON.stringify(layout) === JSON.stringify(pages.layout) ? undefined : layout;
  }

  /** Moves the settled states to new pages. None may be open. */
  layOut(layout: PageLayout): void {
    const { pages: old } = this;
    const pages = this.emptyPages(layout);
    const key = new Int32Array(this.codec.width);
    try {
      for (let slot = old.firstSlot; slot < old.endSlot; slot++) {
        this.search.budget.clock.tickQuickly(1);
        if (Number.isNaN(old.values[slot])) continue;
        old.readKey(slot, key, 0);
        const moved = pages.slotOf(key, 0);
        pages.values[moved] = old.values[slot];
        pages.notes[moved] = old.notes[slot];
      }
      this.pages = pages;
    } finally {
      (this.pages === pages ? old : pages).release();
    }
  }

  private sample(): KeySample {
    const { pages, size } = this;
    const isMet = (slot: number): boolean =>
      slot >= 0 && (pages.notes[slot] !== 0 || !Number.isNaN(pages.values[slot]));
    const keys: Int32Array[] = [];
    for (let slot = pages.firstSlot, met = 0; slot < pages.endSlot; slot++) {
      if (!isMet(slot) || ++met < (size * (keys.length + 0.5)) / SAMPLES) continue;
      keys.push(new Int32Array(this.codec.width));
      pages.readKey(slot, keys[keys.length - 1], 0);
    }
    return { count: size, keys, has: (key) => isMet(pages.find(key, 0)) };
  }

  private emptyPages(layout: PageLayout): ValuePages {
    const { won, lost, ended } = this.search.problem.rules.stakes.endings;
    return new ValuePages(this.search.budget.memory, this.codec, layout, [won, lost, ended]);
  }
}
