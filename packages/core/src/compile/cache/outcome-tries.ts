import { holds } from '../../spec/ask';
import { type Digit, digitIn } from '../codec';
import type { Job, Rows, SuccessorGenerator } from '../successor-generator';
import { ENDINGS, endingIn, moveIdIn } from '../tags';
import { DigitTries, UNMET } from './digit-tries';
import { distinctRows, type Loan, type Lookup, StaleCache, snapshotOf } from './lookup';
import { OutcomeTracer, type TerminalTest } from './outcome-tracer';
import { traceTest } from './trace';

/** Each has a bit of `Transitions.skipped`. */
export const MOST_ACTIONS = 30;
/** A move that uses more bits seldom meets the same ones again. */
const MOST_BITS = 21;
/** The most words of keys in an entry. */
const MOST_WORDS = 2048;
/** With fewer rows a node, lookups save less than tracing costs. */
const LEAST_ROWS = 4;
/** A move that changes more is not even traced. */
const MOST_CHANGED_BITS = 18;
/** The bytes that all entries may take. They are not counted towards `maxMemory`. */
const MOST_BYTES = 2 ** 23;
/** Tracing is paid for in rows. A row that is looked up earns 1, and one that is run earns a little. */
const TRACE_PRICE = 24;
/** What a trace costs beside its own rows. */
const TRACE_ROWS = 4;
const FIRST_CREDIT = 2 ** 18;
const CREDIT_FOR_RUN = 1 / 16;
/** So many nodes are run before the first trace: V8 runs a rule more slowly once it has met a traced state. */
const SCREENED_NODES = 128;
/** The tries are reviewed after this many nodes, and then after twice as many each time. */
const FIRST_PERIOD = 2 ** 15;

/** The answers of a trie. Any lower one is the complement of a position in `entries`. */
const RUN = -1;
const GOES_ON = -2;
/** An entry is its first row, the end of its rows, and the node's mover. */
const ENTRY = 3;

/**
 * The transition cache of a game with dice. For each action and each pause, a trie over the digits that it reads leads to
 * its outcomes: for each, the bits of the key that it flips, its probability and its loss. Each terminal test has a trie
 * too, which vouches that the test reads only its known digits in the state before the move.
 */
export class OutcomeTries implements Lookup {
  isInUse = true;
  hasAnswered = false;
  wasNew = false;
  /** The tries are those of the actions, those of the pauses, and those of the tests. */
  private readonly actions: number;
  private readonly firstTest: number;
  private readonly tests: TerminalTest[];
  private readonly tries: DigitTries;
  private tracer: OutcomeTracer | undefined = undefined;
  /** Large arrays take up memory only as they are written. */
  private readonly entries = new Int32Array(MOST_BYTES / 16);
  private readonly kept: Rows;
  private entriesEnd = ENTRY;
  private keptRows = 0;
  readonly loan: Loan;
  /** By trie. */
  private readonly credit: Float64Array;
  /** The tries that have been seen to change every digit at once. */
  private readonly sweeping = new Set<number>();
  /** Since the last review: the nodes, the rows that were run, and the rows that were looked up or, in the screening, might be. */
  private nodes = 0;
  private rows = 0;
  private servedRows = 0;
  private allNodes = 0;
  private period = SCREENED_NODES;

  constructor(
    private readonly job: Job,
    public ordinary: SuccessorGenerator,
  ) {
    const { rules, stages } = job;
    this.actions = rules.actions.length;
    this.firstTest = this.actions + (stages?.pauses.length ?? 0);
    this.tests = ENDINGS.flatMap((name) =>
      name && rules.spec[name] ? { name, digits: new Set<number>(), isAlwaysRun: false } : [],
    );
    this.tries = new DigitTries(this.firstTest + this.tests.length);
    const room = Math.floor(MOST_BYTES / (20 + 4 * job.codec.width));
    this.kept = {
      keys: new Int32Array(room * job.codec.width),
      tags: new Int32Array(room),
      probabilities: new Float64Array(room),
      costs: new Float64Array(room),
    };
    this.loan = { rows: this.kept, isWanted: false, runs: new Int32Array(3 * this.actions), length: 0 };
    this.credit = new Float64Array(this.firstTest + this.tests.length).fill(FIRST_CREDIT);
  }

