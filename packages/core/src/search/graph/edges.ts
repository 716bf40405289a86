import type { Column, Memory } from '../stores/memory';
import { MeanLoss } from './mean-loss';

/** Looking through this many outcomes for an equal one is quicker than one miss in a table by node. */
const SCANNED_OUTCOMES = 12;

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

  /** Call before adding up to `rows` moves and outcomes. */
  reserve(rows: number): void {
    this.ids.reserve(this.moves + rows);
    this.losses.reserve(this.moves + rows);
    this.firstOutcomes.reserve(this.moves + rows + 1);
    this.targets.reserve(this.outcomes + rows);
    if (this.chance) this.probabilities.reserve(this.outcomes + rows);
  }

  /** Begins a move, with the loss of its first outcome. */
  addMove(id: number, loss: number): void {
    const move = this.moves++;
    this.ids.data[move] = id;
    this.losses.data[move] = loss;
    if (this.chance) this.mean.begin(loss);
  }

  addOutcome(target: number, probability: number, loss: number): void {
    const move = this.moves - 1;
    const targets = this.targets.data;
    if (this.chance) {
      this.losses.data[move] = this.mean.add(probability, loss);
      const twin = this.outcomeTo(target, this.firstOutcomes.data[move]);
      if (twin >= 0) {
        this.probabilities.data[twin] += probability;
        return;
      }
      this.probabilities.data[this.outcomes] = probability;
    }
    targets[this.outcomes++] = target;
    this.firstOutcomes.data[move + 1] = this.outcomes;
  }

  /** The outcome of the newest move that already leads to `target`, or -1 if the next one will be the first. */
  private outcomeTo(target: number, first: number): number {
    const { outcomes } = this;
    const targets = this.targets.data;
    const scanned = Math.min(outcomes, first + SCANNED_OUTCOMES);
    for (let outcome = first; outcome < scanned; outcome++) if (targets[outcome] === target) return outcome;
    if (outcomes < first + SCANNED_OUTCOMES) return -1;

    const lastOutcomes = this.lastOutcomes.reserve(target + 1);
    const twin = lastOutcomes[target];
    if (twin >= first && twin < outcomes && targets[twin] === target) return twin;
    lastOutcomes[target] = outcomes;
    return -1;
  }

  probability(outcome: number): number {
    return this.chance ? this.probabilities.data[outcome] : 1;
  }

  /** Drops the moves from this one up. */
  truncate(move: number): void {
    this.moves = move;
    this.outcomes = this.firstOutcomes.data[move];
  }
}
