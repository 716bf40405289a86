import { Component, type Payoffs } from '../component';
import { MatrixGame } from '../matrix/matrix-game';
import { copyMix, type MatrixShape } from '../matrix/mixes';
import { type Arrays, type Resources, Workspace } from '../resources';

const SHAPE_ARRAYS = {
  rows: 'ints',
  columns: 'ints',
  /** Where the node's shares begin, in a list of shares for the whole component. */
  firstShare: 'ints',
  /** The opponent can hold the player to the worst value here. */
  losing: 'bytes',
} as const;

/** Bounds on every node of a component, and the play that earns them. */
const PLAY_ARRAYS = { lower: 'floats', upper: 'floats', estimate: 'floats', size: 'floats' } as const;
const SHARE_ARRAYS = { shares: 'floats', guess: 'floats' } as const;

/**
 * A component of a concurrent stochastic game, and what is known of it so far. Every node is a matrix game: a turn is
 * one with a single column or, for the opponent, a single row.
 */
export class ConcurrentComponent extends Component {
  shapes: Arrays<typeof SHAPE_ARRAYS>;
  /** By node. `size` is that of the amounts that make up the `estimate`. */
  known: Arrays<typeof PLAY_ARRAYS>;
  /** The player's shares lose at most `known.upper`, and the opponent's make the player lose at least `known.lower`. */
  shares: Float64Array;
  /** The shares that go with the `estimate`, and the greatest `size` there. */
  guess: Float64Array;
  largest = 0;
  /** The last sweep's largest change, as a share of the size at its node. */
  relativeChange = 0;
  shareCount = 0;
  private readonly matrix: MatrixGame;
  private readonly shapeSpace: Workspace<typeof SHAPE_ARRAYS>;
  private readonly playSpace: Workspace<typeof PLAY_ARRAYS>;
  private readonly shareSpace: Workspace<typeof SHARE_ARRAYS>;

  constructor(resources: Resources, payoffs: Payoffs) {
    super(resources, payoffs);
    this.matrix = new MatrixGame(resources);
    this.shapeSpace = new Workspace(resources.memory, SHAPE_ARRAYS);
    this.playSpace = new Workspace(resources.memory, PLAY_ARRAYS);
    this.shareSpace = new Workspace(resources.memory, SHARE_ARRAYS);
    this.shapes = this.shapeSpace.sized(0);
    this.known = this.playSpace.sized(0);
    ({ shares: this.shares, guess: this.guess } = this.shareSpace.sized(0));
  }

  /** Call after `finish`. A node's moves are its pairs, row after row. `columnsAt` gives 0 where only one side chooses. */
  layOutMatrices(columnsAt: (node: number) => number): void {
    this.hasOpponent = true;
    this.shapes = this.shapeSpace.sized(this.size);
    this.known = this.playSpace.sized(this.size);
    const { opponent, firstMove } = this.nodes;
    const { rows, columns, firstShare } = this.shapes;
    this.shareCount = 0;
    for (let node = 0; node < this.size; node++) {
      const moves = firstMove[node + 1] - firstMove[node];
      columns[node] = opponent[node] ? moves : columnsAt(node) || 1;
      rows[node] = moves / columns[node];
      firstShare[node] = this.shareCount;
      this.shareCount += rows[node] + columns[node];
    }
    ({ shares: this.shares, guess: this.guess } = this.shareSpace.sized(this.shareCount));
  }

  shapeOf(node: number): MatrixShape {
    return { rows: this.shapes.rows[node], columns: this.shapes.columns[node] };
  }

  /** Whether both sides have a choice to make. */
  isContested(node: number): boolean {
    return this.shapes.rows[node] > 1 && this.shapes.columns[node] > 1;
  }

  /** What a move loses, if the nodes are worth `values`. */
  lossOf(move: number, values: Float64Array): number {
    const { loss, exitChance, exitValue, firstEdge } = this.moves;
    const { target, chance } = this.edges;
    let sum = exitChance[move] * exitValue[move];
    for (let edge = firstEdge[move], end = firstEdge[move + 1]; edge < end; edge++)
      sum += chance[edge] * values[target[edge]];
    return loss[move] + sum;
  }

  /** The node's matrix, if the nodes are worth `values`. It is valid until the next. */
  matrixAt(node: number, values: Float64Array): MatrixGame {
    const { matrix } = this;
    const first = this.nodes.firstMove[node];
    const pairs = this.nodes.firstMove[node + 1] - first;
    const entries = matrix.resize(this.shapes.rows[node], this.shapes.columns[node]);
    for (let pair = 0; pair < pairs; pair++) entries[pair] = this.lossOf(first + pair, values);
    return matrix;
  }

  /** Solves each node's matrix in turn, for a better `estimate` and `guess` (Shapley). Returns the largest change. */
  sweep(): number {
    const shares = this.guess;
    const { estimate, size } = this.known;
    const { firstShare, losing } = this.shapes;
    const { firstMove } = this.nodes;
    let change = 0;
    let largest = 0;
    this.relativeChange = 0;
    for (let node = 0; node < this.size; node++) {
      if (losing[node]) continue;
      this.resources.tick(firstMove[node + 1] - firstMove[node]);
      const before = estimate[node];
      if (firstMove[node + 1] === firstMove[node] + 1) {
        estimate[node] = this.lossOf(firstMove[node], estimate);
        size[node] = Math.abs(estimate[node]);
        shares[firstShare[node]] = shares[firstShare[node] + 1] = 1;
      } else {
        const matrix = this.matrixAt(node, estimate);
        estimate[node] = matrix.solve();
        size[node] = matrix.size;
        copyMix('mine', matrix, matrix.shares, 0, shares, firstShare[node]);
        copyMix('theirs', matrix, matrix.shares, 0, shares, firstShare[node]);
      }
      change = Math.max(change, Math.abs(estimate[node] - before));
      largest = Math.max(largest, size[node]);
      if (size[node] > 0)
        this.relativeChange = Math.max(this.relativeChange, Math.abs(estimate[node] - before) / size[node]);
    }
    this.largest = largest;
    return change;
  }

  /** How far apart a node's bounds are, as a share of the amounts in play there. */
  gapAt(node: number, unit: number): number {
    const { lower, upper, size } = this.known;
    if (upper[node] <= lower[node]) return 0;
    return upper[node] - lower[node] === Infinity ? Infinity : (upper[node] - lower[node]) / Math.max(unit, size[node]);
  }

  /** The least scale against which gaps are measured: 1, unless all amounts are smaller. */
  unit(): number {
    let { largest } = this;
    // Scores may all come to 0, which leaves only rounding. The gains and losses still give a scale.
    for (let move = 0; this.payoffs.countsGain && move < this.moveCount; move++) {
      const amount = Math.abs(this.moves.loss[move]) + Math.abs(this.moves.exitValue[move]);
      if (amount < Infinity) largest = Math.max(largest, amount);
    }
    return Math.min(1, largest);
  }

  widestGap(): number {
    const unit = this.unit();
    let widest = 0;
    for (let node = 0; node < this.size; node++) widest = Math.max(widest, this.gapAt(node, unit));
    return widest;
  }
}
