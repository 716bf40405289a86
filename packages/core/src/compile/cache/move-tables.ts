import type { ActionRule } from '../../spec/rules';
import { evaluate } from '../evaluate';
import type { Job, SuccessorGenerator, Transitions } from '../successor-generator';
import { type Lookup, StaleCache } from './lookup';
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

type Miss = (keys: Int32Array, node: number, count: number, flags: number) => number;
type LookupFactory = (out: Transitions, moves: readonly MoveTable[], ends: MoveTable, miss: Miss) => SuccessorGenerator;

/** The transition cache of a search for paths: a flat table for each move, and one for the terminal test. It leaves wins to the ordinary generator. */
export class MoveTables implements Lookup {
  isInUse = true;
  hasAnswered = false;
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

  constructor(
    private readonly job: Job,
    public ordinary: SuccessorGenerator,
  ) {
    this.tables = job.rules.actions.map(() => []);
    this.items = job.rules.actions.map(() => 1);
    this.ends = new MoveTable(job.codec, ENDING_BITS);
  }

  replace(ordinary: SuccessorGenerator): void {
    this.ordinary = ordinary;
    this.lookUp = undefined;
  }

  fill(keys: Int32Array, from: number, to: number): number {
    if (this.nodes === 0 && this.period === FIRST_PERIOD) this.probe(keys, from);
    if (this.nodes >= this.period) this.review();
    if (this.isInUse) this.lookUp ??= this.compile();
    if (!this.isInUse) return this.ordinary(keys, from, to);
    this.hasAnswered = true;
    const next = (this.lookUp as SuccessorGenerator)(keys, from, to);
    if (next > from) this.nodes += next - from;
    return next;
  }

  /** Gives up the tables unless the trace can be trusted. */
  private trusts(trace: Trace | undefined): trace is Trace {
    if (trace) return true;
    if (this.hasAnswered) throw new StaleCache();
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
