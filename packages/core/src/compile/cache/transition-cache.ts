import { AuditError } from '../../spec/errors';
import type { ActionRule } from '../../spec/rules';
import { evaluate } from '../evaluate';
import { isSmall } from '../generator-source';
import type { Job, SuccessorGenerator, Transitions } from '../successor-generator';
import { lookupSource } from './lookup-source';
import { MoveTable } from './move-table';
import { changesFewBits } from './screen';
import { SUCCESSOR, type Trace, traceEnding, traceMove, UNKNOWN } from './trace';

const MOST_MOVES = 128;
const WINDOW_BITS = 14;
/** The terminal test has one table, and tends to read more digits than a move. */
const ENDING_BITS = 16;
/** The bytes that all tables may take. They are not counted towards `maxMemory`. */
const MOST_BYTES = 2 ** 22;
/** The tables are reviewed after this many nodes, and then after twice as many each time, up to the longest period. */
const FIRST_PERIOD = 2 ** 10;
const LONGEST_PERIOD = 2 ** 18;
/** A trace costs as much as some hundreds of looked-up nodes, so past the first few they are rationed by nodes. */
const FREE_TRACES = 4096;
const NODES_PER_TRACE = 1024;
/** The first so many batches are all run again by the ordinary generator, and then one in so many. */
const FIRST_RECHECKS = 8;
const RECHECK_EVERY = 512;

/** The cache is wrong, and its transitions have been used. `solve` starts again without it. */
export class StaleCache extends AuditError {
  constructor() {
    super('A move gave one result when it was looked up, and another when it was run, but rules must be pure.');
  }
}

type Miss = (keys: Int32Array, node: number, count: number, flags: number) => number;
type LookupFactory = (out: Transitions, moves: readonly MoveTable[], ends: MoveTable, miss: Miss) => SuccessorGenerator;

/**
 * Remembers what each move does to the few digits that it uses, so that a long search need neither unpack a state nor run
 * a rule: the transition caching of LTSmin (Blom, van de Pol and Weber 2010). It learns from the nodes that it cannot
 * answer, and leaves those to the ordinary generator, as it does every win and every fault. Where moves use too many
 * digits, it gives up. It compares each trace with a run on a plain state, and some batches with the ordinary generator's.
 */
export class TransitionCache {
  isInUse = true;
  /** By action, then by item. */
  private readonly tables: MoveTable[][];
  /** How many items each action has had at most. */
  private readonly items: number[];
  private readonly ends: MoveTable;
  private lookUp: SuccessorGenerator | undefined = undefined;
  private tracesLeft = FREE_TRACES;
  private period = FIRST_PERIOD;
  private nodes = 0;
  private misses = 0;
  private tracedMisses = 0;
  private batches = 0;

  constructor(
    private readonly job: Job,
    private ordinary: SuccessorGenerator,
  ) {
    this.tables = job.rules.actions.map(() => []);
    this.items = job.rules.actions.map(() => 1);
    this.ends = new MoveTable(job.codec, ENDING_BITS);
  }

  /** Whether a cache could serve this job. The generator of a small flat game is as quick without. */
  static suit(job: Job): boolean {
    if (job.rules.opaque) return false;
    const { mode, bound, canonical } = job.wants;
    return mode === 'paths' && !bound && !canonical && !(isSmall(job) && job.codec.digits.length <= 8);
  }

  /** Call when the ordinary generator has been built again. */
  replace(ordinary: SuccessorGenerator): void {
    this.ordinary = ordinary;
    this.lookUp = undefined;
  }

  readonly generator: SuccessorGenerator = (keys, from, to) => {
    if (this.nodes === 0 && this.period === FIRST_PERIOD) this.probe(keys, from);
    if (this.nodes >= this.period) this.review();
    if (this.isInUse) this.lookUp ??= this.compile();
    if (!this.isInUse) return this.ordinary(keys, from, to);
    const isRechecked = ++this.batches <= FIRST_RECHECKS || this.batches % RECHECK_EVERY === 0;
    const next = (this.lookUp as SuccessorGenerator)(keys, from, to);
    if (next <= from) return next;
    this.nodes += next - from;
    if (isRechecked) this.recheck(keys, from, next);
    return next;
  };

