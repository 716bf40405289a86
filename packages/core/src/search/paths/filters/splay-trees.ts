import type { NodeId } from '../../contract';
import type { Column, Memory } from '../../stores/memory';

export const EMPTY = -1;

/** Splay trees (Sleator and Tarjan 1985) of nodes with distinct ranks. A tree is named by its root. 8 bytes a node. */
export class SplayTrees {
  /** By node: the subtrees of lower and of higher ranks. */
  readonly lower: Column<Int32Array>;
  readonly higher: Column<Int32Array>;

  constructor(
    memory: Memory,
    private readonly rankOf: (node: NodeId) => number,
  ) {
    this.lower = memory.ints();
    this.higher = memory.ints();
  }

  reserve(nodes: number): void {
    this.lower.reserve(nodes);
    this.higher.reserve(nodes);
  }

  /** Returns the new root: the node of this rank or, if there is none, a neighbour of that rank. */
  splay(root: NodeId, rank: number): NodeId {
    if (root === EMPTY) return root;
    const lower = this.lower.data;
    const higher = this.higher.data;
    // The nodes passed on the way down gather in two trees, each known by its root and its latest node.
    let lowRoot = EMPTY;
    let lowEnd = EMPTY;
    let highRoot = EMPTY;
    let highEnd = EMPTY;
    let node = root;
    for (let side = rank - this.rankOf(node); side !== 0; ) {
      const ahead = side < 0 ? lower : higher;
      const behind = side < 0 ? higher : lower;
      let child = ahead[node];
      if (child === EMPTY) break;
      let childSide = rank - this.rankOf(child);
      if (side < 0 ? childSide < 0 : childSide > 0) {
        ahead[node] = behind[child];
        behind[child] = node;
        node = child;
        child = ahead[node];
        if (child === EMPTY) break;
        childSide = rank - this.rankOf(child);
      }
      if (side < 0) {
        if (highEnd === EMPTY) highRoot = node;
        else lower[highEnd] = node;
        highEnd = node;
      } else {
        if (lowEnd === EMPTY) lowRoot = node;
        else higher[lowEnd] = node;
        lowEnd = node;
      }
      node = child;
      side = childSide;
    }
    if (lowEnd !== EMPTY) {
      higher[lowEnd] = lower[node];
      lower[node] = lowRoot;
    }
    if (highEnd !== EMPTY) {
      lower[highEnd] = higher[node];
      higher[node] = highRoot;
    }
    return node;
  }
}
