import { BATCH_ROWS, type Job, type SuccessorGenerator, type Transitions } from '../../compile/successor-generator';
import type { Nodes } from '../stores/nodes';
import { CostModel } from './cost-model';
import { Dispatcher } from './dispatcher';
import { LEFT_TO_LEADER, type RowBuffer } from './row-buffer';
import { type RowColumns, RowFormat } from './row-format';
import type { WorkList } from './work-list';
import { SpotChecks, type WorkerPool } from './worker-pool';

/** A search whose layers are all narrower starts no thread. */
const SHORTEST_LIST = 32;

/** One for each kind of job. A search may make many expanders, and workers should compile each generator once. */
export class Prefetchers {
  private readonly byWants = new Map<string, Prefetcher>();

  constructor(private readonly pool: WorkerPool) {}

  for(job: Job): Prefetcher {
    const wants = JSON.stringify(job.wants);
    const prefetcher = this.byWants.get(wants) ?? new Prefetcher(this.pool, job);
    this.byWants.set(wants, prefetcher);
    return prefetcher;
  }
}

/** Replaces a successor generator. It makes the same batches as that would, from workers' rows where it can. */
export class Prefetcher {
  private readonly format: RowFormat;
  private readonly dispatcher: Dispatcher;
  private readonly checks: SpotChecks;
  private readonly costModel: CostModel | undefined;
  private workList: WorkList | undefined = undefined;
  private place = -1;
  /** The batch so far, while the generator needs the rows. */
  private spare: RowColumns | undefined = undefined;
  private used = 0;

  constructor(pool: WorkerPool, job: Job) {
    this.format = new RowFormat(job);
    this.dispatcher = new Dispatcher(pool, this.format, job.wants);
    this.checks = new SpotChecks(pool);
    this.costModel = pool.wasAskedFor ? undefined : new CostModel();
  }

  /** Says what will be run next. Its nodes must keep their keys until the next call. */
  prefetch(workList: WorkList | undefined): void {
    this.dispatcher.clear();
    this.workList = workList && workList.length >= SHORTEST_LIST ? workList : undefined;
  }

  /** Keeps the workers busy. Returns whether `fill` may have rows of theirs for these nodes, which follow `expanded` others. */
  approach(nodes: Nodes, from: number, to: number, expanded: number): boolean {
    this.costModel?.notePace(expanded);
    if (this.costModel?.isWasteful) return false;
    const { workList, dispatcher } = this;
    this.place = workList ? workList.placeOf(nodes, from, to) : -1;
    if (!workList || this.place < 0) return false;
    dispatcher.keepAhead(workList, this.place);
    return !dispatcher.isIdle;
  }

  /** Does what `generator(keys, from, to)` does. */
  fill(generator: SuccessorGenerator, rows: Transitions, keys: Int32Array, from: number, to: number): number {
    const { dispatcher, format } = this;
    let batch: RowColumns = rows;
    let count = 0;
    let node = from;
    let copied = 0;
    this.used = 0;
    this.costModel?.start();
    while (node < to && count < BATCH_ROWS && rows.winner < 0) {
      const place = this.place + node - from;
      const buffer = dispatcher.find(place);
      const at = place - dispatcher.start;
      const left = Math.min(to - node, dispatcher.end - place);
      const taken = buffer ? this.take(buffer, at, left, BATCH_ROWS - count) : 0;
      if (buffer && taken > 0) {
        const more = buffer.starts[at + taken] - buffer.starts[at];
        if (count + more > rows.capacity) return -1;
        format.copy(buffer.rows, buffer.starts[at], more, batch, count);
        count += more;
        node += taken;
        copied += taken;
        continue;
      }

      if (batch === rows && count > 0) batch = this.setAside(rows, count);
      // Only from the start of a batch does the generator know where to stop.
      node = generator(keys, node, node + (count === 0 && !buffer ? left : 1));
      if (node < 0 || count + rows.count > rows.capacity) return -1;
      if (buffer && buffer.flags[at] !== LEFT_TO_LEADER) this.check(rows, buffer, at);
      if (batch !== rows) format.copy(rows, 0, rows.count, batch, count);
      count += rows.count;
      this.used |= rows.used;
    }
    if (batch !== rows) format.copy(batch, 0, count, rows, 0);
    rows.count = count;
    rows.used = this.used;
    this.costModel?.stop(node - from, copied);
    return node;
  }

  /** How many of a buffer's nodes from `at` on can be used as they are: at most `most`, and none that starts past `room` rows. */
  private take({ starts, flags }: RowBuffer, at: number, most: number, room: number): number {
    const end = at + Math.min(most, this.checks.credit);
    const full = starts[at] + room;
    let { used } = this;
    let node = at;
    for (; node < end && starts[node] < full && flags[node] !== LEFT_TO_LEADER; node++) used |= flags[node];
    this.used = used;
    this.checks.credit -= node - at;
    return node - at;
  }

  private check(own: Transitions, { starts, rows }: RowBuffer, at: number): void {
    const isSameSize = own.winner < 0 && own.count === starts[at + 1] - starts[at];
    this.checks.record(isSameSize && this.format.agree(own, own.count, rows, starts[at]));
  }

  private setAside(rows: Transitions, count: number): RowColumns {
    if (!this.spare || this.spare.capacity < rows.capacity) this.spare = this.format.table(rows.capacity);
    this.format.copy(rows, 0, count, this.spare, 0);
    return this.spare;
  }
}
