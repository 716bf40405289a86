import type { Rows, Transitions } from '../../compile/successor-generator';
import { moveIdIn } from '../../compile/tags';
import type { Column, Memory } from '../stores/memory';
import { MeanLoss } from './mean-loss';
import { ROOT } from './state-table';

/** Looking through this many outcomes for an equal one is quicker than one miss in a table by node. */
const SCANNED_OUTCOMES = 12;
const ROOM_AHEAD = 64;

/**
 * Moves and their outcomes, as a stack: the moves of solved nodes are popped, so an acyclic game holds only those along
 * one line of play. 16 bytes a move, and 4 an outcome (12 with chance).
 */
export class Edges {
  moves = 0;
  outcomes = 0;
  readonly mean = new MeanLoss();
  readonly ids: Column<Int32Array>;
  readonly losses: Column<Float64Array>;
  /** Has one entry more than there are moves. */
  readonly firstOutcomes: Column<Int32Array>;
  readonly targets: Column<Int32Array>;
  readonly probabilities: Column<Float64Array>;
  /** By move, once any has been summed: the probability of the outcomes that were not kept, and their sum of probability × value. */
  private readonly sums: Column<Float64Array>;
  hasSums = false;
  /** What `startSumming` was told of the node in hand. */
  private sign = 0;
  /** The least loss, times the sign, of its moves that are settled. In an array, as V8 would box a field. */
  private readonly best = new Float64Array(1);
  /** For each node, the last outcome that led there, to merge equal results. A stale entry fails the test on use. */
  private readonly lastOutcomes: Column<Int32Array>;
  private moveRoom = 0;
  private outcomeRoom = 0;

  constructor(
    memory: Memory,
    private readonly chance: boolean,
  ) {
    this.ids = memory.ints();
    this.losses = memory.floats();
    this.firstOutcomes = memory.ints();
    this.targets = memory.ints();
    this.probabilities = memory.floats();
    this.sums = memory.floats();
    this.lastOutcomes = memory.ints();
    this.firstOutcomes.reserve(1)[0] = 0;
  }

  /**
   * Adds the moves in the rows. `rowTargets` says where each row leads. For each parent that has a move, counted from
   * `firstParent`, `endMoves` gets one past its last.
   */
  add(transitions: Transitions, rowTargets: Int32Array, endMoves: Int32Array, firstParent: number): void {
    const { tags, costs, parents, count } = transitions;
    if (this.moves + count > this.moveRoom || this.outcomes + count > this.outcomeRoom)
      this.makeRoom(count + ROOM_AHEAD);
    const ids = this.ids.data;
    const losses = this.losses.data;
    const firstOutcomes = this.firstOutcomes.data;
    let { moves, outcomes } = this;
    for (let row = 0; row < count; ) {
      const firstRow = row;
      const first = outcomes;
      const id = moveIdIn(tags[row]);
      const parent = parents[row];
      // Probabilities do not quite add up to 1, and a whole cost must stay whole.
      let isConstant = true;
      do {
        outcomes = this.keep(rowTargets[row], transitions.probabilities, row, first, outcomes);
        if (costs[row] !== costs[firstRow]) isConstant = false;
      } while (++row < count && moveIdIn(tags[row]) === id && parents[row] === parent);
      ids[moves] = id;
      losses[moves] = isConstant ? costs[firstRow] : this.mean.of(transitions, firstRow, row);
      firstOutcomes[++moves] = outcomes;
      endMoves[parent - firstParent] = moves;
    }
    if (this.hasSums === true) this.sums.data.fill(0, 2 * this.moves, 2 * moves);
    this.moves = moves;
    this.outcomes = outcomes;
  }

  /** Call before `addSummed`, for each node. `sign` is 1 if its mover wants the loss low, -1 if high, and 0 if every move counts. */
  startSumming(sign: number): void {
    if (this.hasSums === false) this.sums.reserve(2 * this.moveRoom).fill(0, 0, 2 * this.moves);
    this.hasSums = true;
    this.sign = sign;
    this.best[0] = Infinity;
  }

