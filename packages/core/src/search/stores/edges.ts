import type { Column, Memory } from './memory';

/**
 * Moves and their outcomes, as a stack: the moves of solved nodes are popped, so an acyclic game holds only those along
 * one line of play. 16 bytes a move, and 4 an outcome (12 with chance).
 */
export class Edges {
  moves = 0;
  readonly ids: Column<Int32Array>;
  readonly losses: Column<Float64Array>;
  /** Has one entry more than there are moves. */
  readonly firstOutcomes: Column<Int32Array>;
  readonly targets: Column<Int32Array>;
  private readonly probabilities: Column<Float64Array>;
  /** For each node, the last outcome that led there, to merge equal results. A stale entry fails the test on use. */
  private readonly lastOutcomes: Column<Int32Array>;
  private outcomes = 0;
  private firstLoss = 0;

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

  /** Call before adding up to `rows` moves and outcomes, with targets below `nodes`. */
  reserve(rows: number, nodes: number): void {
    this.ids.reserve(this.moves + rows);
    this.losses.reserve(this.moves + rows);
    this.firstOutcomes.reserve(this.moves + rows + 1);
    this.targets.reserve(this.outcomes + rows);
    if (!this.chance) return;
    this.probabilities.reserve(this.outcomes + rows);
    this.lastOutcomes.reserve(nodes);
  }

  /** Begins a move, with the loss of its first outcome. */
  addMove(id: number, loss: number): void {
    const move = this.moves++;
    this.ids.data[move] = id;
    this.losses.data[move] = this.firstLoss = loss;
  }

  addOutcome(target: number, probability: number, loss: number): void {
    const move = this.moves - 1;
    const targets = this.targets.data;
    if (this.chance) {
      // Summing differences keeps the mean exact where all outcomes lose the same.
      this.losses.data[move] += probability * (loss - this.firstLoss);
      const twin = this.lastOutcomes.data[target];
      if (twin >= this.firstOutcomes.data[move] && twin < this.outcomes && targets[twin] === target) {
        this.probabilities.data[twin] += probability;
        return;
      }
      this.lastOutcomes.data[target] = this.outcomes;
      this.probabilities.data[this.outcomes] = probability;
    }
    targets[this.outcomes++] = target;
    this.firstOutcomes.data[move + 1] = this.outcomes;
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
