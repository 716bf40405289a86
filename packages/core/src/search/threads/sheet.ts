import { type RowFormat, sharedInts, type Table } from './row-format';

const MOST_NODES = 4096;
const MOST_WORDS = 2 ** 16;
const MOST_ROWS = 2 ** 14;

/** In `notes`: the leader must run this node itself, because it wins, fails, or does something that rows cannot hold. */
export const UNUSUAL = -1;

/** In `sizes`: how many nodes it holds, and how many the worker would like next time. */
export const HELD = 0;
export const WISHED = 1;

/** Shared memory in which the leader lists some nodes, and a worker writes their rows. At most 0.9 MB, for most games. */
export interface Sheet {
  readonly sizes: Int32Array;
  readonly ids: Int32Array;
  readonly keys: Int32Array;
  /** The first row of each node, and one more for the end. */
  readonly starts: Int32Array;
  /** For each node, its bits of `Transitions.used`, or `UNUSUAL`. */
  readonly notes: Int32Array;
  readonly rows: Table;
}

export function emptySheet(format: RowFormat): Sheet {
  const rows = Math.min(MOST_ROWS, Math.ceil(MOST_WORDS / format.width));
  const nodes = Math.min(MOST_NODES, rows);
  return {
    sizes: sharedInts(2),
    ids: sharedInts(nodes),
    keys: sharedInts(nodes * format.width),
    starts: sharedInts(nodes + 1),
    notes: sharedInts(nodes),
    rows: format.table(rows),
  };
}
