/**
 * Where the next sample is due, after one that began at `position` and had this `size`. All of the first `whole` units
 * are sampled, then one in two, one in three and so on, so each doubling of the work gets about as many samples.
 */
export function nextSample(position: number, whole: number, size = 1): number {
  return position + size * (1 + Math.floor(position / whole));
}
