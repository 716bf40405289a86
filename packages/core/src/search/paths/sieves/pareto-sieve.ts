import type { Successors } from '../../../compile/machine';
import type { Search } from '../../search';
import type { Column, Memory } from '../../stores/memory';
import { sameKey } from '../../stores/nodes';
import { Boxes } from './boxes';
import { Dominance } from './dominance';
import { Effort } from './effort';
import { type Groups, groupsFor } from './groups';
import type { Sieve, Sieved } from './sieve';
import { TwinSieve } from './twin-sieve';

/** A longer list becomes a tree of boxes. */
const LONGEST_LIST = 32;
const NO_LIMIT = 2 ** 30 - 1;

/**
 * Prunes by `prefer`. States that agree in all other fields form a group, and each group keeps the nodes that no other
 * beats in both loss and preferred fields: in a linked list, or in {@link Boxes} if they are many. 4 more bytes a node.
 * A link is an id plus 1, and a group's head is a link or the complement of a box.
 *
 * At first every comparison is made, which catches duplicates too. Once that costs more than it saves, an index takes
 * over the duplicates, and {@link Effort} rations the comparisons.
 */
export class ParetoSieve implements Sieve {
  private readonly dominance: Dominance;
  private readonly groups: Groups;
  private readonly nexts: Column<Int32Array>;
  private readonly effort = new Effort();
  private boxes: Boxes | undefined;
  private twins: TwinSieve | undefined;
  /** How many comparisons a row may take. */
  private reach = NO_LIMIT;
  /** How many nodes the row in hand has been compared with. */
  private read = 0;

  constructor(
    private readonly search: Search,
    private readonly tree: Sieved,
    private readonly memory: Memory,
  ) {
    this.dominance = new Dominance(search.codec);
    this.groups = groupsFor(search, memory, this.dominance);
    this.nexts = memory.ints();
  }

  prepare(rows: Successors): void {
    const { effort } = this;
    effort.allow(rows.count);
    if (effort.isSpent) this.twins ??= new TwinSieve(this.search, this.tree, this.memory);
    if (this.twins) {
      this.twins.prepare(rows);
      this.reach = effort.reach();
      if (this.reach === 0) return;
    }
    this.groups.prepare(rows);
    this.nexts.reserve(this.tree.nodes.size + rows.count);
  }

  survives(rows: Successors, row: number, loss: number): boolean {
    const { twins } = this;
    if (twins === undefined) return this.joinsGroup(rows, row, loss);
    const slot = twins.slotFor(rows, row, loss);
    if (slot < 0 || (this.reach > 0 && !this.joinsGroup(rows, row, loss))) return false;
    twins.take(slot, row);
    return true;
  }

  private joinsGroup(rows: Successors, row: number, loss: number): boolean {
    const place = this.groups.placeOf(rows.keys, row);
    const heads = this.groups.heads.data;
    this.read = 0;
    let joins: boolean;
    if (heads[place] < 0) joins = this.joinsBoxes(~heads[place], rows, row, loss);
    else {
      joins = !this.isBeatenIn(heads, place, rows, row, loss);
      if (joins && this.read < LONGEST_LIST) this.link(heads, place);
      else if (joins) {
        this.boxes ??= new Boxes(this.tree, this.dominance, this.nexts, this.memory);
        heads[place] = ~this.boxes.plant(heads[place]);
        this.addToBoxes(this.boxes, ~heads[place], rows, row, loss);
      }
    }
    this.effort.spend(this.read);
    return joins;
  }

  private joinsBoxes(root: number, rows: Successors, row: number, loss: number): boolean {
    const boxes = this.boxes as Boxes;
    let isBeaten = false;
    boxes.open(root);
    while (!isBeaten && this.read + boxes.work < this.reach) {
      const leaf = boxes.nextLeaf(rows.keys, row, loss);
      if (leaf < 0) break;
      isBeaten = this.isBeatenIn(boxes.heads.data, leaf, rows, row, loss);
    }
    if (!isBeaten) this.addToBoxes(boxes, root, rows, row, loss);
    this.read += boxes.work;
    boxes.work = 0;
    return !isBeaten;
  }

  private addToBoxes(boxes: Boxes, root: number, { keys }: Successors, row: number, loss: number): void {
    const leaf = boxes.leafFor(root, keys, row, loss);
    this.link(boxes.heads.data, leaf);
  }

  /** Puts the next node at the front of a list. */
  private link(heads: Int32Array, place: number): void {
    const node = this.tree.nodes.size;
    this.nexts.data[node] = heads[place];
    heads[place] = node + 1;
  }

  /** Whether a node in a list beats a row. Those that the row beats are closed, and leave the list. */
  private isBeatenIn(heads: Int32Array, place: number, rows: Successors, row: number, loss: number): boolean {
    const { tree, dominance } = this;
    const { keys } = rows;
    const { slack } = tree;
    const storedKeys = tree.nodes.keys.data;
    const losses = tree.losses.data;
    const nexts = this.nexts.data;
    for (let rival = heads[place] - 1, previous = -1; rival >= 0; rival = nexts[rival] - 1) {
      this.read++;
      const lead = losses[rival] - loss;
      const beaten = lead <= slack && dominance.isAsGood(storedKeys, rival, keys, row);
      const beats = lead >= -slack && dominance.isAsGood(keys, row, storedKeys, rival);
      if (beaten && (beats ? !tree.winsTie(rival) : lead < -slack || tree.mayDropTie(rival, rows.parents[row], loss))) {
        if (!beats) this.effort.reward();
        return true;
      }
      if (beats && (beaten || lead > slack || tree.mayCloseTie(rival))) {
        this.close(rival, keys, row);
        if (previous < 0) heads[place] = nexts[rival];
        else nexts[previous] = nexts[rival];
      } else previous = rival;
    }
    return false;
  }

  /** Closes a node that a row beats. */
  private close(rival: number, keys: Int32Array, row: number): void {
    const { nodes } = this.tree;
    if (!sameKey(keys, row, nodes.keys.data, rival, nodes.width)) {
      if (nodes.isOpen(rival)) this.effort.reward();
      nodes.close(rival);
    } else if (this.twins === undefined) this.tree.supersede(rival);
  }
}
