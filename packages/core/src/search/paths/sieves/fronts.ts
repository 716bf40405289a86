import type { NodeId } from '../../contract';
import type { Search } from '../../search';
import type { Column, Memory } from '../../stores/memory';
import { sameKey } from '../../stores/nodes';
import { Boxes } from './boxes';
import { Dominance } from './dominance';
import { Effort } from './effort';
import { type Groups, groupsFor } from './groups';
import type { Candidates, Sieved } from './sieve';

/** A longer list becomes a tree of boxes. */
const LONGEST_LIST = 64;
const NO_LIMIT = 2 ** 30 - 1;

/**
 * States that agree in all but their preferred fields form a group. Each group keeps the nodes that no other beats in
 * both loss and preferred fields: in a linked list, or in {@link Boxes} if they are many. 4 bytes a node. A link is an
 * id plus 1, and a group's head is a link or the complement of a box.
 */
export class Fronts {
  /** At first every comparison is made. Once that has cost more than it saves, {@link Effort} rations them. */
  isRationed = false;
  private readonly dominance: Dominance;
  private readonly groups: Groups;
  private readonly nexts: Column<Int32Array>;
  private readonly effort = new Effort();
  private boxes: Boxes | undefined = undefined;
  /** How many comparisons a row may take. */
  private reach = NO_LIMIT;
  /** For the row in hand: how many nodes it has been compared with, and the root of its group's boxes or -1. */
  private read = 0;
  private root = -1;

  constructor(
    search: Search,
    private readonly tree: Sieved,
    private readonly memory: Memory,
  ) {
    this.dominance = new Dominance(search.problem.codec);
    this.groups = groupsFor(search, memory, this.dominance);
    this.nexts = memory.ints();
  }

  /**
   * Call before each batch of rows. Returns whether `joins` may be asked about them.
   *
   * @param isLate They are about to be expanded, like the nodes before them, so there is little to gain by closing those.
   */
  prepare(transitions: Candidates, isLate = false): boolean {
    const { effort } = this;
    effort.isLate = isLate;
    effort.allow(transitions.count);
    if (this.isRationed === true || effort.isSpent) {
      this.isRationed = true;
      this.reach = Math.min(effort.reach(), NO_LIMIT) | 0;
    }
    if (this.reach === 0) return false;
    this.groups.prepare(transitions);
    this.nexts.reserve(this.tree.nodes.size + transitions.count);
    return true;
  }

  /** Whether nothing is found to beat a row. It then joins its group, and must be stored as `node`. */
  joins(transitions: Candidates, row: number, loss: number, node: NodeId): boolean {
    const place = this.groups.placeOf(transitions.keys, row);
    const heads = this.groups.heads.data;
    this.read = 0;
    this.root = ~heads[place];
    if (this.root >= 0) return this.joinsBoxes(transitions, row, loss, node);
    const joins = heads[place] === 0 || !this.isBeatenIn(heads, place, transitions, row, loss);
    if (joins && this.read < LONGEST_LIST) this.link(heads, place, node);
    else if (joins) {
      this.boxes ??= new Boxes(this.tree, this.dominance, this.nexts, this.memory);
      heads[place] = ~this.boxes.plant(heads[place]);
      this.addToBoxes(this.boxes, ~heads[place], transitions, row, loss, node);
    }
    this.effort.spend(this.read);
    return joins;
  }

  private joinsBoxes(transitions: Candidates, row: number, loss: number, node: NodeId): boolean {
    const boxes = this.boxes as Boxes;
    let isBeaten = false;
    boxes.open(this.root);
    while (!isBeaten && this.read + boxes.work < this.reach) {
      const leaf = boxes.nextLeaf(transitions.keys, row, loss, !this.effort.isLate);
      if (leaf < 0) break;
      isBeaten = this.isBeatenIn(boxes.heads.data, leaf, transitions, row, loss);
    }
    if (!isBeaten) this.addToBoxes(boxes, this.root, transitions, row, loss, node);
    this.effort.spend(this.read + boxes.work);
    boxes.work = 0;
    return !isBeaten;
  }

  private addToBoxes(
    boxes: Boxes,
    root: number,
    transitions: Candidates,
    row: number,
    loss: number,
    node: NodeId,
  ): void {
    const leaf = boxes.leafFor(root, transitions.keys, row, loss);
    this.link(boxes.heads.data, leaf, node);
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
    this.effort.reward(this.root < 0 ? undefined : this.boxes?.sparsenessOf(this.root));
  }
}
