import { Component } from '../cycles/component';
import { type Arrays, type Workshop, Workspace } from '../cycles/workspace';
import type { Valuation } from '../valuation';
import { Matrix } from './matrix';
import type { Shape } from './mixes';

const SHAPE_ARRAYS = {
  rows: 'ints',
  columns: 'ints',
  /** Where the node's shares begin, in a list of shares for the whole group. */
  firstShare: 'ints',
  /** The opponent can hold the player to the worst value here. */
  hopeless: 'bytes',
} as const;

/** Bounds on every node of a group, and the play that earns them. */
const PLAY_ARRAYS = { lower: 'floats', upper: 'floats', estimate: 'floats', size: 'floats' } as const;
const SHARE_ARRAYS = { shares: 'floats' } as const;

/**
 * A group with rounds in it, and what is known of it so far. Every node is seen as a matrix: an ordinary turn is one
 * with a single column or, for the opponent, a single row.
 */
export class RoundGroup extends Component {
  shapes: Arrays<typeof SHAPE_ARRAYS>;
  /** By node. `size` is that of the amounts that make up the `estimate`. */
  known: Arrays<typeof PLAY_ARRAYS>;
  /** The player's shares lose at most `known.upper`, and the opponent's make the player lose at least `known.lower`. */
  shares: Float64Array;
  shareCount = 0;
  private readonly matrix: Matrix;
  private readonly shapeSpace: Workspace<typeof SHAPE_ARRAYS>;
  private readonly playSpace: Workspace<typeof PLAY_ARRAYS>;
  private readonly shareSpace: Workspace<typeof SHARE_ARRAYS>;

  constructor(workshop: Workshop, valuation: Valuation) {
    super(workshop, valuation);
    this.matrix = new Matrix(workshop);
    this.shapeSpace = new Workspace(workshop.memory, SHAPE_ARRAYS);
    this.playSpace = new Workspace(workshop.memory, PLAY_ARRAYS);
    this.shareSpace = new Workspace(workshop.memory, SHARE_ARRAYS);
    this.shapes = this.shapeSpace.sized(0);
    this.known = this.playSpace.sized(0);
    this.shares = this.shareSpace.sized(0).shares;
  }

  override load(side: number): void {
    super.load(side);
    this.hasOpponent = true;
    this.shapes = this.shapeSpace.sized(this.size);
    this.known = this.playSpace.sized(this.size);
    const { id, opponent, firstMove } = this.nodes;
    const { rows, columns, firstShare } = this.shapes;
    this.shareCount = 0;
    for (let node = 0; node < this.size; node++) {
      const moves = firstMove[node + 1] - firstMove[node];
      columns[node] = opponent[node] ? moves : this.valuation.topology.columns(id[node]) || 1;
      rows[node] = moves / columns[node];
      firstShare[node] = this.shareCount;
      this.shareCount += rows[node] + columns[node];
    }
    this.shares = this.shareSpace.sized(this.shareCount).shares;
  }

  shapeOf(node: number): Shape {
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
  matrixAt(node: number, values: Float64Array): Matrix {
    const { matrix } = this;
    const first = this.nodes.firstMove[node];
    const pairs = this.nodes.firstMove[node + 1] - first;
    const entries = matrix.resize(this.shapes.rows[node], this.shapes.columns[node]);
    for (let pair = 0; pair < pairs; pair++) entries[pair] = this.lossOf(first + pair, values);
    this.workshop.tick(pairs);
    return matrix;
  }

  /** How far apart a node's bounds are, as a share of the amounts in play there. */
  gapAt(node: number, unit: number): number {
    const { lower, upper, size } = this.known;
    if (upper[node] <= lower[node]) return 0;
    return upper[node] - lower[node] === Infinity ? Infinity : (upper[node] - lower[node]) / Math.max(unit, size[node]);
  }

  /** An amount beside which gaps count: 1, unless all amounts are smaller. */
  unit(): number {
    let largest = 0;
    for (let node = 0; node < this.size; node++) largest = Math.max(largest, this.known.size[node]);
    return Math.min(1, largest);
  }

  widestGap(): number {
    const unit = this.unit();
    let widest = 0;
    for (let node = 0; node < this.size; node++) widest = Math.max(widest, this.gapAt(node, unit));
    return widest;
  }
}
