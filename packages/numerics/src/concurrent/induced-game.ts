import type { GrowableArray } from '../collections/allocator';
import { Component, NO_MOVE } from '../component';
import { SolverFailure } from '../failure';
import { countOf, firstOf, type Side } from '../matrix/mixes';
import type { Resources } from '../resources';
import { PolicyIteration } from '../turn-based/policy-iteration';
import type { ConcurrentComponent } from './concurrent-component';
import type { QualitativePrecomputation } from './qualitative-precomputation';

/** Whether a side must play its shares at a node. */
export type IsFixed = (node: number, side: Side) => boolean;

/**
 * The game that is induced by fixing the mixes of one side, or of both. A fixed mix is a chance move, so this game is
 * turn-based, and its exact value is what those mixes earn against the best reply.
 */
export class InducedGame extends Component {
  private readonly solver: PolicyIteration;
  /** By move: the item that the free side plays in it. */
  private readonly items: GrowableArray<Int32Array>;

  constructor(
    resources: Resources,
    private readonly component: ConcurrentComponent,
    private readonly qualitative: QualitativePrecomputation,
  ) {
    super(resources, component.payoffs);
    this.solver = new PolicyIteration(resources, this);
    this.items = resources.memory.ints();
  }

  /** The value of each node. `isFixed` must hold for at least one side wherever both have a choice. */
  solve(isFixed: IsFixed, shares: Float64Array): Float64Array {
    const { component } = this;
    this.begin(component.size, component.moveCount, component.moves.firstEdge[component.moveCount]);
    this.items.reserve(component.moveCount);
    this.lossRounding = component.lossRounding;
    for (let node = 0; node < component.size; node++) {
      const perColumn = !isFixed(node, 'theirs');
      this.addMoves(node, !isFixed(node, 'mine'), perColumn, shares);
      this.endNode(!component.shapes.losing[node] && perColumn && component.shapes.columns[node] > 1);
    }
    this.finish();
    this.solver.solve();
    return this.nodes.value;
  }

  /** The same with mixes fixed wherever both sides have a choice. Undefined if they make play last too long to compute. */
  attempt(held: Side | 'both', shares: Float64Array): Float64Array | undefined {
    try {
      return this.solve((node, side) => (held === side || held === 'both') && this.component.isContested(node), shares);
    } catch (error) {
      if (!(error instanceof SolverFailure)) throw error;
    }
  }

  /** After `solve`: puts the best reply of a side that was free at a node among the component's shares. */
  copyReply(node: number, side: Side): void {
    const { component } = this;
    const shape = component.shapeOf(node);
    const first = component.shapes.firstShare[node] + firstOf(side, shape);
    const choice = this.nodes.choice[node];
    component.shares.fill(0, first, first + countOf(side, shape));
    component.shares[first + (countOf(side, shape) > 1 && choice !== NO_MOVE ? this.items.data[choice] : 0)] = 1;
  }

  private addMoves(node: number, perRow: boolean, perColumn: boolean, shares: Float64Array): void {
    const { component } = this;
    const rows = component.shapes.rows[node];
    const columns = component.shapes.columns[node];
    const firstRow = component.shapes.firstShare[node];
    const firstPair = component.nodes.firstMove[node];
    this.resources.tick(rows * columns);
    if (component.shapes.losing[node]) {
      const move = this.beginMove(node, firstPair);
      this.moves.exitChance[move] = this.moves.movingChance[move] = 1;
      this.moves.exitValue[move] = this.worst;
      return;
    }

    for (let row = 0; row < (perRow ? rows : 1); row++) {
      for (
        let column = 0;
        column < (perColumn ? columns : 1) && (!perRow || this.qualitative.isSafe(node, row));
        column++
      ) {
        const move = this.beginMove(node, firstPair + row * columns + column);
        this.items.data[move] = row + column;
        for (let mine = row; mine < (perRow ? row + 1 : rows); mine++) {
          for (let theirs = column; theirs < (perColumn ? column + 1 : columns); theirs++) {
            const weight = (perRow ? 1 : shares[firstRow + mine]) * (perColumn ? 1 : shares[firstRow + rows + theirs]);
            if (weight > 0) this.blendIn(move, firstPair + mine * columns + theirs, weight);
          }
        }
        if (this.moves.exitChance[move] > 0) this.moves.exitValue[move] /= this.moves.exitChance[move];
      }
    }
  }

  private beginMove(node: number, pair: number): number {
    const { moves } = this;
    const move = this.moveCount++;
    moves.owner[move] = node;
    moves.label[move] = this.component.moves.label[pair];
    moves.loss[move] = moves.exitChance[move] = moves.exitValue[move] = moves.movingChance[move] = 0;
    moves.firstEdge[move + 1] = moves.firstEdge[move];
    return move;
  }

  /** Adds to a move the outcomes of one pair. `exitValue` is a sum until the move is complete. */
  private blendIn(move: number, pair: number, weight: number): void {
    const { moves, edges } = this;
    const from = this.component.moves;
    const staysInside = from.firstEdge[pair + 1] > from.firstEdge[pair];
    // What a pair gains as it leaves is no gain inside the cycle.
    if (staysInside) moves.loss[move] += weight * from.loss[pair];
    if (staysInside && from.loss[pair] < 0) this.hasGain = true;
    moves.exitChance[move] += weight * from.exitChance[pair];
    moves.exitValue[move] +=
      weight * from.exitChance[pair] * (from.exitValue[pair] + (staysInside ? 0 : from.loss[pair]));
    moves.movingChance[move] += weight * from.movingChance[pair];
    for (let edge = from.firstEdge[pair]; edge < from.firstEdge[pair + 1]; edge++) {
      const to = moves.firstEdge[move + 1]++;
      edges.target[to] = this.component.edges.target[edge];
      edges.chance[to] = weight * this.component.edges.chance[edge];
    }
  }
}
