import type { Allocator, GrowableArray } from './allocator';

/** A binary heap of node ids, lowest priority first. 12 bytes an entry, and 8 more once ties are given; any priorities. */
export class Heap {
  /** The number of entries. */
  size = 0;
  private readonly nodes: GrowableArray<Int32Array>;
  private readonly priorities: GrowableArray<Float64Array>;
  private ties: GrowableArray<Float64Array> | undefined = undefined;

  constructor(private readonly memory: Allocator) {
    this.nodes = memory.ints();
    this.priorities = memory.floats();
  }

  /** The lowest priority, or Infinity when empty. */
  get least(): number {
    return this.size > 0 ? this.priorities.data[0] : Infinity;
  }

  /** @internal Whether an entry goes before one with this priority and tie. */
  startsBefore(priority: number, tie: number): boolean {
    return this.size > 0 && isBefore(this.priorities.data, this.ties?.data, 0, priority, tie);
  }

  /**
   * Adds a node. The same node may be added again.
   *
   * @param tie Among equal priorities, the lower goes first.
   */
  push(node: number, priority: number, tie = 0): void {
    let hole = this.size;
    const nodes = this.nodes.reserve(hole + 1);
    const priorities = this.priorities.reserve(hole + 1);
    if (tie !== 0 && this.ties === undefined) {
      this.ties = this.memory.floats();
      this.ties.reserve(hole).fill(0, 0, hole);
    }
    const ties = this.ties?.reserve(hole + 1);
    this.size++;
    for (let above = (hole - 1) >> 1; hole > 0 && !isBefore(priorities, ties, above, priority, tie); ) {
      nodes[hole] = nodes[above];
      priorities[hole] = priorities[above];
      if (ties) ties[hole] = ties[above];
      hole = above;
      above = (hole - 1) >> 1;
    }
    nodes[hole] = node;
    priorities[hole] = priority;
    if (ties) ties[hole] = tie;
  }

  /** Removes a node of the lowest priority, and returns it. */
  pop(): number {
    const nodes = this.nodes.data;
    const priorities = this.priorities.data;
    const ties = this.ties?.data;
    const top = nodes[0];
    const last = --this.size;
    const priority = priorities[last];
    const tie = ties ? ties[last] : 0;
    let hole = 0;
    for (let below = 1; below < last; below = 2 * hole + 1) {
      if (isBefore(priorities, ties, below + 1, priorities[below], ties ? ties[below] : 0)) below++;
      if (!isBefore(priorities, ties, below, priority, tie)) break;
      nodes[hole] = nodes[below];
      priorities[hole] = priorities[below];
      if (ties) ties[hole] = ties[below];
      hole = below;
    }
    nodes[hole] = nodes[last];
    priorities[hole] = priority;
    if (ties) ties[hole] = tie;
    return top;
  }
}

function isBefore(priorities: Float64Array, ties: Float64Array | undefined, at: number, priority: number, tie: number) {
  return priorities[at] < priority || (ties !== undefined && priorities[at] === priority && ties[at] < tie);
}
