import { BATCH_NODES, BATCH_ROWS, PLAYER, type Successors } from '../../compile/machine';
import type { State } from '../../spec/game-spec';
import type { Column, Memory } from './memory';

/** Room for a full batch and one more node, so that most games never have to grow it. */
const FIRST_CAPACITY = BATCH_ROWS + 128;
const FIRST_WORDS = 2 ** 14;

/** The batch that a machine fills. Key + 40 bytes a row. */
export class Rows implements Successors {
  count = 0;
  capacity = 0;
  keys!: Int32Array;
  parents!: Int32Array;
  costs!: Float64Array;
  probabilities!: Float64Array;
  prices!: Float64Array;
  bounds!: Float64Array;
  guarantees!: Float64Array;
  tags!: Int32Array;
  readonly movers: Int32Array;
  mover = PLAYER;
  columns = 0;
  used = 0;
  winner = -1;
  winCost = 0;
  /** Only a count of states listens to this. */
  overflow: (state: State) => void = ignore;
  private readonly keyColumn: Column<Int32Array>;
  private readonly parentColumn: Column<Int32Array>;
  private readonly costColumn: Column<Float64Array>;
  private readonly probabilityColumn: Column<Float64Array>;
  private readonly boundColumn: Column<Float64Array>;
  private readonly guaranteeColumn: Column<Float64Array>;
  private readonly tagColumn: Column<Int32Array>;

  constructor(
    memory: Memory,
    private readonly width: number,
  ) {
    this.movers = memory.ints().reserve(BATCH_NODES);
    this.keyColumn = memory.ints();
    this.parentColumn = memory.ints();
    this.costColumn = memory.floats();
    this.probabilityColumn = memory.floats();
    this.boundColumn = memory.floats();
    this.guaranteeColumn = memory.floats();
    this.tagColumn = memory.ints();
    this.grow();
  }

  /** Replaces the columns by longer ones. */
  grow(): void {
    const capacity = this.capacity * 2 || Math.min(FIRST_CAPACITY, Math.ceil(FIRST_WORDS / this.width));
    this.keys = this.keyColumn.reserve(capacity * this.width);
    this.parents = this.parentColumn.reserve(capacity);
    this.costs = this.costColumn.reserve(capacity);
    this.prices = this.probabilities = this.probabilityColumn.reserve(capacity);
    this.bounds = this.boundColumn.reserve(capacity);
    this.guarantees = this.guaranteeColumn.reserve(capacity);
    this.tags = this.tagColumn.reserve(capacity);
    this.capacity = capacity;
  }
}

function ignore(): void {}
