import { privateGenerator } from '../../compile/shape';
import type { Job, SuccessorGenerator, Wants } from '../../compile/successor-generator';
import type { GameSpec } from '../../spec/game-spec';
import { rulesWithView } from '../../spec/rules';
import { refusingRandom } from '../../spec/watch';
import { Search } from '../search';
import { TransitionBatch } from '../stores/transition-batch';
import type { RowTask } from './dispatcher';
import { LEFT_TO_LEADER, NEXT_COUNT, NODE_COUNT, type RowBuffer } from './row-buffer';
import { RowFormat } from './row-format';
import { WorkQueue } from './work-queue';
import type { TaskStep } from './worker-pool';

/** Long enough that handing a chunk over costs little, and short enough that a narrow layer still makes several. */
const CHUNK_MS = 0.5;
/** A chunk size larger than any work list, so that no more are posted. */
const NO_MORE = 2 ** 31 - 1;

export function rowStep(spec: GameSpec, { wants, cells, buffers }: RowTask): TaskStep {
  const queue = new WorkQueue(cells);
  const worker = new RowWorker(spec, wants);
  return () => queue.work((chunk) => worker.fill(buffers[chunk % queue.slots]));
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
    this.search = new Search(rulesWithView(spec), { maxStates: 0 });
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

  fill(buffer: RowBuffer): void {
    const { sizes, flags } = buffer;
    flags.fill(LEFT_TO_LEADER, 0, sizes[NODE_COUNT]);
    sizes[NEXT_COUNT] = NO_MORE;
    try {
      this.search.budget.attempt(() => refusingRandom(() => this.fillAndResize(buffer)));
    } catch {
      // The leader runs the rest itself, and so meets the error in its turn, if it gets that far.
    }
  }

  private fillAndResize(buffer: RowBuffer): void {
    const { sizes, starts, flags, rows } = buffer;
    const started = performance.now();
    const done = Math.max(1, this.runNodes(buffer));
    const byTime = Math.max(0.5, CHUNK_MS / (performance.now() - started));
    const byRoom = (0.8 * rows.capacity) / starts[done];
    sizes[NEXT_COUNT] = Math.min(flags.length, Math.ceil(done * Math.min(2, byTime, byRoom)));
  }

  /** Returns how many there was room for. */
  private runNodes({ sizes, ids, keys, starts, flags, rows: table }: RowBuffer): number {
    const { rows, format } = this;
    const { parents } = table;
    const held = sizes[NODE_COUNT];
    for (let node = 0, end = 0; node < held; starts[++node] = end) {
      this.runNode(keys, node);
      if (rows.winner >= 0 || this.overflowed) continue;
      if (end + rows.count > table.capacity) return node;
      format.copy(rows, 0, rows.count, table, end);
      for (const last = end + rows.count; end < last; end++) parents[end] = ids[node];
      flags[node] = rows.used;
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
