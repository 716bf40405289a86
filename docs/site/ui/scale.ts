import { extent, nice, ticks } from 'd3-array';
import { number } from './words';

const TICKS = 4;
/** From here up, ticks in full would run into each other on a phone. */
const LARGE = 100_000;
const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 6 });

/** An axis that spans the finite values: each value's place from 0 to 1, and round ticks. */
export function scaleOf(values: readonly number[], isChance = false) {
  const [least = 0, most = least] = extent(values.filter(Number.isFinite));
  const [from, to] = nice(least, most > least ? most : least + 1, TICKS);
  const place = (value: number): number => Math.max(0, Math.min(1, (value - from) / (to - from)));
  const round = ticks(from, to, TICKS);
  const amount = to < LARGE ? number : compact.format;
  const text = (value: number): string => (isChance ? `${number(100 * value)}%` : amount(value));
  return { place, ticks: round.map((value) => ({ at: place(value), text: text(value) })) };
}