  replace(ordinary: SuccessorGenerator): void {
    this.ordinary = ordinary;
    this.tracer = undefined;
  }

  forget(): void {
    for (let trie = 0; trie < this.firstTest; trie++) this.tries.answerAll(trie, UNMET);
    this.credit.fill(FIRST_CREDIT, 0, this.firstTest);
    this.entriesEnd = ENTRY;
    this.keptRows = 0;
  }

  lendsAll(keys: Int32Array, node: number): boolean {
    const { out, codec, stages } = this.job;
    const { tries } = this;
    const start = Math.imul(node, codec.width);
    const stage = stages === undefined ? 0 : codec.stageOf(keys, start);
    const first = this.firstTrieAt(stage);
    const { entries, credit, loan } = this;
    const { runs } = loan;
    let length = 0;
    let entry = 0;
    for (let trie = first, end = stage === 0 ? this.actions : first + 1; trie < end; trie++) {
      entry = ~tries.find(trie, keys, start);
      if (entry <= ~RUN) return false;
      const firstRow = entries[entry];
      const endRow = entries[entry + 1];
      if (firstRow === endRow) continue;
      credit[trie] += endRow - firstRow;
      this.servedRows += endRow - firstRow;
      runs[length++] = 0;
      runs[length++] = firstRow;
      runs[length++] = endRow;
    }
    for (let test = this.firstTest; test < credit.length; test++)
      if (tries.find(test, keys, start) !== GOES_ON) return false;
    out.movers[0] = entries[entry + 2];
    out.count = out.used = 0;
    loan.length = length;
    this.hasAnswered = true;
    this.nodes++;
    this.allNodes++;
    return true;
  }

  /** It takes one node at a time. */
  fill(keys: Int32Array, node: number): number {
    const { out, codec, stages } = this.job;
    const start = Math.imul(node, codec.width);
    this.loan.length = 0;
    this.wasNew = false;
    this.allNodes++;
    if (++this.nodes > this.period) this.review();
    if (this.period === SCREENED_NODES) return this.screen(keys, node);
    out.count = out.used = 0;
    if (!this.passesTests(keys, start)) return this.run(keys, node, -1) ? node + 1 : -1;
    const stage = stages === undefined ? 0 : codec.stageOf(keys, start);
    const first = this.firstTrieAt(stage);
    const end = stage === 0 ? this.actions : first + 1;
    // As bits, counted from `first`: the tries whose rows are still to be run, and those that have not met this key.
    let due = 0;
    let unmet = 0;
    for (let trie = first; trie < end; trie++) {
      const answer = this.tries.find(trie, keys, start);
      if (answer >= RUN) {
        due |= 1 << (trie - first);
        if (answer === UNMET) unmet |= 1 << (trie - first);
        continue;
      }
      if (due !== 0 && this.entries[~answer] < this.entries[~answer + 1]) {
        if (!this.run(keys, node, due)) return -1;
        due = 0;
      }
      if (!this.serve(trie, ~answer, keys, node)) return -1;
    }
    if (due !== 0 && !this.run(keys, node, due)) return -1;
    this.wasNew = unmet !== 0;
    for (let at = 0; unmet >> at !== 0 && this.isInUse; at++)
      if ((unmet >> at) & 1 && !this.learn(first + at, keys, node)) return -1;
    return node + 1;
  }

  /** That of the first action or, between two steps, that of the pause. */
  private firstTrieAt(stage: number): number {
    const { stages } = this.job;
    return stages === undefined || stage === 0 ? 0 : this.actions + stages.pauseIn(stage);
  }

  /** Lends the rows of an entry, or copies them. Returns whether the batch had room. */
  private serve(trie: number, entry: number, keys: Int32Array, node: number): boolean {
    const { entries, loan } = this;
    const { out } = this.job;
    const first = entries[entry];
    const end = entries[entry + 1];
    out.movers[0] = entries[entry + 2];
    if (first === end) return true;
    this.credit[trie] += end - first;
    this.servedRows += end - first;
    this.hasAnswered = true;
    if (loan.isWanted === false) return this.copy(first, end, keys, node);
    loan.runs[loan.length++] = out.count;
    loan.runs[loan.length++] = first;
    loan.runs[loan.length++] = end;
    return true;
  }

