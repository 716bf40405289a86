import type { Column, Memory } from '@turnwise/core/engine';

const DIGITS = 9;
const BASE = 10 ** DIGITS;

/**
 * Whole numbers of any size, which can only be added. A million BigInts would fill the heap where `maxMemory` cannot
 * see them, so each number is a length and then digits in base 10^9, lowest first. Its position names it.
 */
export class BigCounts {
  readonly one = 0;
  private readonly words: Column<Int32Array>;
  private end = 2;

  constructor(memory: Memory) {
    this.words = memory.ints();
    this.words.reserve(this.end).set([1, 1]);
  }

  sum(terms: readonly number[]): number {
    if (terms.length === 1) return terms[0];
    const start = this.end;
    const longest = terms.reduce((most, term) => Math.max(most, this.words.data[term]), 0);
    const words = this.words.reserve(start + longest + 3);
    let length = 0;
    for (let carry = 0; length < longest || carry > 0; carry = Math.floor(carry / BASE)) {
      length++;
      for (const term of terms) if (length <= words[term]) carry += words[term + length];
      words[start + length] = carry % BASE;
    }
    words[start] = length;
    this.end = start + length + 1;
    return start;
  }

  decimal(count: number): string {
    const { data } = this.words;
    const digits = Array.from(data.subarray(count + 1, count + 1 + data[count]), String).reverse();
    return digits.map((part, at) => (at > 0 ? part.padStart(DIGITS, '0') : part)).join('');
  }
}
