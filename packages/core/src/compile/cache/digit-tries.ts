import { type Digit, maskFor } from '../codec';
import { specialise } from '../evaluate';

/** What a trie says of a key that it has not met. Any other answer is a number below 0 that was put there. */
export const UNMET = 0;

/** A wider digit is tested in pieces. A trie has only one root, so that may be wider. */
const FORK_BITS = 6;
const FIRST_FORK_BITS = 11;
const PLACES = 2 ** 20;
/** More than one answer ever takes. */
const SPARE_PLACES = 2 ** 13;

/** Decision trees over the digits of a key. Each answer holds for all keys that agree on the digits on the way to it. */
export class DigitTries {
  /**
   * The roots, and then the forks: each is a head, and a place for each value of the bits that it tests. The array takes up
   * memory only as it is written.
   */
  private readonly places = new Int32Array(PLACES);
  /** The answer of one trie for the key at `keys[start]`. */
  readonly find = specialise(finderIn, this.places, testedIn);

  constructor(private size: number) {}

  get isFull(): boolean {
    return this.size > PLACES - SPARE_PLACES;
  }

  /** Gives an answer to an unmet key, and to those that have the same values in `digits` and come the same way. */
  add(trie: number, keys: Int32Array, start: number, digits: readonly Digit[], answer: number): void {
    /** By word: the bits that the forks on the way have tested. */
    const tested = new Map<number, number>();
    let place = trie;
    const follow = (fork: number): void => {
      const head = this.places[fork];
      tested.set(head >>> 16, (tested.get(head >>> 16) ?? 0) | (((head >>> 5) & 2047) << head));
      place = fork + 1 + testedIn(keys, start, head);
    };
    while (this.places[place] > 0) follow(this.places[place]);
    for (const { word, shift, bits } of digits) {
      for (let end = bits; end > 0; ) {
        const piece = Math.min(end, place === trie ? FIRST_FORK_BITS : FORK_BITS);
        end -= piece;
        const mask = maskFor(piece);
        if (((mask << (shift + end)) & ~(tested.get(word) ?? 0)) === 0) continue;
        const fork = this.size;
        this.size += mask + 2;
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
}

function finderIn(
  places: Int32Array,
  test: typeof testedIn,
): (trie: number, keys: Int32Array, start: number) => number {
  return (trie, keys, start) => {
    let at = places[trie];
    while (at > 0) at = places[at + 1 + test(keys, start, places[at])];
    return at;
  };
}

/** The bits of a key that a fork tests. Its head has their word from bit 16 up, their mask from bit 5, and their shift. */
function testedIn(keys: Int32Array, start: number, head: number): number {
  return (keys[start + (head >>> 16)] >>> head) & (head >>> 5) & 2047;
}
