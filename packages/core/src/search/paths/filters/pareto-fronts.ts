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
import { EMPTY, SplayTrees } from './splay-trees';

/** A longer list becomes a k-d tree. */
const LONGEST_LIST = 64;
const NO_LIMIT = 2 ** 30 - 1;
/** The bits of an order between a stored rival and a row. Equals have both. */
const BEATEN = 1;
const BEATS = 2;

/**
 * States that agree in all but their preferred fields form a bucket. Each bucket keeps its Pareto front: the nodes that
 * no other dominates in both loss and preferred fields. They lie in a linked list, or in {@link KdTrees} if they are many.
 * 4 bytes a node. A link is an id plus 1, and a bucket's head is a link or the complement of a k-d tree's root.
 *
 * With one preferred field a front is a staircase, on which only a row's neighbours matter. It lies in {@link SplayTrees},
 * and needs no rationing.
 */
export class ParetoFronts {
  /** At first every comparison is made. Once that has cost more than it saves, {@link ComparisonBudget} rations them. */
  isRationed = false;
  private readonly dominance: Dominance;
  private readonly buckets: Buckets;
  private readonly nexts: Column<Int32Array>;
  private readonly comparisons = new ComparisonBudget();
  private readonly staircases: SplayTrees | undefined;
  /** Whether a staircase has left out a node that is still open, and so would miss its duplicates. */
  private hasGaps = false;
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
    const meritOf = (node: NodeId): number => this.dominance.merit(tree.nodes.keys.data, node, 0);
    this.staircases = this.dominance.axes === 1 ? new SplayTrees(memory, meritOf) : undefined;
  }

  /**
   * Call before each batch of rows. Returns whether `joins` may be asked about them.
   *
   * @param isLate They are about to be expanded, like the nodes before them, so there is little to gain by closing those.
   */
  prepare(transitions: Candidates, isLate = false): boolean {
    const { comparisons, staircases } = this;
    if (staircases !== undefined) {
      this.isRationed ||= this.hasGaps;
      this.buckets.prepare(transitions);
      staircases.reserve(this.tree.nodes.size + transitions.count);
      return true;
    }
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
    if (this.staircases !== undefined) return this.joinsStaircase(this.staircases, place, transitions, row, loss, node);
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

  private joinsStaircase(
    trees: SplayTrees,
    place: number,
    transitions: Candidates,
    row: number,
    loss: number,
    node: NodeId,
  ): boolean {
    const heads = this.buckets.heads.data;
    const lower = trees.lower.data;
    const higher = trees.higher.data;
    const merit = this.dominance.merit(transitions.keys, row, 0);
    // Split the front, with the row's two neighbours as roots.
    let above = trees.splay(heads[place] - 1, merit);
    let below = above;
    if (above !== EMPTY && this.dominance.merit(this.tree.nodes.keys.data, above, 0) >= merit) {
      below = trees.splay(lower[above], merit);
    } else if (above !== EMPTY) {
      above = trees.splay(higher[below], merit);
      higher[below] = EMPTY;
    }

    const order = above === EMPTY ? 0 : this.orderOf(above, transitions.keys, row, loss);
    if (order !== 0) {
      const isBeaten = this.isBeatenBy(above, order, transitions, row, loss);
      if (isBeaten || order === BEATEN) {
        lower[above] = below;
        heads[place] = above + 1;
        this.hasGaps ||= !isBeaten;
        return !isBeaten;
      }
      this.closes(above, order, transitions.keys, row, loss);
      above = higher[above];
    } else if (above !== EMPTY) lower[above] = EMPTY;
    while (below !== EMPTY && this.orderOf(below, transitions.keys, row, loss) !== 0) {
      if (!this.closes(below, BEATS, transitions.keys, row, loss)) this.hasGaps = true;
      below = trees.splay(lower[below], merit);
    }
    lower[node] = below;
    higher[node] = above;
    heads[place] = node + 1;
    return true;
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
    const { keys } = transitions;
    const nexts = this.nexts.data;
    let { read } = this;
    for (let rival = heads[place] - 1, previous = -1; rival >= 0; rival = nexts[rival] - 1) {
      read++;
      const order = this.orderOf(rival, keys, row, loss);
      // Most pairs are not comparable, and one branch for that is seldom guessed wrong.
      if (order === 0) previous = rival;
      else if (this.isBeatenBy(rival, order, transitions, row, loss)) {
        if (order === BEATEN) this.reward();
        this.read = read;
        return true;
      } else if (order === BEATEN || !this.closes(rival, order, keys, row, loss)) previous = rival;
      else if (previous < 0) heads[place] = nexts[rival];
      else nexts[previous] = nexts[rival];
    }
    this.read = read;
    return false;
  }

  private orderOf(rival: NodeId, keys: Int32Array, row: number, loss: number): number {
    const { nodes, losses, slack } = this.tree;
    const lead = losses.data[rival] - loss;
    return this.dominance.compare(nodes.keys.data, rival, keys, row) & (+(lead <= slack) | (+(lead >= -slack) << 1));
  }

  private isBeatenBy(rival: NodeId, order: number, { keys, parents }: Candidates, row: number, loss: number): boolean {
    if (order !== BEATEN) return order !== BEATS && !this.tree.winsTie(rival);
    return this.isLeadDecisive(rival, keys, row, loss) || this.tree.mayDropTie(rival, parents[row], loss);
  }

  private isLeadDecisive(rival: NodeId, keys: Int32Array, row: number, loss: number): boolean {
    const { tree } = this;
    if (Math.abs(tree.losses.data[rival] - loss) <= tree.slack) return false;
    return sameKey(keys, row, tree.nodes.keys.data, rival, tree.nodes.width) || tree.trustsLead?.() !== false;
  }

  /** Closes a node that a row beats or equals, if the tree allows it. */
  private closes(rival: NodeId, order: number, keys: Int32Array, row: number, loss: number): boolean {
    const { nodes } = this.tree;
    if (order === BEATS && !this.isLeadDecisive(rival, keys, row, loss) && !this.tree.mayCloseTie(rival, keys, row))
      return false;
    if (!sameKey(keys, row, nodes.keys.data, rival, nodes.width)) {
      if (nodes.isOpen(rival)) this.reward();
      nodes.close(rival);
    } else if (this.isRationed === false) this.tree.supersede(rival);
    return true;
  }

  private reward(): void {
    this.comparisons.reward(this.root < 0 ? undefined : this.kdTrees?.sparsenessOf(this.root));
  }
}
