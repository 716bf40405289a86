// From the results of many games to a mean with its 95% confidence interval.

/** A measured mean. */
export interface Measurement {
  /** The mean over the games that were played. */
  readonly mean: number;
  /** The lower end of a 95% confidence interval of the true mean. */
  readonly low: number;
  /** Its upper end. */
  readonly high: number;
}

/** All that an interval needs of a list of numbers, as plain data. `squares` and `cubes` are summed about the mean. */
export interface Moments {
  count: number;
  sum: number;
  squares: number;
  cubes: number;
  least: number;
  most: number;
}

const Z = 1.959964;
/** The lower limits of a Poisson mean after 0 to 3 events, one-sided at 95%. */
const FEW_EVENTS = [0, 0.051293, 0.355362, 0.817691];
/** Student's t at 97.5%, for 1 to 4 degrees of freedom. */
const FEW_DEGREES = [12.7062, 4.3027, 3.1824, 2.7764];

export function noMoments(): Moments {
  return { count: 0, sum: 0, squares: 0, cubes: 0, least: Infinity, most: -Infinity };
}

export function addValue(into: Moments, value: number, times: number): void {
  absorb(into, times, value * times, 0, 0);
  into.least = Math.min(into.least, value);
  into.most = Math.max(into.most, value);
}

export function mergeMoments(into: Moments, other: Moments): void {
  if (other.count === 0) return;
  absorb(into, other.count, other.sum, other.squares, other.cubes);
  into.least = Math.min(into.least, other.least);
  into.most = Math.max(into.most, other.most);
}

/** Pébay's update (2008), which keeps its digits where the spread is tiny beside the mean. */
function absorb(into: Moments, count: number, sum: number, squares: number, cubes: number): void {
  const had = into.count;
  const all = had + count;
  const step = had === 0 ? 0 : (sum / count - into.sum / had) / all;
  into.cubes +=
    cubes + step * step * step * all * had * count * (had - count) + 3 * step * (had * squares - count * into.squares);
  into.squares += squares + step * step * all * had * count;
  into.sum += sum;
  into.count = all;
}

export function exactly(value: number): Measurement {
  return { mean: value, low: value, high: value };
}

/**
 * Wilson's interval (1927), widened as Brown, Cai and DasGupta (2001) advise where it has seen only a few hits or
 * misses.
 */
export function estimateShare(hits: number, count: number): Measurement {
  return { mean: hits / count, low: lowestShare(hits, count), high: 1 - lowestShare(count - hits, count) };
}

/**
 * How a share moves between paired games, of which `gained` became hits and `lost` became misses. It is Bonett and
 * Price's interval (2012), which holds even where no pair differs.
 */
export function estimateShift(gained: number, lost: number, count: number): Measurement {
  const [up, down] = [(gained + 1) / (count + 2), (lost + 1) / (count + 2)];
  const half = Z * Math.sqrt((up + down - (up - down) ** 2) / (count + 2));
  return { mean: (gained - lost) / count, low: Math.max(-1, up - down - half), high: Math.min(1, up - down + half) };
}

export function meanOf(values: readonly number[]): Measurement {
  const moments = noMoments();
  for (const value of values) addValue(moments, value, 1);
  return estimateMean(moments);
}

function lowestShare(hits: number, count: number): number {
  const wilson = (hits + Z ** 2 / 2 - Z * Math.sqrt((hits * (count - hits)) / count + Z ** 2 / 4)) / (count + Z ** 2);
  return hits < FEW_EVENTS.length ? Math.max(0, Math.min(wilson, FEW_EVENTS[hits] / count)) : wilson;
}

/**
 * Student's interval, leaning the way that the results are skewed: a sample that lacks its share of rare, large
 * results has too small a spread as well. One game gives no interval at all.
 */
export function estimateMean({ count, sum, squares, cubes, least, most }: Moments): Measurement {
  if (count === 1) return { mean: sum, low: -Infinity, high: Infinity };
  if (least === most || squares === 0) return exactly(least);
  const mean = sum / count;
  const reach = studentsT(count - 1) ** 2 / (count - 1);
  const lean = (reach * cubes) / squares / 2;
  const half = Math.sqrt((reach * squares) / count + lean ** 2);
  return { mean, low: mean + lean - half, high: mean + lean + half };
}

function studentsT(degrees: number): number {
  return FEW_DEGREES[degrees - 1] ?? Z + 2.3723 / degrees + 2.8225 / degrees ** 2 + 2.5558 / degrees ** 3;
}
