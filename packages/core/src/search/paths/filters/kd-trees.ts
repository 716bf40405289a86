import { Stack } from '@turnwise/numerics';
import type { NodeId } from '../../contract';
import type { Column, Memory } from '../../stores/memory';
import { copyKey } from '../../stores/nodes';
import type { Dominance } from './dominance';
import type { FilteredTree } from './filter';

/** A box's integers: its halves, or -1 in a leaf; the axis that parts them; the additions until it is rebuilt. */
const WORSE = 0;
const BETTER = 1;
const AXIS = 2;
const COUNTDOWN = 3;
const INTS = 4;
/** Its floats: the range of its losses, where the axis is cut, and in a root its sparseness. */
const LEAST = 0;
const MOST = 1;
const CUT = 2;
const SPARSENESS = 3;
const FLOATS = 4;
/** The axis of the loss. The others are preferred fields. */
const LOSS = -1;

const LEAF_SIZE = 10;
/** A box is rebuilt once it has grown by so many times its size, which keeps a tree balanced in any order of arrival. */
const GROWTH = 2;

/**
 * A k-d tree (Bentley 1975) for each bucket that is too large for a list. Each vertex is a bounding box, with the best
 * and the worst corner of the nodes in it, so one comparison rules out all of them. Each leaf has a list of nodes.
 * About 16 bytes a node.
 */
export class KdTrees {
  /** By leaf: its first node plus 1. */
  readonly heads: Column<Int32Array>;
  /** The comparisons made so far. The caller resets it. */
  work = 0;
  private readonly ints: Column<Int32Array>;
  private readonly floats: Column<Float64Array>;
  /** Two keys a box: the best value of each field, and the worst. */
  private readonly corners: Column<Int32Array>;
  private readonly spare: Stack;
  private readonly pending: Stack;
  /** The nodes of the box that is being rebuilt. */
  private readonly members: Stack;
  private count = 0;

  constructor(
    private readonly tree: FilteredTree,
    private readonly dominance: Dominance,
    private readonly nexts: Column<Int32Array>,
    memory: Memory,
  ) {
    [this.heads, this.ints, this.corners] = [memory.ints(), memory.ints(), memory.ints()];
    this.floats = memory.floats();
    [this.spare, this.pending, this.members] = [new Stack(memory), new Stack(memory), new Stack(memory)];
  }

  /** Makes a tree of a list, and returns its root. */
  fromList(head: number): number {
    const root = this.newBox();
    this.members.size = 0;
    this.collectList(head);
    this.build(root, root, 0, this.members.size);
    return root;
  }

  /** How many states could lie between a tree's corners for each that it held, when it was last built. */
  sparsenessOf(root: number): number {
    return this.floats.data[FLOATS * root + SPARSENESS];
  }

  /** Starts a series of `nextLeaf`. */
  open(root: number): void {
    this.pending.size = 0;
    this.pending.push(root);
  }

  /** The next leaf that may hold a node which beats a row or, with `orBeaten`, is beaten by it. -1 at the end. */
  nextLeaf(keys: Int32Array, row: number, loss: number, orBeaten: boolean): number {
    const { pending, dominance } = this;
    const { slack } = this.tree;
    const ints = this.ints.data;
    const floats = this.floats.data;
    const corners = this.corners.data;
    while (pending.size > 0) {
      for (let box = pending.pop(); ; box = ints[INTS * box + BETTER]) {
        this.work++;
        const mayBeat = floats[FLOATS * box + LEAST] - loss <= slack && dominance.isAsGood(corners, 2 * box, keys, row);
        if (!mayBeat) {
          if (!orBeaten) break;
          if (floats[FLOATS * box + MOST] - loss < -slack || !dominance.isAsGood(keys, row, corners, 2 * box + 1))
            break;
        }
        if (ints[INTS * box + WORSE] < 0) return box;
        pending.push(ints[INTS * box + WORSE]);
      }
    }
    return -1;
  }

  /** Widens the boxes on the way to the leaf in which a row belongs, and returns that leaf. */
  leafFor(root: number, keys: Int32Array, row: number, loss: number): number {
    for (let box = root; ; ) {
      if (this.ints.data[INTS * box + COUNTDOWN]-- === 0) this.rebuild(root, box);
      this.widen(box, keys, row, loss);
      const ints = this.ints.data;
      if (ints[INTS * box + WORSE] < 0) return box;
      const isBetter = this.valueOf(keys, row, loss, ints[INTS * box + AXIS]) > this.floats.data[FLOATS * box + CUT];
      box = ints[INTS * box + (isBetter ? BETTER : WORSE)];
    }
  }

  private rebuild(root: number, box: number): void {
    this.members.size = 0;
    this.collect(box);
    this.build(root, box, 0, this.members.size);
  }

