import { type Digit, maskFor } from '../codec';

/** What a trie says of a key that it has not met. Any other answer is a number below 0 that was put there. */
export const UNMET = 0;

/** A wider digit is tested in pieces. */
const FORK_BITS = 6;
/** A fork is the word, the shift and the mask of its bits, and then a place for each of their values. */
const HEAD = 3;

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
    while (at > 0) at = places[at + HEAD + ((keys[start + places[at]] >>> places[at + 1]) & places[at + 2])];
    return at;
  }

  /** Gives an answer to an unmet key, and to those that have the same values in `digits` and come the same way. */
  add(trie: number, keys: Int32Array, start: number, digits: readonly Digit[], answer: number): void {
    const tested = new Set<number>();
    let place = trie;
    const follow = (fork: number): void => {
      const [word, shift, mask] = [this.places[fork], this.places[fork + 1], this.places[fork + 2]];
      tested.add(32 * word + shift);
      place = fork + HEAD + ((keys[start + word] >>> shift) & mask);
    };
    while (this.places[place] > 0) follow(this.places[place]);
    for (const { word, shift, bits } of digits) {
      for (let low = FORK_BITS * Math.floor((bits - 1) / FORK_BITS); low >= 0; low -= FORK_BITS) {
        if (tested.has(32 * word + shift + low)) continue;
        const mask = maskFor(Math.min(FORK_BITS, bits - low));
        const fork = this.size;
        this.size += HEAD + mask + 1;
        this.reserve(this.size);
        this.places.set([word, shift + low, mask], fork);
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
