import { TurnwiseError } from '../../../spec/errors';
import { ChanceCycles } from '../cycles/chance-cycles';
import { Component } from '../cycles/component';
import type { Workshop } from '../cycles/workspace';
import type { Valuation } from '../valuation';
import type { Hopeless } from './hopeless';
import type { Side } from './mixes';
import type { RoundGroup } from './round-group';

/**
 * A group in which the mixes of one side, or of both, are fixed. A fixed mix is only more dice, so this is an ordinary
 * game with cycles, and its exact value is what those mixes earn against the best reply.
 */
export class FixedMixes extends Component {
  private readonly solver: ChanceCycles;

  constructor(
    workshop: Workshop,
    valuation: Valuation,
    private readonly group: RoundGroup,
    private readonly hopeless: Hopeless,
  ) {
    super(workshop, valuation);
    this.solver = new ChanceCycles(workshop, this);
  }

  /** The value of each node, or undefined if the mixes make play last too long to compute it. */
  solve(fixed: Side | 'both', shares: Float64Array): Float64Array | undefined {
    const { group } = this;
    this.reserve(group.size, group.moveCount, group.moves.firstEdge[group.moveCount]);
    this.size = group.size;
    this.hasOpponent = this.hasGain = false;
    this.moveCount = this.moves.firstEdge[0] = 0;
    for (let node = 0; node < this.size; node++) this.addNode(node, fixed, shares);
    this.finishLoading();
    try {
      this.solver.solve();
    } catch (error) {
      if (error instanceof TurnwiseError) return undefined;
      throw error;
    }
    return this.nodes.value;
  }

  /** After `solve`, where only one side has a choice: which of its items it plays. */
  chosenItem(node: number): number {
    return this.moves.graphMove[this.nodes.choice[node]] - this.group.moves.graphMove[this.group.nodes.firstMove[node]];
  }

  private addNode(node: number, fixed: Side | 'both', shares: Float64Array): void {
    const { group, nodes } = this;
    const rows = group.shapes.rows[node];
    const columns = group.shapes.columns[node];
    const firstRow = group.shapes.firstShare[node];
    const firstPair = group.nodes.firstMove[node];
    const isFixed = group.isContested(node);
    nodes.firstMove[node] = this.moveCount;
    nodes.firstIncoming[node] = 0;
    nodes.opponent[node] = !group.shapes.hopeless[node] && (isFixed ? fixed === 'mine' : columns > 1) ? 1 : 0;
    if (nodes.opponent[node]) this.hasOpponent = true;
    this.workshop.tick(rows * columns);
    if (group.shapes.hopeless[node]) {
      const move = this.begin(node, firstPair);
      this.moves.exitChance[move] = this.moves.movingChance[move] = 1;
      this.moves.exitValue[move] = this.worst;
      return;
    }

    const perRow = isFixed ? fixed === 'theirs' : true;
    const perColumn = isFixed ? fixed === 'mine' : true;
    for (let row = 0; row < (perRow ? rows : 1); row++) {
      for (
        let column = 0;
        column < (perColumn ? columns : 1) && (!perRow || this.hopeless.isSafe(node, row));
        column++
      ) {
        const move = this.begin(node, firstPair + row * columns + column);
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

  private begin(node: number, pair: number): number {
    const { moves } = this;
    const move = this.moveCount++;
    moves.owner[move] = node;
    moves.graphMove[move] = this.group.moves.graphMove[pair];
    moves.loss[move] = moves.exitChance[move] = moves.exitValue[move] = moves.movingChance[move] = 0;
    moves.firstEdge[move + 1] = moves.firstEdge[move];
    return move;
  }

  /** Adds to a move the outcomes of one pair. `exitValue` is a sum until the move is complete. */
  private blendIn(move: number, pair: number, weight: number): void {
    const { moves, edges } = this;
    const from = this.group.moves;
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
      edges.target[to] = this.group.edges.target[edge];
      edges.chance[to] = weight * this.group.edges.chance[edge];
    }
  }
}
