import { GOLDEN, scramble, shareOf } from '@turnwise/core/internal';

/** The draws that make a seed's random games. */
export class Random {
  private counter: number;

  constructor(seed: number) {
    this.counter = scramble(seed);
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    this.counter = (this.counter + GOLDEN) | 0;
    return shareOf(scramble(this.counter), 1);
  }

  /** A whole number from `min` to `max`, both included. */
  between(min: number, max: number): number {
    return min + Math.floor(this.fraction() * (max - min + 1));
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.between(0, items.length - 1)];
  }
}