  private recheck(keys: Int32Array, from: number, to: number): void {
    const { out, codec, rules } = this.job;
    const columns = (): (Int32Array | Float64Array)[] => [
      out.keys.slice(0, out.count * codec.width),
      out.parents.slice(0, out.count),
      out.costs.slice(0, rules.equalCosts ? 0 : out.count),
      Int32Array.of(out.winner),
    ];
    const lookedUp = columns();
    out.winner = -1;
    const isSame = (column: Int32Array | Float64Array, at: number): boolean =>
      column.length === lookedUp[at].length && column.every((value, row) => value === lookedUp[at][row]);
    if (this.ordinary(keys, from, to) !== to || !columns().every(isSame)) throw new StaleCache();
  }

  /** Gives up the tables unless the trace can be trusted. */
  private trusts(trace: Trace | undefined): trace is Trace {
    if (trace) return true;
    if (this.batches > 0) throw new StaleCache();
    this.isInUse = false;
    return false;
  }

  /** One node is enough to show that most games are not for tables, and it costs no compiling. */
  private probe(keys: Int32Array, node: number): void {
    this.isInUse = changesFewBits(this.job, keys, node, WINDOW_BITS, MOST_MOVES);
    const key = this.keyOf(keys, node);
    // The first round counts the items, and the second traces them.
    for (let round = 0; round < 3 && this.isInUse; round++) {
      this.layOut();
      if (round < 2) this.learn(key);
    }
    const answers = this.tables.flat().filter((table) => table.statuses[table.indexOf(key)] <= SUCCESSOR);
    this.isInUse &&= answers.length >= 0.75 * this.tables.flat().length;
  }

  private review(): void {
    const { nodes, misses, tracedMisses } = this;
    const canImprove =
      [this.ends, ...this.tables.flat()].some((table) => table.needsWiderWindow) ||
      this.tables.some((tables, action) => tables.length < this.items[action]);
    if (canImprove && misses > nodes / 512) this.layOut();
    else if (misses - tracedMisses > nodes / 2) this.isInUse = false;
    this.tracesLeft += nodes / NODES_PER_TRACE;
    this.period = Math.min(2 * this.period, LONGEST_PERIOD);
    this.nodes = this.misses = this.tracedMisses = 0;
  }

  private layOut(): void {
    const { codec } = this.job;
    const moves = this.items.reduce((sum, count) => sum + count, 0);
    this.isInUse &&= moves <= MOST_MOVES;
    if (!this.isInUse) return;
    const bits = Math.min(WINDOW_BITS, Math.log2(MOST_BYTES / moves / (9 + 4 * codec.width)));
    this.tables.forEach((tables, action) => {
      while (tables.length < this.items[action]) tables.push(new MoveTable(codec, bits));
    });
    for (const table of [this.ends, ...this.tables.flat()]) table.layOut();
    this.lookUp = undefined;
  }

  private compile(): SuccessorGenerator | undefined {
    const moves = this.tables.flat();
    const factory = evaluate<LookupFactory>(['out', 'moves', 'ends', 'miss'], lookupSource(this.job, moves, this.ends));
    this.isInUse = factory !== undefined;
    return factory?.(this.job.out, moves, this.ends, (keys, node, count, flags) => {
      this.misses++;
      if (flags & UNKNOWN && this.tracesLeft > 0) {
        this.tracedMisses++;
        this.learn(this.keyOf(keys, node));
      }
      return this.ordinary(keys, node, node + 1, count);
    });
  }

  /** Traces whatever the tables do not know of a node. */
  private learn(key: Int32Array): void {
    this.learnEnding(key);
    this.job.rules.actions.forEach((action, at) => {
      this.tables[at].forEach((table, item) => {
        const index = table.indexOf(key);
        if (table.statuses[index] === UNKNOWN) this.learnMove(key, action, at, item);
        if (table.statuses[index] !== SUCCESSOR) return;
        this.learnEnding(key.map((bits, word) => bits ^ table.flips[index * key.length + word]));
      });
    });
  }

  private learnEnding(key: Int32Array): void {
    const { job, ends } = this;
    if (ends.statuses[ends.indexOf(key)] !== UNKNOWN) return;
    this.tracesLeft--;
    const trace = traceEnding(job, key);
    if (this.trusts(trace)) ends.add(trace);
  }

  private learnMove(key: Int32Array, action: ActionRule, at: number, item: number): void {
    this.tracesLeft--;
    const trace = traceMove(this.job, key, action, item);
    if (!this.trusts(trace)) return;
    const { items = 0 } = trace;
    this.items[at] = Math.max(this.items[at], items);
    // A state with items that have no table yet must stay unknown.
    if (items <= this.tables[at].length) this.tables[at][item].add(trace);
  }

  private keyOf(keys: Int32Array, node: number): Int32Array {
    return keys.slice(node * this.job.codec.width, (node + 1) * this.job.codec.width);
  }
}
