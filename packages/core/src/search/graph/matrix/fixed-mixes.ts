import { TurnwiseError } from '../../../spec/errors';
import type { Column } from '../../stores/memory';
import { ChanceCycles } from '../cycles/chance-cycles';
import { Component, NO_MOVE } from '../cycles/component';
import type { Workshop } from '../cycles/workspace';
import type { Valuation } from '../valuation';
import type { Hopeless } from './hopeless';
import { countOf, firstOf, type Side } from './mixes';
import type { RoundGroup } from './round-group';

/** Whether a side must play its shares at a node. */
export type IsFixed = (node: number, side: Side) => boolean;

/**
 * A group in which the mixes of one side, or of both, are fixed. A fixed mix is only more dice, so this is an ordinary
 * game with cycles, and its exact value is what those mixes earn against the best reply.
 */
export class FixedMixes extends Component {
  private readonly solver: ChanceCycles;
  /** By move: the item that the free side plays in it. */
  private readonly items: Column<Int32Array>;

  constructor(
    workshop: Workshop,
    valuation: Valuation,
    private readonly group: RoundGroup,
    private readonly hopeless: Hopeless,
  ) {
    super(workshop, valuation);
    this.solver = new ChanceCycles(workshop, this);
    this.items = workshop.memory.ints();
  }

  /** The value of each node. `isFixed` must hold for at least one side wherever both have a choice. */
  solve(isFixed: IsFixed, shares: Float64Array): Float64Array {
    const { group } = this;
    this.reserve(group.size, group.moveCount, group.moves.firstEdge[group.moveCount]);
    this.items.reserve(group.moveCount);
    this.size = group.size;
    this.hasOpponent = this.hasGain = false;
    this.moveCount = this.moves.firstEdge[0] = 0;
    for (let node = 0; node < this.size; node++)
      this.addNode(node, !isFixed(node, 'mine'), !isFixed(node, 'theirs'), shares);
    this.finishLoading();
    this.solver.solve();
    return this.nodes.value;
  }

  /** The same with mixes fixed wherever both sides have a choice. Undefined if they make play last too long to compute. */
  attempt(held: Side | 'both', shares: Float64Array): Float64Array | undefined {
    try {
      return this.solve((node, side) => (held === side || held === 'both') && this.group.isContested(node), shares);
    } catch (error) {
      if (!(error instanceof TurnwiseError)) throw error;
    }
  }

  /** After `solve`: puts the best reply of a side that was free at a node among the group's shares. */
  copyReply(node: number, side: Side): void {
    const { group } = this;
    const shape = group.shapeOf(node);
    const first = group.shapes.firstShare[node] + firstOf(side, shape);
    const choice = this.nodes.choice[node];
    group.shares.fill(0, first, first + countOf(side, shape));
    group.shares[first + (countOf(side, shape) > 1 && choice !== NO_MOVE ? this.items.data[choice] : 0)] = 1;
  }

  private addNode(node: number, perRow: boolean, perColumn: boolean, shares: Float64Array): void {
    const { group, nodes } = this;
    const rows = group.shapes.rows[node];
    const columns = group.shapes.columns[node];
    const firstRow = group.shapes.firstShare[node];
    const firstPair = group.nodes.firstMove[node];
    nodes.firstMove[node] = this.moveCount;
    nodes.firstIncoming[node] = 0;
    nodes.opponent[node] = !group.shapes.hopeless[node] && perColumn && columns > 1 ? 1 : 0;
    if (nodes.opponent[node]) this.hasOpponent = true;
    this.workshop.tick(rows * columns);
    if (group.shapes.hopeless[node]) {
      const move = this.begin(node, firstPair);
      this.moves.exitChance[move] = this.moves.movingChance[move] = 1;
      this.moves.exitValue[move] = this.worst;
      return;
    }

    for (let row = 0; row < (perRow ? rows : 1); row++) {
      for (
        let column = 0;
        column < (perColumn ? columns : 1) && (!perRow || this.hopeless.isSafe(node, row));
        column++
      ) {
        const move = this.begin(node, firstPair + row * columns + column);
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
