import type { Column } from '@turnwise/core/engine';
import type { SearchBudget } from '@turnwise/core/internal';
import { Memory } from '@turnwise/core/internal';

interface FreeLists {
  readonly ints: Column<Int32Array>[];
  readonly floats: Column<Float64Array>[];
  readonly bytes: Column<Uint8Array>[];
}

const spareColumns = new WeakMap<SearchBudget, FreeLists>();

/**
 * Memory for one step of an analysis, which the next step takes over. A freed array stays in the process until the
 * garbage collector comes, so a run of steps that each made their own would pass `maxMemory` many times over.
 */
export class Scratch extends Memory {
  private readonly spare: FreeLists;
  private readonly taken: FreeLists = { ints: [], floats: [], bytes: [] };

  constructor(private readonly budget: SearchBudget) {
    super(budget.ledger);
    this.spare = spareColumns.get(budget) ?? { ints: [], floats: [], bytes: [] };
    spareColumns.set(budget, this.spare);
  }

  override ints(): Column<Int32Array> {
    return lend(this.spare.ints.pop() ?? this.budget.memory.ints(), this.taken.ints);
  }

  override floats(): Column<Float64Array> {
    return lend(this.spare.floats.pop() ?? this.budget.memory.floats(), this.taken.floats);
  }

  override bytes(): Column<Uint8Array> {
    return lend(this.spare.bytes.pop() ?? this.budget.memory.bytes(), this.taken.bytes);
  }

  /** Columns go back in reverse, so that a step that is repeated gets each at the size that it needs. */
  override release(): void {
    this.spare.ints.push(...this.taken.ints.splice(0).reverse());
    this.spare.floats.push(...this.taken.floats.splice(0).reverse());
    this.spare.bytes.push(...this.taken.bytes.splice(0).reverse());
  }
}

function lend<T>(column: T, taken: T[]): T {
  taken.push(column);
  return column;
}
