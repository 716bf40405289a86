import { type Digit, maskFor } from '../codec';

/** What a trie says of a key that it has not met. Any other answer is a number below 0 that was put there. */
export const UNMET = 0;

/** A wider digit is tested in pieces. A trie has only one root, so that may be wider. */
const FORK_BITS = 6;
const FIRST_FORK_BITS = 11;
/** A fork is one number for the bits that it tests, and then a place for each of their values. */
const HEAD = 1;

/** Decision trees over the digits of a key. Each answer holds for all keys that agree on the digits on the way to it. */
export class DigitTries {
  /** The roots, and then the forks. */
  private places = new Int32Array(1024);
  size: number;

  constructor(count: number) {
    this.size = count + 1;
    this.reserve(this.size);
  }

  /** The answer of one trie for the key at `keys[start]`. */
  find(trie: number, keys: Int32Array, start: number): number {
    const { places } = this;
    let at = places[trie];
    while (at > 0) at = places[at + HEAD + testedIn(keys, start, places[at])];
    return at;
  }

  /** Gives an answer to an unmet key, and to those that have the same values in `digits` and come the same way. */
  add(trie: number, keys: Int32Array, start: number, digits: readonly Digit[], answer: number): void {
    /** By word: the bits that the forks on the way have tested. */
    const tested = new Map<number, number>();
    let place = trie;
    const follow = (fork: number): void => {
      const head = this.places[fork];
      tested.set(head >>> 16, (tested.get(head >>> 16) ?? 0) | (((head >>> 5) & 2047) << head));
      place = fork + HEAD + testedIn(keys, start, head);
    };
    while (this.places[place] > 0) follow(this.places[place]);
    for (const { word, shift, bits } of digits) {
      for (let end = bits; end > 0; ) {
        const piece = Math.min(end, place === trie ? FIRST_FORK_BITS : FORK_BITS);
        end -= piece;
        const mask = maskFor(piece);
        if (((mask << (shift + end)) & ~(tested.get(word) ?? 0)) === 0) continue;
        const fork = this.size;
        this.size += HEAD + mask + 1;
        this.reserve(this.size);
        this.places[fork] = (word << 16) | (mask << 5) | (shift + end);
        this.places[place] = fork;
        follow(fork);
      }
    }
    this.places[place] = answer;
  }

  /** Gives one answer for every key. */
  answerAll(trie: number, answer: number): void {
    this.places[trie] = answer;
  }

  private reserve(size: number): void {
    if (size <= this.places.length) return;
    const places = new Int32Array(2 * size);
    places.set(this.places);
    this.places = places;
  }
}

/** The bits of a key that a fork tests. Its head has their word from bit 16 up, their mask from bit 5, and their shift. */
function testedIn(keys: Int32Array, start: number, head: number): number {
  return (keys[start + (head >>> 16)] >>> head) & (head >>> 5) & 2047;
}
