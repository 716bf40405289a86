import { type Codec, maskFor } from '../../compile/codec';
import type { PageLayout } from './value-pages';

/** How many keys a sample has. */
export const SAMPLES = 32;

const UNPAGED: PageLayout = { word: 0, shift: 0, bits: 0 };

const PAGE_BITS = [2, 3, 4, 5, 6, 7, 8];
/** So many of the widest digits are tried. */
const DIGITS = 4;
/** A larger page must hold so many times more keys. */
const LEAST_GAIN = 1.2;

/** The keys that a search has met. */
export interface KeySample {
  readonly count: number;
  /** A few of them, spread evenly. */
  readonly keys: readonly Int32Array[];
  has(key: Int32Array): boolean;
}

/** The slots that pages may take for so many keys. They fill up as a search goes on, so a small one is allowed more. */
export function slotsFor(keys: number): number {
  return Math.min(8 * keys, 2 * keys + 2 ** 22);
}

/** The layout that puts the most keys in a page, among those that leave few slots empty. */
export function bestPageLayout(codec: Codec, sample: KeySample, mostBits = Infinity): PageLayout {
  let best = UNPAGED;
  let fewestPages = 1 / 2;
  for (const { word, shift } of codec.digits.toSorted((a, b) => b.bits - a.bits).slice(0, DIGITS)) {
    for (const bits of PAGE_BITS.filter((size) => size <= mostBits && shift + size <= 32)) {
      const pages = pagesPerKey(sample, { word, shift, bits });
      if (sample.count * pages * 2 ** bits > slotsFor(sample.count) || LEAST_GAIN * pages > fewestPages) continue;
      fewestPages = pages;
      best = { word, shift, bits };
    }
  }
  return best;
}

function pagesPerKey({ keys, has }: KeySample, { word, shift, bits }: PageLayout): number {
  let pages = 0;
  for (const key of keys) {
    const neighbour = key.slice();
    let neighbours = 0;
    for (let place = 0; place < 2 ** bits; place++) {
      neighbour[word] = (key[word] & ~(maskFor(bits) << shift)) | (place << shift);
      if (has(neighbour)) neighbours++;
    }
    pages += 1 / neighbours;
  }
  return pages / keys.length;
}
