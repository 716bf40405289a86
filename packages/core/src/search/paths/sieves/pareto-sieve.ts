import type { Successors } from '../../../compile/machine';
import type { Search } from '../../search';
import type { Memory } from '../../stores/memory';
import { Fronts } from './fronts';
import type { Sieve, Sieved } from './sieve';
import { TwinSieve } from './twin-sieve';

/** Prunes by `prefer`. {@link Fronts} catch the duplicates too, until they are rationed and an index takes that over. */
export class ParetoSieve implements Sieve {
  private readonly fronts: Fronts;
  private twins: TwinSieve | undefined;
  private compares = true;

  constructor(
    private readonly search: Search,
    private readonly tree: Sieved,
    private readonly memory: Memory,
  ) {
    this.fronts = new Fronts(search, tree, memory);
  }

  prepare(rows: Successors): void {
    this.compares = this.fronts.prepare(rows);
    if (this.fronts.isRationed) this.twins ??= new TwinSieve(this.search, this.tree, this.memory);
    this.twins?.prepare(rows);
  }

  survives(rows: Successors, row: number, loss: number): boolean {
    const { twins, fronts, tree } = this;
    if (twins === undefined) return fronts.joins(rows, row, loss, tree.nodes.size);
    const slot = twins.slotFor(rows, row, loss);
    if (slot < 0 || (this.compares && !fronts.joins(rows, row, loss, tree.nodes.size))) return false;
    twins.take(slot, row);
    return true;
  }
}
