import type { Transitions } from '../../compile/successor-generator';
import { moveIdIn } from '../../compile/tags';
import type { Column, Memory } from '../stores/memory';
import { MeanLoss } from './mean-loss';
import { ENDING_NODES, ROOT, UNSTORED } from './state-registry';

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

  /** Adds the moves in the rows of one node. `rowTargets` says where each row leads. */
  add(transitions: Transitions, rowTargets: Int32Array): void {
    const { tags, costs, probabilities, count } = transitions;
    this.reserve(count);
    const ids = this.ids.data;
    const losses = this.losses.data;
    const firstOutcomes = this.firstOutcomes.data;
    let { moves, outcomes } = this;
    for (let row = 0; row < count; ) {
      const firstRow = row;
      const first = outcomes;
      const id = moveIdIn(tags[row]);
      // Probabilities do not quite add up to 1, and a whole cost must stay whole.
      let isConstant = true;
      do {
        outcomes = this.keep(rowTargets[row], this.chance === true ? probabilities[row] : 1, first, outcomes);
        if (costs[row] !== costs[firstRow]) isConstant = false;
      } while (++row < count && moveIdIn(tags[row]) === id);
      ids[moves] = id;
      losses[moves] = isConstant ? costs[firstRow] : this.mean.of(transitions, firstRow, row);
      firstOutcomes[++moves] = outcomes;
    }
    if (this.hasSums === true) this.sums.data.fill(0, 2 * this.moves, 2 * moves);
    this.moves = moves;
    this.outcomes = outcomes;
  }

  /** Adds an outcome to the move that `addSummedMove` will end. */
  addOutcome(target: number, probability: number): void {
    this.reserve(1);
    this.outcomes = this.keep(target, probability, this.firstOutcomes.data[this.moves], this.outcomes);
  }

  /** Makes a move of the outcomes added since the last one, and of others with this probability and sum of probability × value. */
  addSummedMove(id: number, loss: number, share: number, sum: number): void {
    if (this.hasSums === false) this.sums.reserve(2 * this.moveRoom).fill(0, 0, 2 * this.moves);
    this.hasSums = true;
    this.reserve(1);
    const { moves: move } = this;
    this.ids.data[move] = id;
    this.losses.data[move] = loss;
    this.sums.data[2 * move] = share;
    this.sums.data[2 * move + 1] = sum;
    this.firstOutcomes.data[++this.moves] = this.outcomes;
  }

  /** What a move loses, or NaN if an outcome has no value. */
  valueOf(move: number, values: Float64Array): number {
    const targets = this.targets.data;
    const firstOutcomes = this.firstOutcomes.data;
    if (this.isCertain(move)) return this.losses.data[move] + values[targets[firstOutcomes[move]]];
    const probabilities = this.probabilities.data;
    let sum = this.sum(move);
    let total = this.summedShare(move);
    for (let outcome = firstOutcomes[move], end = firstOutcomes[move + 1]; outcome < end; outcome++) {
      sum += probabilities[outcome] * values[targets[outcome]];
      total += probabilities[outcome];
    }
    return this.losses.data[move] + sum / total;
  }

  /** A move's chance of winning at once, less that of an ending at once whose value is `worst`. */
  appealOf(move: number, values: Float64Array, worst: number): number {
    let appeal = 0;
    for (let outcome = this.firstOutcomes.data[move]; outcome < this.firstOutcomes.data[move + 1]; outcome++) {
      const target = this.targets.data[outcome];
      if (target >= ROOT || target === UNSTORED) continue;
      const chance = this.isCertain(move) ? 1 : this.probability(outcome);
      if (target === ENDING_NODES.won) appeal += chance;
      else if (values[target] === worst) appeal -= chance;
    }
    return appeal;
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

  /** Adds an outcome to those from `first` up to `end`, or to the one that has its target. Returns their new end. */
  private keep(target: number, probability: number, first: number, end: number): number {
    const targets = this.targets.data;
    let duplicate = first;
    if (end - first >= SCANNED_OUTCOMES) duplicate = this.outcomeTo(target, first, end);
    else while (duplicate < end && targets[duplicate] !== target) duplicate++;
    if (duplicate < end) {
      this.probabilities.data[duplicate] += probability;
      return end;
    }
    if (this.chance === true) this.probabilities.data[end] = probability;
    targets[end] = target;
    return end + 1;
  }

  /** Makes room for so many more moves and outcomes. */
  private reserve(rows: number): void {
    if (this.moves + rows > this.moveRoom || this.outcomes + rows > this.outcomeRoom) this.makeRoom(rows + ROOM_AHEAD);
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