  private copy(first: number, end: number, keys: Int32Array, node: number): boolean {
    const { kept } = this;
    const { out, codec } = this.job;
    const { width } = codec;
    if (out.count + end - first > out.capacity) return this.overflow(node);
    for (let from = first; from < end; from++) {
      const row = out.count++;
      for (let word = 0; word < width; word++)
        out.keys[row * width + word] = keys[node * width + word] ^ kept.keys[from * width + word];
      out.tags[row] = kept.tags[from];
      out.parents[row] = node;
      out.probabilities[row] = kept.probabilities[from];
      out.costs[row] = kept.costs[from];
    }
    return true;
  }

  /** A generator that runs out of room leaves its node in the last row. */
  private overflow(node: number): false {
    this.job.out.parents[this.job.out.capacity - 1] = node;
    return false;
  }

  /** Adds the rows of these actions by running their rules. Returns whether they had room. */
  private run(keys: Int32Array, node: number, actions: number): boolean {
    const { out } = this.job;
    const { used, count } = out;
    out.skipped = this.actions === 1 ? 0 : ~actions;
    try {
      return this.ordinary(keys, node, node + 1, count) >= 0;
    } finally {
      out.skipped = 0;
      out.used |= used;
      this.rows += out.count - count;
    }
  }

  /** Whether every terminal test is known to fail here, and to read no digit but its own. */
  private passesTests(keys: Int32Array, start: number): boolean {
    for (let test = 0; test < this.tests.length; test++) {
      const answer = this.tries.find(this.firstTest + test, keys, start);
      if (answer !== GOES_ON && (answer === RUN || !this.learnTest(test, keys, start))) return false;
    }
    return this.isInUse;
  }

  private learnTest(test: number, keys: Int32Array, start: number): boolean {
    const { job, tries } = this;
    const { name, digits } = this.tests[test];
    const trace = traceTest(job, keys.slice(start, start + job.codec.width), (state) =>
      holds(job.rules.spec[name]?.(state)),
    );
    if (!trace) return this.distrust();
    const known = digits.size;
    for (const digit of trace.digits) digits.add(digit);
    const read = this.digitsAt(trace.digits);
    const answer = trace.hasFailed ? GOES_ON : RUN;
    this.credit[this.firstTest + test] -= TRACE_PRICE * TRACE_ROWS;
    const isAffordable = this.credit[this.firstTest + test] + this.allNodes > 0 && !tries.isFull;
    if (isAffordable && bitsIn(this.digitsAt([...digits])) <= MOST_BITS)
      tries.add(this.firstTest + test, keys, start, read, answer);
    else {
      // Nothing need vouch for a test that is never skipped.
      this.tests[test].isAlwaysRun = true;
      tries.answerAll(this.firstTest + test, GOES_ON);
    }
    // Earlier traces may have skipped the test after a step that changed a digit which it now reads.
    if (digits.size > known) this.forget();
    return answer === GOES_ON;
  }

  /** Traces an action or a pause whose rows have just been run. Returns whether the batch had room. */
  private learn(trie: number, keys: Int32Array, node: number): boolean {
    const { job } = this;
    const { out, codec } = job;
    const { count, used } = out;
    const start = node * codec.width;
    const [first, end] = this.rowsOf(trie);
    this.credit[trie] += CREDIT_FOR_RUN * (end - first + 1);
    const isFull =
      this.keptRows + MOST_WORDS > this.kept.tags.length ||
      this.entriesEnd + ENTRY > this.entries.length ||
      this.tries.isFull;
    if (this.credit[trie] < 0 || isFull) return true;
    const stage = trie < this.actions ? [] : [codec.stage];
    if (count + end - first >= out.capacity && end - first <= MOST_WORDS) return this.overflow(node);
    this.credit[trie] -= TRACE_PRICE * (end - first + TRACE_ROWS);
    if (!this.changesFewBits(trie, keys, start, first, end)) return true;
    const matchesPlain = snapshotOf(job, first, end);
    this.tracer ??= new OutcomeTracer(job, this.tests);
    out.skipped = this.actions === 1 ? 0 : ~(1 << trie);
    const mover = out.movers[0];
    const digits = this.tracer.trace(keys, node);
    const isSame = matchesPlain(count, out.count);
    Object.assign(out, { count, used, skipped: 0 });
    out.movers[0] = mover;
    if (!digits || !isSame) return !this.distrust();
    const read = this.digitsAt(digits);
    const isNarrow = bitsIn(read) <= MOST_BITS;
    while (bitsIn(read) > (isNarrow ? MOST_BITS : MOST_BITS / 2)) read.pop();
    this.tries.add(trie, keys, start, [...stage, ...read], isNarrow ? ~this.store(keys, start, first, end) : RUN);
    return true;
  }

