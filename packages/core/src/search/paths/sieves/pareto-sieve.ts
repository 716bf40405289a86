import type { Transitions } from '../../../compile/successor-generator';
import type { NodeId } from '../../contract';
import type { Search } from '../../search';
import type { Column, Memory } from '../../stores/memory';
import { copyKey } from '../../stores/nodes';
import { Fronts } from './fronts';
import type { Candidates, Sieve, Sieved } from './sieve';
import { TwinSieve } from './twin-sieve';

/**
 * Prunes by `prefer`. {@link Fronts} catch the duplicates too, until an index must take that over: when they are
 * rationed, or when the tree is choosy. A choosy tree's nodes are compared only once they are due to be expanded.
 */
export class ParetoSieve implements Sieve {
  private readonly fronts: Fronts;
  private twins: TwinSieve | undefined = undefined;
  /** Whether the rows in hand are compared now, or put off. While the fronts rest, they are neither. */
  private compares = true;
  private putsOff = false;
  /** By node, up to `marked`: 1 if it was put off. */
  private readonly marks: Column<Uint8Array>;
  private marked = 0;
  private due: Candidates | undefined = undefined;

  constructor(
    private readonly search: Search,
    private readonly tree: Sieved,
    private readonly memory: Memory,
  ) {
    this.fronts = new Fronts(search, tree, memory);
    this.marks = memory.bytes();
  }

  prepare(transitions: Transitions): void {
    const { fronts, tree } = this;
    const putsOff = tree.isChoosy === true;
    this.putsOff = putsOff;
    if (putsOff) {
      fronts.isRationed = true;
      this.marks.reserve(tree.nodes.size + transitions.count).fill(0, this.marked, tree.nodes.size);
      this.marked = tree.nodes.size;
    }
    this.compares = !putsOff && fronts.prepare(transitions);
    if (fronts.isRationed === true) this.twins ??= new TwinSieve(this.search, tree, this.memory);
    this.twins?.prepare(transitions);
  }

  survives(transitions: Transitions, row: number, loss: number): boolean {
    const { twins, fronts, tree } = this;
    if (twins === undefined) return fronts.joins(transitions, row, loss, tree.nodes.size);
    const slot = twins.slotFor(transitions, row, loss);
    if (slot < 0 || (this.compares && !fronts.joins(transitions, row, loss, tree.nodes.size))) return false;
    twins.take(slot, row);
    if (this.putsOff) this.marks.data[this.marked++] = 1;
    return true;
  }

  isOutdone(node: NodeId): boolean {
    if (node >= this.marked || this.marks.data[node] === 0) return false;
    const { nodes, losses } = this.tree;
    this.marks.data[node] = 0;
    this.due ??= { count: 1, keys: new Int32Array(nodes.width), parents: new Int32Array(1) };
    copyKey(nodes.keys.data, node, this.due.keys, 0, nodes.width);
    this.due.parents[0] = node;
    return this.fronts.prepare(this.due, true) && !this.fronts.joins(this.due, 0, losses.data[node], node);
  }
}
