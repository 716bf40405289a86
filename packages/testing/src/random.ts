/** Repeatable random numbers, from a counter that is mixed. */
export class Random {
  private counter: number;

  constructor(seed: number) {
    this.counter = mix(seed);
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    this.counter = (this.counter + 0x9e3779b9) | 0;
    return (mix(this.counter) >>> 0) / 2 ** 32;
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

function mix(bits: number): number {
  const first = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}