  /** The rows in hand that belong to a trie. */
  private rowsOf(trie: number): [first: number, end: number] {
    const { out } = this.job;
    if (this.actions === 1 || trie >= this.actions) return [0, out.count];
    let first = 0;
    while (first < out.count && moveIdIn(out.tags[first]) % this.actions < trie) first++;
    let end = first;
    while (end < out.count && moveIdIn(out.tags[end]) % this.actions === trie) end++;
    return [first, end];
  }

  private store(keys: Int32Array, start: number, first: number, end: number): number {
    const { kept, entriesEnd: entry } = this;
    const { out, codec } = this.job;
    const rows = distinctRows(this.job, first, end);
    this.entries.set([this.keptRows, this.keptRows + rows.length, out.movers[0]], entry);
    this.entriesEnd += ENTRY;
    for (const [row, probability] of rows) {
      const to = this.keptRows++;
      for (let word = 0; word < codec.width; word++)
        kept.keys[to * codec.width + word] = this.flipsOf(keys, start, row, word);
      kept.tags[to] = out.tags[row];
      kept.probabilities[to] = probability;
      kept.costs[to] = out.costs[row];
    }
    return entry;
  }

  private flipsOf(keys: Int32Array, start: number, row: number, word: number): number {
    const { out, codec } = this.job;
    return endingIn(out.tags[row]) === 0 ? keys[start + word] ^ out.keys[row * codec.width + word] : 0;
  }

  /** A move that can change every digit reads them all, and so never meets the same ones again. */
  private changesFewBits(trie: number, keys: Int32Array, start: number, first: number, end: number): boolean {
    const { codec } = this.job;
    if ((end - first) * codec.width > MOST_WORDS) return false;
    const flips = Array<number>(codec.width).fill(0);
    for (let row = first; row < end; row++)
      for (let word = 0; word < codec.width; word++) flips[word] |= this.flipsOf(keys, start, row, word);
    const changed = bitsIn(codec.digits.filter((digit) => digitIn(flips, 0, digit) !== 0));
    if (changed === bitsIn(codec.digits)) this.sweeping.add(trie);
    return changed <= MOST_CHANGED_BITS && !this.sweeping.has(trie);
  }

  /** Runs a node, and counts the rows that could be looked up. */
  private screen(keys: Int32Array, node: number): number {
    const { codec, out } = this.job;
    const next = this.ordinary(keys, node, node + 1);
    if (next < 0) return next;
    this.rows += out.count;
    const stage = codec.stageOf(keys, node * codec.width);
    const firstTrie = this.firstTrieAt(stage);
    for (let trie = firstTrie; trie < (stage === 0 ? this.actions : firstTrie + 1); trie++) {
      const [first, end] = this.rowsOf(trie);
      if (this.changesFewBits(trie, keys, node * codec.width, first, end)) this.servedRows += end - first;
    }
    return next;
  }

  private review(): void {
    const isScreening = this.period === SCREENED_NODES;
    this.isInUse &&= isScreening
      ? this.servedRows >= Math.max(this.rows / 2, LEAST_ROWS * this.nodes)
      : this.servedRows >= this.rows / 4;
    this.period = isScreening ? FIRST_PERIOD : 2 * this.period;
    this.nodes = this.rows = this.servedRows = 0;
  }

  /** The rules can tell a traced state from a plain one. */
  private distrust(): false {
    if (this.hasAnswered) throw new StaleCache();
    this.isInUse = false;
    return false;
  }

  private digitsAt(positions: readonly number[]): Digit[] {
    return positions.map((position) => this.job.codec.digits[position]);
  }
}

function bitsIn(digits: readonly Digit[]): number {
  return digits.reduce((sum, { bits }) => sum + bits, 0);
}
