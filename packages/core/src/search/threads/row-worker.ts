import { privateGenerator } from '../../compile/shape';
import type { Job, SuccessorGenerator, Wants } from '../../compile/successor-generator';
import type { GameSpec } from '../../spec/game-spec';
import { rulesOf } from '../../spec/rules';
import { refusingRandom } from '../../spec/watch';
import { Search } from '../search';
import { TransitionBatch } from '../stores/transition-batch';
import type { Shift } from './crew';
import { RowFormat } from './row-format';
import { HELD, type Sheet, UNUSUAL, WISHED } from './sheet';
import { WorkQueue } from './work-queue';

/** To run the moves of the nodes on the sheets that a board posts. */
export interface RowDuty {
  readonly kind: 'rows';
  readonly wants: Wants;
  readonly cells: Int32Array;
  readonly sheets: readonly Sheet[];
}

/** Long enough that handing a piece over costs little, and short enough that a narrow layer still makes several. */
const PIECE_MS = 0.5;
/** A piece larger than any agenda. */
const NO_MORE = 2 ** 31 - 1;

export function rowShift(spec: GameSpec, { wants, cells, sheets }: RowDuty): Shift {
  const board = new WorkQueue(cells);
  const worker = new RowWorker(spec, wants);
  return () => board.work((piece) => worker.fill(sheets[piece % board.slots]));
}

class RowWorker {
  /** It may store no state, so `relaxed` fails here. Its table belongs inside the leader's limits. */
  private readonly search: Search;
  private readonly rows: TransitionBatch;
  private readonly job: Job;
  private readonly format: RowFormat;
  private generator: SuccessorGenerator;
  private overflowed = false;

  constructor(spec: GameSpec, wants: Wants) {
    this.search = new Search(rulesOf(spec), { maxStates: 0 });
    const { rules, codec } = this.search.problem;
    const { memory } = this.search.budget;
    this.rows = new TransitionBatch(memory, codec.width);
    this.rows.overflow = () => {
      this.overflowed = true;
    };
    this.job = { rules, codec, wants, out: this.rows };
    this.format = new RowFormat(this.job);
    this.generator = privateGenerator(this.job);
  }

  fill(sheet: Sheet): void {
    const { sizes, notes } = sheet;
    notes.fill(UNUSUAL, 0, sizes[HELD]);
    sizes[WISHED] = NO_MORE;
    try {
      this.search.budget.attempt(() => refusingRandom(() => this.fillAndWish(sheet)));
    } catch {
      // The leader runs the rest itself, and so meets the error in its turn, if it gets that far.
    }
  }

  private fillAndWish(sheet: Sheet): void {
    const { sizes, starts, notes, rows } = sheet;
    const started = performance.now();
    const done = Math.max(1, this.runNodes(sheet));
    const byTime = Math.max(0.5, PIECE_MS / (performance.now() - started));
    const byRoom = (0.8 * rows.capacity) / starts[done];
    sizes[WISHED] = Math.min(notes.length, Math.ceil(done * Math.min(2, byTime, byRoom)));
  }

  /** Returns how many there was room for. */
  private runNodes({ sizes, ids, keys, starts, notes, rows: table }: Sheet): number {
    const { rows, format } = this;
    const { parents } = table;
    const held = sizes[HELD];
    for (let node = 0, end = 0; node < held; starts[++node] = end) {
      this.runNode(keys, node);
      if (rows.winner >= 0 || this.overflowed) continue;
      if (end + rows.count > table.capacity) return node;
      format.copy(rows, 0, rows.count, table, end);
      for (const last = end + rows.count; end < last; end++) parents[end] = ids[node];
      notes[node] = rows.used;
    }
    return held;
  }

  private runNode(keys: Int32Array, node: number): void {
    const { rows } = this;
    for (;;) {
      rows.winner = -1;
      this.overflowed = false;
      if (this.generator(keys, node, node + 1) >= 0) return;
      rows.grow();
      this.generator = privateGenerator(this.job);
    }
  }
}
