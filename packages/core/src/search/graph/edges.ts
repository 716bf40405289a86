import type { Transitions } from '../../compile/successor-generator';
import { moveIdIn } from '../../compile/tags';
import type { Column, Memory } from '../stores/memory';
import { MeanLoss } from './mean-loss';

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
    this.lastOutcomes = memory.ints();
    this.firstOutcomes.reserve(1)[0] = 0;
  }

  /**
   * Adds the moves in the rows. `rowTargets` says where each row leads. For each parent that has a move, counted from
   * `firstParent`, `endMoves` gets one past its last.
   */
  add(transitions: Transitions, rowTargets: Int32Array, endMoves: Int32Array, firstParent: number): void {
    const { tags, costs, parents, count } = transitions;
    const hasChance = this.chance === true;
    if (this.moves + count > this.moveRoom || this.outcomes + count > this.outcomeRoom)
      this.makeRoom(count + ROOM_AHEAD);
    const ids = this.ids.data;
    const losses = this.losses.data;
    const firstOutcomes = this.firstOutcomes.data;
    const targets = this.targets.data;
    const probabilities = this.probabilities.data;
    let { moves, outcomes } = this;
    for (let row = 0; row < count; ) {
      const firstRow = row;
      const first = outcomes;
      const id = moveIdIn(tags[row]);
      const parent = parents[row];
      // Probabilities do not quite add up to 1, and a whole cost must stay whole.
      let isConstant = true;
      do {
        const target = rowTargets[row];
        let duplicate = first;
        if (outcomes - first >= SCANNED_OUTCOMES) duplicate = this.outcomeTo(target, first, outcomes);
        else while (duplicate < outcomes && targets[duplicate] !== target) duplicate++;
        if (duplicate < outcomes) probabilities[duplicate] += transitions.probabilities[row];
        else {
          if (hasChance) probabilities[outcomes] = transitions.probabilities[row];
          targets[outcomes++] = target;
        }
        if (costs[row] !== costs[firstRow]) isConstant = false;
      } while (++row < count && moveIdIn(tags[row]) === id && parents[row] === parent);
      ids[moves] = id;
      losses[moves] = isConstant ? costs[firstRow] : this.mean.of(transitions, firstRow, row);
      firstOutcomes[++moves] = outcomes;
      endMoves[parent - firstParent] = moves;
    }
    this.moves = moves;
    this.outcomes = outcomes;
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

  private makeRoom(rows: number): void {
    this.ids.reserve(this.moves + rows);
    this.losses.reserve(this.moves + rows);
    this.firstOutcomes.reserve(this.moves + rows + 1);
    this.targets.reserve(this.outcomes + rows);
    if (this.chance) this.probabilities.reserve(this.outcomes + rows);
    this.moveRoom = this.moves + rows;
    this.outcomeRoom = this.outcomes + rows;
  }
}
