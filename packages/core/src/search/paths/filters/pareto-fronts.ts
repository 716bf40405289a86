import type { Codec } from '../../../compile/codec';
import type { Clock } from '../../clock';
import type { NodeId } from '../../contract';
import type { Column, Memory } from '../../stores/memory';
import { sameKey } from '../../stores/nodes';
import { type Buckets, bucketsFor } from './buckets';
import { ComparisonBudget } from './comparison-budget';
import { Dominance } from './dominance';
import type { Candidates, FilteredTree } from './filter';
import { KdTrees } from './kd-trees';

/** A longer list becomes a k-d tree. */
const LONGEST_LIST = 64;
const NO_LIMIT = 2 ** 30 - 1;

/**
 * States that agree in all but their preferred fields form a bucket. Each bucket keeps its Pareto front: the nodes that
 * no other dominates in both loss and preferred fields. They lie in a linked list, or in {@link KdTrees} if they are many.
 * 4 bytes a node. A link is an id plus 1, and a bucket's head is a link or the complement of a k-d tree's root.
 */
export class ParetoFronts {
  /** At first every comparison is made. Once that has cost more than it saves, {@link ComparisonBudget} rations them. */
  isRationed = false;
  private readonly dominance: Dominance;
  private readonly buckets: Buckets;
  private readonly nexts: Column<Int32Array>;
  private readonly comparisons = new ComparisonBudget();
  private kdTrees: KdTrees | undefined = undefined;
  /** How many comparisons a row may take. */
  private reach = NO_LIMIT;
  /** For the row in hand: how many nodes it has been compared with, and the root of its bucket's k-d tree or -1. */
  private read = 0;
  private root = -1;

  constructor(
    codec: Codec,
    clock: Clock,
    private readonly tree: FilteredTree,
    private readonly memory: Memory,
  ) {
    this.dominance = new Dominance(codec);
    this.buckets = bucketsFor(codec, clock, memory, this.dominance);
    this.nexts = memory.ints();
  }

  /**
   * Call before each batch of rows. Returns whether `joins` may be asked about them.
   *
   * @param isLate They are about to be expanded, like the nodes before them, so there is little to gain by closing those.
   */
  prepare(transitions: Candidates, isLate = false): boolean {
    const { comparisons } = this;
    comparisons.isLate = isLate;
    comparisons.allow(transitions.count);
    if (this.isRationed === true || comparisons.isSpent) {
      this.isRationed = true;
      this.reach = Math.min(comparisons.reach(), NO_LIMIT) | 0;
    }
    if (this.reach === 0) return false;
    this.buckets.prepare(transitions);
    this.nexts.reserve(this.tree.nodes.size + transitions.count);
    return true;
  }

  /** Whether nothing is found to beat a row. It then joins its bucket, and must be stored as `node`. */
  joins(transitions: Candidates, row: number, loss: number, node: NodeId): boolean {
    const place = this.buckets.placeOf(transitions.keys, row);
    const heads = this.buckets.heads.data;
    this.read = 0;
    this.root = ~heads[place];
    if (this.root >= 0) return this.joinsKdTree(transitions, row, loss, node);
    const joins = heads[place] === 0 || !this.isBeatenIn(heads, place, transitions, row, loss);
    if (joins && this.read < LONGEST_LIST) this.link(heads, place, node);
    else if (joins) {
      this.kdTrees ??= new KdTrees(this.tree, this.dominance, this.nexts, this.memory);
      heads[place] = ~this.kdTrees.fromList(heads[place]);
      this.addToKdTree(this.kdTrees, ~heads[place], transitions, row, loss, node);
    }
    this.comparisons.spend(this.read);
    return joins;
  }

  private joinsKdTree(transitions: Candidates, row: number, loss: number, node: NodeId): boolean {
    const kdTrees = this.kdTrees as KdTrees;
    let isBeaten = false;
    kdTrees.open(this.root);
    while (!isBeaten && this.read + kdTrees.work < this.reach) {
      const leaf = kdTrees.nextLeaf(transitions.keys, row, loss, !this.comparisons.isLate);
      if (leaf < 0) break;
      isBeaten = this.isBeatenIn(kdTrees.heads.data, leaf, transitions, row, loss);
    }
    if (!isBeaten) this.addToKdTree(kdTrees, this.root, transitions, row, loss, node);
    this.comparisons.spend(this.read + kdTrees.work);
    kdTrees.work = 0;
    return !isBeaten;
  }

  private addToKdTree(
    kdTrees: KdTrees,
    root: number,
    transitions: Candidates,
    row: number,
    loss: number,
    node: NodeId,
  ): void {
    const leaf = kdTrees.leafFor(root, transitions.keys, row, loss);
    this.link(kdTrees.heads.data, leaf, node);
  }

  /** Puts a node at the front of a list. */
  private link(heads: Int32Array, place: number, node: NodeId): void {
    this.nexts.data[node] = heads[place];
    heads[place] = node + 1;
  }

  /** Whether a node in a list beats a row. Those that the row beats are closed, and leave the list. */
  private isBeatenIn(heads: Int32Array, place: number, transitions: Candidates, row: number, loss: number): boolean {
    const { tree, dominance } = this;
    const { keys } = transitions;
    const { slack } = tree;
    const storedKeys = tree.nodes.keys.data;
    const losses = tree.losses.data;
    const nexts = this.nexts.data;
    let { read } = this;
    for (let rival = heads[place] - 1, previous = -1; rival >= 0; rival = nexts[rival] - 1) {
      read++;
      const lead = losses[rival] - loss;
      // Most pairs are not comparable, and one branch for that is seldom guessed wrong.
      const order = dominance.compare(storedKeys, rival, keys, row) & (+(lead <= slack) | (+(lead >= -slack) << 1));
      if (order === 0) {
        previous = rival;
        continue;
      }
      const beaten = (order & 1) !== 0;
      const beats = order > 1;
      if (
        beaten &&
        (beats ? !tree.winsTie(rival) : lead < -slack || tree.mayDropTie(rival, transitions.parents[row], loss))
      ) {
        if (!beats) this.reward();
        this.read = read;
        return true;
      }
      if (beats && (beaten || lead > slack || tree.mayCloseTie(rival, keys, row))) {
        this.close(rival, keys, row);
        if (previous < 0) heads[place] = nexts[rival];
        else nexts[previous] = nexts[rival];
      } else previous = rival;
    }
    this.read = read;
    return false;
  }

  /** Closes a node that a row beats. */
  private close(rival: number, keys: Int32Array, row: number): void {
    const { nodes } = this.tree;
    if (!sameKey(keys, row, nodes.keys.data, rival, nodes.width)) {
      if (nodes.isOpen(rival)) this.reward();
      nodes.close(rival);
    } else if (this.isRationed === false) this.tree.supersede(rival);
  }

  private reward(): void {
    this.comparisons.reward(this.root < 0 ? undefined : this.kdTrees?.sparsenessOf(this.root));
  }
}
