import type { Memory } from '../stores/memory';
import type { Nodes } from '../stores/nodes';
import { Selection } from '../stores/selection';

const LARGEST_BATCH = 64;
/** A batch is at most this share of a mean layer. A search that runs straight to a win then wastes next to nothing. */
const SHARE_OF_LAYER = 1 / 32;

/** The tied nodes that a tree expands in one go, so that their cache misses overlap. */
export class Batch extends Selection {
  private limit = 1;
  /** The size of the tree at which `limit` is worked out again. */
  private nextReview = 0;

  constructor(
    memory: Memory,
    private readonly originals: Nodes,
  ) {
    super(memory, originals, LARGEST_BATCH);
  }

  /** How many nodes to take together. */
  get wanted(): number {
    const { originals } = this;
    if (originals.size >= this.nextReview) {
      let depth = 0;
      for (let node = originals.size - 1; node >= 0; node = originals.parent(node)) depth++;
      this.limit = Math.max(1, Math.min(LARGEST_BATCH, Math.floor((SHARE_OF_LAYER * originals.size) / depth)));
      this.nextReview = originals.size + (originals.size >> 2);
    }
    return this.limit;
  }
}
