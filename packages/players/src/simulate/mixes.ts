import { drawFrom } from '@turnwise/core/internal';

/** Each side's chance of each of its items, in a round. */
export interface RoundMixes {
  /** The player's. They add up to 1. */
  readonly mine: readonly number[];
  /** The opponent's. */
  readonly theirs: readonly number[];
}

/** The position of the item on which a number from 0 up to 1 falls. */
export function drawItem(shares: readonly number[], fraction: number): number {
  const mix = shares.map((probability, index) => ({ index, probability }));
  return drawFrom(
    mix.filter(({ probability }) => probability > 0),
    fraction,
  ).index;
}