  /** Gathers a box's nodes, and frees the boxes inside it. */
  private collect(box: number): void {
    if (this.ints.data[INTS * box + WORSE] < 0) this.collectList(this.heads.data[box]);
    else {
      for (let half = WORSE; half <= BETTER; half++) {
        this.collect(this.ints.data[INTS * box + half]);
        this.spare.push(this.ints.data[INTS * box + half]);
      }
    }
  }

  private collectList(head: number): void {
    for (let node = head - 1; node >= 0; node = this.nexts.data[node] - 1) this.members.push(node);
  }

  /** Fills a box with the members from `first` up to `end`. */
  private build(root: number, box: number, first: number, end: number): void {
    const { members } = this;
    const { keys, width } = this.tree.nodes;
    const losses = this.tree.losses.data;
    if (first < end) {
      copyKey(keys.data, members.at(first), this.corners.data, 2 * box, width);
      copyKey(keys.data, members.at(first), this.corners.data, 2 * box + 1, width);
      this.floats.data[FLOATS * box + LEAST] = this.floats.data[FLOATS * box + MOST] = losses[members.at(first)];
    }
    for (let at = first + 1; at < end; at++) this.widen(box, keys.data, members.at(at), losses[members.at(at)]);
    if (box === root) {
      let volume = 1;
      for (let axis = 0; axis < this.dominance.axes; axis++) volume *= this.spanOf(box, axis) + 1;
      this.floats.data[FLOATS * box + SPARSENESS] = volume / (end - first);
    }

    const middle = end - first > LEAF_SIZE ? this.cut(box, this.widestAxis(root, box), first, end) : first;
    this.ints.data[INTS * box + COUNTDOWN] = Math.max(LEAF_SIZE, GROWTH * (end - first));
    if (middle === first || middle === end) {
      this.ints.data[INTS * box + WORSE] = -1;
      this.heads.data[box] = 0;
      for (let at = first; at < end; at++) {
        this.nexts.data[members.at(at)] = this.heads.data[box];
        this.heads.data[box] = members.at(at) + 1;
      }
      return;
    }
    const worse = this.newBox();
    const better = this.newBox();
    this.ints.data[INTS * box + WORSE] = worse;
    this.ints.data[INTS * box + BETTER] = better;
    this.build(root, worse, first, middle);
    this.build(root, better, middle, end);
  }

  /** Cuts a box at the mean of an axis. Sorts its members into the halves, and returns where the better one starts. */
  private cut(box: number, axis: number, first: number, end: number): number {
    const { members } = this;
    let sum = 0;
    for (let at = first; at < end; at++) sum += this.valueOfNode(members.at(at), axis);
    const mean = sum / (end - first);
    this.ints.data[INTS * box + AXIS] = axis;
    this.floats.data[FLOATS * box + CUT] = mean;
    let middle = first;
    for (let at = first; at < end; at++) if (this.valueOfNode(members.at(at), axis) <= mean) members.swap(at, middle++);
    return middle;
  }

  /** The axis on which a box covers the most of its whole tree. */
  private widestAxis(root: number, box: number): number {
    let widest = LOSS;
    let most = 0;
    for (let axis = LOSS; axis < this.dominance.axes; axis++) {
      const share = this.spanOf(box, axis) / this.spanOf(root, axis);
      if (share <= most || Number.isNaN(share)) continue;
      widest = axis;
      most = share;
    }
    return widest;
  }

  private spanOf(box: number, axis: number): number {
    const floats = this.floats.data;
    const best = this.valueOf(this.corners.data, 2 * box, floats[FLOATS * box + LEAST], axis);
    return best - this.valueOf(this.corners.data, 2 * box + 1, floats[FLOATS * box + MOST], axis);
  }

  /** Higher is better. */
  private valueOf(keys: Int32Array, at: number, loss: number, axis: number): number {
    return axis === LOSS ? -loss : this.dominance.merit(keys, at, axis);
  }

  private valueOfNode(node: NodeId, axis: number): number {
    return this.valueOf(this.tree.nodes.keys.data, node, this.tree.losses.data[node], axis);
  }

  private widen(box: number, keys: Int32Array, row: number, loss: number): void {
    const { dominance } = this;
    const floats = this.floats.data;
    const corners = this.corners.data;
    this.work += 2;
    if (loss < floats[FLOATS * box + LEAST]) floats[FLOATS * box + LEAST] = loss;
    if (loss > floats[FLOATS * box + MOST]) floats[FLOATS * box + MOST] = loss;
    if (!dominance.isAsGood(corners, 2 * box, keys, row)) dominance.stretch(corners, 2 * box, keys, row, 1);
    if (!dominance.isAsGood(keys, row, corners, 2 * box + 1)) dominance.stretch(corners, 2 * box + 1, keys, row, -1);
  }

  private newBox(): number {
    if (this.spare.size > 0) return this.spare.pop();
    const count = ++this.count;
    this.heads.reserve(count);
    this.ints.reserve(INTS * count);
    this.floats.reserve(FLOATS * count);
    this.corners.reserve(2 * count * this.tree.nodes.width);
    return count - 1;
  }
}
