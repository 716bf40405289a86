import { BATCH_NODES, BATCH_ROWS, PLAYER, type Transitions, type Wants } from '../../compile/successor-generator';
import type { State } from '../../spec/game-spec';
import type { Column, Memory } from './memory';
import { floatPool, intPool } from './pool';

/** Room for a full batch and one more node, so that most games never have to grow it. */
const FIRST_CAPACITY = BATCH_ROWS + 128;
const FIRST_WORDS = 2 ** 14;

interface GraphColumns {
  readonly probabilities: Column<Float64Array>;
  readonly guarantees: Column<Float64Array>;
  readonly tags: Column<Int32Array>;
}

/** The batch that a generator fills. Key + 40 bytes a row at most. */
export class TransitionBatch implements Transitions {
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
  skipped = 0;
  used = 0;
  winner = -1;
  winCost = 0;
  /** Only a count of states listens to this. */
  overflow: (state: State) => void = ignore;
  private readonly keyColumn: Column<Int32Array>;
  private readonly parentColumn: Column<Int32Array>;
  private readonly costColumn: Column<Float64Array>;
  private readonly boundColumn: Column<Float64Array>;
  private readonly graphColumns: GraphColumns | undefined;

  /** Rows for `'paths'` lack the columns that only a graph reads. */
  constructor(
    memory: Memory,
    private readonly width: number,
    mode?: Wants['mode'],
  ) {
    this.keyColumn = memory.ints();
    this.parentColumn = memory.ints();
    this.costColumn = memory.floats();
    this.boundColumn = memory.floats();
    this.graphColumns =
      mode === 'paths'
        ? undefined
        : { probabilities: memory.floats(), guarantees: memory.floats(), tags: memory.ints() };
    this.movers = mode === 'paths' ? intPool.empty : memory.ints().reserve(BATCH_NODES);
    this.grow();
  }

  /** Replaces the columns by longer ones. */
  grow(): void {
    const capacity = this.capacity * 2 || Math.min(FIRST_CAPACITY, Math.ceil(FIRST_WORDS / this.width));
    this.keys = this.keyColumn.reserve(capacity * this.width);
    this.parents = this.parentColumn.reserve(capacity);
    this.costs = this.costColumn.reserve(capacity);
    this.bounds = this.boundColumn.reserve(capacity);
    this.prices = this.probabilities = this.graphColumns?.probabilities.reserve(capacity) ?? floatPool.empty;
    this.guarantees = this.graphColumns?.guarantees.reserve(capacity) ?? floatPool.empty;
    this.tags = this.graphColumns?.tags.reserve(capacity) ?? intPool.empty;
    this.capacity = capacity;
  }
}

function ignore(): void {}
