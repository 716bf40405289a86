import type { Column, Memory } from './memory';

/** A binary heap of node ids, lowest priority first. 12 bytes an entry; any priorities. */
export class Heap {
  /** The number of entries. */
  size = 0;
  private readonly nodes: Column<Int32Array>;
  private readonly priorities: Column<Float64Array>;

  constructor(memory: Memory) {
    this.nodes = memory.ints();
    this.priorities = memory.floats();
  }

  /** The lowest priority, or Infinity when empty. */
  get least(): number {
    return this.size > 0 ? this.priorities.data[0] : Infinity;
  }

  /** Adds a node. The same node may be added again. */
  push(node: number, priority: number): void {
    let hole = this.size;
    const nodes = this.nodes.reserve(hole + 1);
    const priorities = this.priorities.reserve(hole + 1);
    this.size++;
    for (let above = (hole - 1) >> 1; hole > 0 && priorities[above] >= priority; above = (hole - 1) >> 1) {
      nodes[hole] = nodes[above];
      priorities[hole] = priorities[above];
      hole = above;
    }
    nodes[hole] = node;
    priorities[hole] = priority;
  }

  /** Removes a node of the lowest priority, and returns it. */
  pop(): number {
    const nodes = this.nodes.data;
    const priorities = this.priorities.data;
    const top = nodes[0];
    const last = --this.size;
    const priority = priorities[last];
    let hole = 0;
    for (let below = 1; below < last; below = 2 * hole + 1) {
      if (priorities[below + 1] < priorities[below]) below++;
      if (priorities[below] >= priority) break;
      nodes[hole] = nodes[below];
      priorities[hole] = priorities[below];
      hole = below;
    }
    nodes[hole] = nodes[last];
    priorities[hole] = priority;
    return top;
  }
}
