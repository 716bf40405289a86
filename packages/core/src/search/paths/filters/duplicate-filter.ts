import type { Codec } from '../../../compile/codec';
import type { Transitions } from '../../../compile/successor-generator';
import type { Clock } from '../../clock';
import { KeyIndex } from '../../stores/key-index';
import type { Memory } from '../../stores/memory';
import { type Filter, type FilteredTree, improvesOn } from './filter';

/** Keeps the best way to each state. A better way becomes a new node, and so reopens the state. */
export class DuplicateFilter implements Filter {
  private readonly index: KeyIndex;
  private readonly largeTree: number;

  constructor(
    codec: Codec,
    clock: Clock,
    private readonly tree: FilteredTree,
    memory: Memory,
  ) {
    this.index = new KeyIndex(memory, clock, tree.nodes.keys, codec.width, codec.bits);
    this.largeTree = memory.ledger.thresholds.largeTree;
  }

  prepare({ keys, count }: Transitions): void {
    const { nodes, losses } = this.tree;
    this.index.prepare(keys, count, nodes.size);
    if (nodes.size >= this.largeTree) this.index.fetchMatches(keys, count, losses.data);
  }

  survives(transitions: Transitions, row: number, loss: number): boolean {
    const slot = this.slotFor(transitions, row, loss);
    if (slot >= 0) this.take(slot, row);
    return slot >= 0;
  }

  /** Where the row belongs in the index, or -1 if its state is known by as good a way. */
  slotFor({ keys }: Transitions, row: number, loss: number): number {
    const slot = this.index.slotOf(keys, row);
    const duplicate = this.index.idIn(slot);
    return duplicate < 0 || improvesOn(this.tree, duplicate, loss) ? slot : -1;
  }

  /** Gives a slot to the row, which must become the next node. */
  take(slot: number, row: number): void {
    const { index, tree } = this;
    const duplicate = index.idIn(slot);
    if (duplicate >= 0) tree.supersede(duplicate);
    index.put(slot, row, tree.nodes.size);
  }
}
