import type { Successors } from '../../../compile/machine';
import type { Search } from '../../search';
import type { Column, Memory } from '../../stores/memory';
import { sameKey } from '../../stores/nodes';
import { Dominance } from './dominance';
import { Effort } from './effort';
import { type Groups, groupsFor } from './groups';
import type { Sieve, Sieved } from './sieve';
import { TwinSieve } from './twin-sieve';

/**
 * Prunes by `prefer`. States that agree in all other fields form a group, and each group keeps a linked list of the
 * nodes that no other beats in both loss and preferred fields. 4 more bytes a node. A link is an id plus 1.
 *
 * While the lists are short they are read to the end, and so catch duplicates too. Once that costs more than it saves,
 * an index takes over the duplicates, and only the front of a list is read: its newest and its most useful nodes.
 */
export class ParetoSieve implements Sieve {
  private readonly dominance: Dominance;
  private readonly groups: Groups;
  private readonly nexts: Column<Int32Array>;
  private readonly effort = new Effort();
  private twins: TwinSieve | undefined;
  /** How far down a list to read. */
  private reach = WHOLE_LIST;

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
    if (twins === undefined) return this.joinsList(rows, row, loss);
    const slot = twins.slotFor(rows, row, loss);
    if (slot < 0 || (this.reach > 0 && !this.joinsList(rows, row, loss))) return false;
    twins.take(slot, row);
    return true;
  }

  private joinsList({ keys, parents }: Successors, row: number, loss: number): boolean {
    const { tree, groups, dominance, effort, reach } = this;
    const { nodes, slack } = tree;
    const storedKeys = nodes.keys.data;
    const losses = tree.losses.data;
    const heads = groups.heads.data;
    const nexts = this.nexts.data;
    const place = groups.placeOf(keys, row);

    let previous = -1;
    let read = 0;
    for (let rival = heads[place] - 1; rival >= 0 && read < reach; rival = nexts[rival] - 1) {
      read++;
      const lead = losses[rival] - loss;
      const beaten = lead <= slack && dominance.isAsGood(storedKeys, rival, keys, row);
      const beats = lead >= -slack && dominance.isAsGood(keys, row, storedKeys, rival);
      if (beaten && (beats ? !tree.winsTie(rival) : lead < -slack || tree.mayDropTie(rival, parents[row], loss))) {
        effort.spend(read);
        if (!beats) effort.reward();
        if (previous >= 0 && reach !== WHOLE_LIST) {
          nexts[previous] = nexts[rival];
          nexts[rival] = heads[place];
          heads[place] = rival + 1;
        }
        return false;
      }
      if (beats && (beaten || lead > slack || tree.mayCloseTie(rival))) {
        this.close(rival, keys, row);
        if (previous < 0) heads[place] = nexts[rival];
        else nexts[previous] = nexts[rival];
      } else previous = rival;
    }
    effort.spend(read);
    nexts[nodes.size] = heads[place];
    heads[place] = nodes.size + 1;
    return true;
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

const WHOLE_LIST = 2 ** 30 - 1;
