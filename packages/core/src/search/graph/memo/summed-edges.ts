import type { Rows } from '../../../compile/successor-generator';
import { moveIdIn } from '../../../compile/tags';
import type { Column, Memory } from '../../stores/memory';
import { Edges } from '../edges';
import type { MeanLoss } from '../mean-loss';
import { ROOT } from '../state-table';

/** The moves of a {@link MemoWalk}'s open nodes. Their targets are slots of its memo, and the settled ones are summed. */
export class SummedEdges extends Edges {
  /** By outcome, in a game with a `bound`: the least that play from there loses. */
  readonly bounds: Column<Float64Array>;
  /** The least loss, times the sign, among the settled moves of the node in hand. In an array, as V8 would box a field. */
  readonly best = new Float64Array(1);
  private sign = 0;

  /** `rowBounds` gives the hints of the rows in hand. */
  constructor(
    memory: Memory,
    mean: MeanLoss,
    private readonly rowBounds: { readonly bounds: Float64Array } | undefined,
  ) {
    super(memory, true, mean);
    this.hasSums = true;
    this.bounds = memory.floats();
  }

  /** `sign` is 1 if the node's mover wants the loss low, -1 if high, and 0 if every move counts. */
  startNode(sign: number): void {
    this.sign = sign;
    this.best[0] = Infinity;
  }

  /**
   * Adds the moves in some rows of the node. The outcomes that are settled in `values` are summed and not kept, and a
   * settled move is dropped if an earlier one is better. `slots[row - firstRow]` says where each row leads.
   */
  addRows(rows: Rows, firstRow: number, end: number, slots: Int32Array, values: Float64Array): void {
    const { tags, costs, probabilities } = rows;
    this.reserve(end - firstRow);
    const targets = this.targets.data;
    const chances = this.probabilities.data;
    const { sign, rowBounds } = this;
    let { moves, outcomes } = this;
    let best = this.best[0];
    for (let row = firstRow; row < end; ) {
      const start = row;
      const first = outcomes;
      const id = moveIdIn(tags[row]);
      const cost = costs[row];
      let isConstant = true;
      let isSettled = true;
      let share = 0;
      let sum = 0;
      do {
        const slot = slots[row - firstRow];
        const value = values[slot];
        if (costs[row] !== cost) isConstant = false;
        // Endings are kept, as they break ties.
        if (slot > ROOT && !Number.isNaN(value)) {
          share += probabilities[row];
          sum += probabilities[row] * value;
        } else if (outcomes > first && targets[outcomes - 1] === slot) chances[outcomes - 1] += probabilities[row];
        else {
          if (slot > ROOT) isSettled = false;
          if (rowBounds !== undefined) this.bounds.reserve(outcomes + 1)[outcomes] = rowBounds.bounds[row];
          chances[outcomes] = probabilities[row];
          targets[outcomes++] = slot;
        }
      } while (++row < end && moveIdIn(tags[row]) === id);
      const loss = isConstant ? cost : this.mean.of(rows, start, row);
      if (outcomes === first) {
        const signed = sign * (loss + sum / share);
        if (signed > best) continue;
        if (signed < best) best = signed;
      }
      this.ids.data[moves] = id;
      this.losses.data[moves] = loss;
      this.sums.data[2 * moves] = share;
      this.sums.data[2 * moves + 1] = sum;
      this.firstOutcomes.data[++moves] = outcomes;
      if (isSettled && outcomes > first && sign !== 0) best = Math.min(best, sign * this.valueOf(moves - 1, values));
    }
    this.moves = moves;
    this.outcomes = outcomes;
    this.best[0] = best;
  }

  /** The least that a move can lose, by `values` and otherwise by the hints. */
  lowerBoundOf(move: number, values: Float64Array, ideal: number): number {
    let sum = this.sum(move);
    let total = this.summedShare(move);
    for (let outcome = this.firstOutcomes.data[move]; outcome < this.firstOutcomes.data[move + 1]; outcome++) {
      const value = values[this.targets.data[outcome]];
      sum += this.probability(outcome) * (Number.isNaN(value) ? Math.max(ideal, this.bounds.data[outcome]) : value);
      total += this.probability(outcome);
    }
    return this.losses.data[move] + sum / total;
  }
}