  /**
   * Adds the moves in some rows of one node. The outcomes of a roll that are settled in `values` are summed and not kept,
   * and a settled move is dropped if an earlier one is better. `rowTargets[row - offset]` says where each row leads.
   */
  addSummed(
    rows: Rows,
    firstRow: number,
    end: number,
    rowTargets: Int32Array,
    offset: number,
    { values }: { values: Float64Array },
  ): void {
    const { tags, costs, probabilities } = rows;
    const count = end - firstRow;
    if (this.moves + count > this.moveRoom || this.outcomes + count > this.outcomeRoom)
      this.makeRoom(count + ROOM_AHEAD);
    let { moves, outcomes } = this;
    for (let row = firstRow; row < end; ) {
      const start = row;
      const first = outcomes;
      const id = moveIdIn(tags[row]);
      const cost = costs[row];
      const isRoll = row + 1 < end && moveIdIn(tags[row + 1]) === id;
      let isConstant = true;
      let share = 0;
      let sum = 0;
      do {
        const target = rowTargets[row - offset];
        const value = values[target];
        if (costs[row] !== cost) isConstant = false;
        // Endings are kept, as they break ties.
        if (isRoll && target > ROOT && !Number.isNaN(value)) {
          share += probabilities[row];
          sum += probabilities[row] * value;
        } else outcomes = this.keep(target, probabilities, row, first, outcomes);
      } while (++row < end && moveIdIn(tags[row]) === id);
      const loss = isConstant ? cost : this.mean.of(rows, start, row);
      const rest = !isRoll ? values[rowTargets[start - offset]] : outcomes === first ? sum / share : NaN;
      const signed = this.sign * (loss + rest);
      if (signed > this.best[0]) {
        outcomes = first;
        continue;
      }
      if (signed < this.best[0]) this.best[0] = signed;
      this.ids.data[moves] = id;
      this.losses.data[moves] = loss;
      this.sums.data[2 * moves] = share;
      this.sums.data[2 * moves + 1] = sum;
      this.firstOutcomes.data[++moves] = outcomes;
    }
    this.moves = moves;
    this.outcomes = outcomes;
  }

  /** The probability of a move's outcomes that were summed, and not kept. */
  summedShare(move: number): number {
    return this.hasSums === true ? this.sums.data[2 * move] : 0;
  }

  /** Their sum of probability × value. */
  sum(move: number): number {
    return this.hasSums === true ? this.sums.data[2 * move + 1] : 0;
  }

  /** Whether a move has one outcome, which is then certain. */
  isCertain(move: number): boolean {
    const firstOutcomes = this.firstOutcomes.data;
    return firstOutcomes[move + 1] === firstOutcomes[move] + 1 && this.summedShare(move) === 0;
  }

  probability(outcome: number): number {
    return this.chance === true ? this.probabilities.data[outcome] : 1;
  }

  /** Drops the moves from this one up. */
  truncate(move: number): void {
    this.moves = move;
    this.outcomes = this.firstOutcomes.data[move];
  }

  /** In a move with many outcomes: the one that already leads to `target`, or `end` if the next will be the first. */
  private outcomeTo(target: number, first: number, end: number): number {
    const targets = this.targets.data;
    for (let outcome = first; end === first + SCANNED_OUTCOMES && outcome < end; outcome++) {
      this.lastOutcomes.reserve(targets[outcome] + 1)[targets[outcome]] = outcome;
    }
    const lastOutcomes = this.lastOutcomes.reserve(target + 1);
    const duplicate = lastOutcomes[target];
    if (duplicate >= first && duplicate < end && targets[duplicate] === target) return duplicate;
    lastOutcomes[target] = end;
    return end;
  }

  /** Adds a row to the outcomes from `first` up to `end`, or to the one that has its target. Returns their new end. */
  private keep(target: number, probabilities: Float64Array, row: number, first: number, end: number): number {
    const targets = this.targets.data;
    let duplicate = first;
    if (end - first >= SCANNED_OUTCOMES) duplicate = this.outcomeTo(target, first, end);
    else while (duplicate < end && targets[duplicate] !== target) duplicate++;
    if (duplicate < end) {
      this.probabilities.data[duplicate] += probabilities[row];
      return end;
    }
    if (this.chance === true) this.probabilities.data[end] = probabilities[row];
    targets[end] = target;
    return end + 1;
  }

  private makeRoom(rows: number): void {
    this.ids.reserve(this.moves + rows);
    this.losses.reserve(this.moves + rows);
    this.firstOutcomes.reserve(this.moves + rows + 1);
    this.targets.reserve(this.outcomes + rows);
    if (this.chance) this.probabilities.reserve(this.outcomes + rows);
    if (this.hasSums) this.sums.reserve(2 * (this.moves + rows));
    this.moveRoom = this.moves + rows;
    this.outcomeRoom = this.outcomes + rows;
  }
}
