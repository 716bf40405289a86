import { type RowColumns, type RowFormat, sharedInts } from './row-format';

const MOST_NODES = 4096;
const MOST_WORDS = 2 ** 16;
const MOST_ROWS = 2 ** 14;

/** In `flags`: the leader must run this node itself, because it wins, fails, or does something that rows cannot hold. */
export const LEFT_TO_LEADER = -1;

/** In `sizes`: how many nodes it holds, and how many the next chunk should hold. */
export const NODE_COUNT = 0;
export const NEXT_COUNT = 1;

/** Shared memory in which the leader lists some nodes, and a worker writes their rows. At most 0.9 MB, for most games. */
export interface RowBuffer {
  readonly sizes: Int32Array;
  readonly ids: Int32Array;
  readonly keys: Int32Array;
  /** The first row of each node, and one more for the end. */
  readonly starts: Int32Array;
  /** For each node, its bits of `Transitions.used`, or `LEFT_TO_LEADER`. */
  readonly flags: Int32Array;
  readonly rows: RowColumns;
}

export function emptyBuffer(format: RowFormat): RowBuffer {
  const rows = Math.min(MOST_ROWS, Math.ceil(MOST_WORDS / format.width));
  const nodes = Math.min(MOST_NODES, rows);
  return {
    sizes: sharedInts(2),
    ids: sharedInts(nodes),
    keys: sharedInts(nodes * format.width),
    starts: sharedInts(nodes + 1),
    flags: sharedInts(nodes),
    rows: format.table(rows),
  };
}
