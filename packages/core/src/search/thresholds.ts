import { LONGEST_POOLED } from './stores/pool';

/** The sizes at which a search changes its method. None changes an answer. */
export interface Thresholds {
  /** States expanded before code of its own repays a search the time to compile it. */
  readonly privateCode: number;
  /** States expanded before it repays a search to find out whether its moves can be looked up. */
  readonly transitionCache: number;
  /** Nodes from which a tree outgrows the cache, and so is expanded in batches. */
  readonly largeTree: number;
  /** Nodes from which `dp` values a game with dice in a memo, and tries small pauses and the transition cache. */
  readonly largeGraph: number;
  /** The slots of address space that such a memo takes at once. Its walk is compiled again each time that it outgrows them. */
  readonly memoSpace: number;
  /** Keys of up to this many bits are their own slots in a key index from the start. */
  readonly directKeyBits: number;
  /** A bitset of up to this many bytes holds the seen states from the start. */
  readonly smallBitset: number;
  /** Seen states from which a quotient set holds them. By default, enough to fill its smallest table. */
  readonly quotientSet?: number;
  /** A column that outgrows this length leaves the pool, and reserves address space. */
  readonly pooledColumn: number;
  /** After a search that stored more states, no game is valued whole for the sake of its policy. */
  readonly wholeGame: number;
}

export const DEFAULT_THRESHOLDS: Thresholds = {
  privateCode: 2 ** 19,
  transitionCache: 2 ** 16,
  largeTree: 2 ** 14,
  largeGraph: 2 ** 16,
  memoSpace: 2 ** 25,
  directKeyBits: 13,
  smallBitset: 2 ** 16,
  pooledColumn: LONGEST_POOLED,
  wholeGame: Infinity,
};

/** The key of an option for tests alone, with which small games reach the code for large ones. */
export const THRESHOLDS = Symbol('thresholds');
