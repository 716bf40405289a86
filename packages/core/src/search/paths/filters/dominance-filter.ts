import type { Codec } from '../../../compile/codec';
import type { Transitions } from '../../../compile/successor-generator';
import type { Clock } from '../../clock';
import type { NodeId } from '../../contract';
import type { Column, Memory } from '../../stores/memory';
import { copyKey } from '../../stores/nodes';
import { DuplicateFilter } from './duplicate-filter';
import type { Candidates, Filter, FilteredTree } from './filter';
import { ParetoFronts } from './pareto-fronts';

/**
 * Dominance pruning, by `prefer`. {@link ParetoFronts} catch the duplicates too, unless their comparisons are rationed
 * or the tree is selective. A {@link DuplicateFilter} then does that. A selective tree's nodes are compared only once
 * they are due to be expanded.
 */
export class DominanceFilter implements Filter {
  private readonly fronts: ParetoFronts;
  private duplicates: DuplicateFilter | undefined = undefined;
  /** Whether the current rows are compared now, or later. While comparisons are suspended, both are false. */
  private compares = true;
  private defers = false;
  /** By node, up to `marked`: 1 if it is still to be compared. */
  private readonly marks: Column<Uint8Array>;
  private marked = 0;
  private due: Candidates | undefined = undefined;

  constructor(
    private readonly codec: Codec,
    private readonly clock: Clock,
    private readonly tree: FilteredTree,
    private readonly memory: Memory,
  ) {
    this.fronts = new ParetoFronts(codec, clock, tree, memory);
    this.marks = memory.bytes();
  }

  prepare(transitions: Transitions): void {
    const { fronts, tree } = this;
    const defers = tree.isSelective === true;
    this.defers = defers;
    if (defers) {
      fronts.isRationed = true;
      this.marks.reserve(tree.nodes.size + transitions.count).fill(0, this.marked, tree.nodes.size);
      this.marked = tree.nodes.size;
    }
    this.compares = !defers && fronts.prepare(transitions);
    if (fronts.isRationed === true) this.duplicates ??= new DuplicateFilter(this.codec, this.clock, tree, this.memory);
    this.duplicates?.prepare(transitions);
  }

  survives(transitions: Transitions, row: number, loss: number): boolean {
    const { duplicates, fronts, tree } = this;
    if (duplicates === undefined) return fronts.joins(transitions, row, loss, tree.nodes.size);
    const slot = duplicates.slotFor(transitions, row, loss);
    if (slot < 0 || (this.compares && !fronts.joins(transitions, row, loss, tree.nodes.size))) return false;
    duplicates.take(slot, row);
    if (this.defers) this.marks.data[this.marked++] = 1;
    return true;
  }

  isDominated(node: NodeId): boolean {
    if (node >= this.marked || this.marks.data[node] === 0) return false;
    const { nodes, losses } = this.tree;
    this.marks.data[node] = 0;
    this.due ??= { count: 1, keys: new Int32Array(nodes.width), parents: new Int32Array(1) };
    copyKey(nodes.keys.data, node, this.due.keys, 0, nodes.width);
    this.due.parents[0] = node;
    return this.fronts.prepare(this.due, true) && !this.fronts.joins(this.due, 0, losses.data[node], node);
  }
}
