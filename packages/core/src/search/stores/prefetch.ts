/** Keeps the loads below from being optimised away. */
const sink = new Int32Array(1);

/** A table this small stays in the processor's cache, and fetching ahead would only cost time. */
const CACHED_SLOTS = 2 ** 16;

/**
 * Reads `table[places[i] & mask]` for the first `count` places and a few more, so that the cache misses of a batch
 * overlap. JavaScript has no prefetch instruction. Eight loads a pass keep twice as many in flight as one.
 */
export function prefetch(table: Int32Array, mask: number, places: Int32Array, count: number): void {
  if (mask < CACHED_SLOTS) return;
  let touched = 0;
  for (let at = 0; at < count; at += 8) {
    const a = places[at] & mask;
    const b = places[at + 1] & mask;
    const c = places[at + 2] & mask;
    const d = places[at + 3] & mask;
    const e = places[at + 4] & mask;
    const f = places[at + 5] & mask;
    const g = places[at + 6] & mask;
    const h = places[at + 7] & mask;
    touched |= table[a] | table[b] | table[c] | table[d] | table[e] | table[f] | table[g] | table[h];
  }
  sink[0] = touched;
}

/** One step further, for a table whose entries hold an id plus 1 under `mask`: reads each id's key and value. */
export function prefetchThrough(
  table: Int32Array,
  mask: number,
  places: Int32Array,
  count: number,
  width: number,
  keys: Int32Array,
  values: Float64Array,
): void {
  let touched = 0;
  for (let at = 0; at < count; at++) {
    const entry = table[places[at] & mask];
    // An entry that is empty, or has another hash, reads id 0. There is no branch to guess.
    const id = ((entry & mask) - 1) & -(+(entry !== 0) & +(((entry ^ places[at]) & ~mask) === 0));
    touched |= keys[Math.imul(id, width)] | +(values[id] > 0);
  }
  sink[0] = touched;
}
