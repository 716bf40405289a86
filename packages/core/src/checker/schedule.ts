/** The gap between samples grows by this much with each further `whole` units of work, up to the longest period. */
const THINNING = 8;
const LONGEST_PERIOD = 2 ** 19;

/**
 * Where the next sample is due, after one that began at `position` and had this `size`. All of the first `whole` units
 * are sampled. After those, each doubling of the work gets about as many samples as the last.
 */
export function nextSample(position: number, whole: number, size = 1): number {
  const period = 1 + Math.floor(THINNING * Math.max(0, position / whole - 1));
  return position + size * Math.min(period, LONGEST_PERIOD);
}
