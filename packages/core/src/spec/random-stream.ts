/** 2^32 over the golden ratio. Its multiples are spread as evenly as any can be. */
export const GOLDEN = 0x9e3779b9 | 0;

/** MurmurHash3's finaliser (Appleby): every bit depends on every other, and no two words give the same result. */
export function scramble(bits: number): number {
  const first = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

/** A random word as an amount from 0 up to, but not including, `total`. */
export function shareOf(word: number, total: number): number {
  return (word >>> 0) * (total / 2 ** 32);
}

/** What sampled dice draw on. */
export type RandomSource = Pick<RandomStream, 'word' | 'below'>;

/** A counter-based generator. Starting a stream costs nothing, so each game has its own, whichever thread plays it. */
export class RandomStream {
  /** The place in the stream. Set it back to draw the same numbers again. */
  position = 0;
  private key = 0;

  /** Starts the stream that a seed has for one purpose and one number, such as the dice of game 12. */
  start(seed: number, purpose: number, number: number): this {
    const root = scramble(scramble(seed | 0) + Math.imul(purpose + 1, GOLDEN)) ^ scramble((seed / 2 ** 32) | 0);
    this.key = scramble(root + Math.imul(number, GOLDEN));
    this.position = scramble(root ^ scramble(number | 0));
    return this;
  }

  /** The same stream, at the same place. */
  copy(): RandomStream {
    return Object.assign(new RandomStream(), this);
  }

  /** 32 random bits. */
  word(): number {
    const position = (this.position + GOLDEN) | 0;
    this.position = position;
    return scramble(scramble(position) ^ this.key);
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return shareOf(this.word(), 1);
  }

  /** A whole number from 0 up to, but not including, `count`. */
  below(count: number): number {
    return shareOf(this.word(), count) | 0;
  }
}

/** What a stream is for. A player that shares a seed with a simulation still never sees its dice. */
export const Purpose = { games: 0, profiling: 1, training: 2, thinking: 3 } as const;
