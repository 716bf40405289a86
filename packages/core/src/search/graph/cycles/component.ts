import type { Stack } from '@turnwise/numerics';
import { gainingLoop, TurnwiseError } from '../../../spec/errors';
import type { NodeId } from '../../contract';
import type { Column } from '../../stores/memory';
import { UPPER, type Valuation } from '../valuation';
import { type Arrays, type Workshop, Workspace } from './workspace';

export const NO_MOVE = -1;

const NODE_ARRAYS = {
  /** The node of the graph. */
  id: 'ints',
  opponent: 'bytes',
  /** A node's moves run up to the next node's first. */
  firstMove: 'ints',
  /** Likewise for the moves that lead to it, in `edges.incoming`. */
  firstIncoming: 'ints',
  value: 'floats',
  choice: 'ints',
} as const;

const MOVE_ARRAYS = {
  owner: 'ints',
  graphMove: 'ints',
  loss: 'floats',
  /** The probability of leaving the group, and the mean value of where that leads. */
  exitChance: 'floats',
  exitValue: 'floats',
  /** The probability of going anywhere but back to the move's own node. */
  movingChance: 'floats',
  /** The outcomes that stay inside run up to the next move's first. */
  firstEdge: 'ints',
} as const;

const EDGE_ARRAYS = { target: 'ints', chance: 'floats', incoming: 'ints' } as const;

/**
 * A group of states that can all reach each other, as a small game of its own: nodes, moves and edges count from 0,
 * and everything outside has a fixed value. Nodes are in the order in which the walk left them, so most edges lead to
 * earlier nodes.
 */
export class Component {
  size = 0;
  moveCount = 0;
  /** Whether luck decides if or where some move stays inside. */
  hasLuck = false;
  hasOpponent = false;
  /** Whether some move that may stay inside gains. */
  hasGain = false;
  /** Whether everything that the group leads to is settled. */
  isExact = true;
  /** The widest gap between the bounds of anything that it leads to. */
  widestExit = 0;
  /** Whether something that it leads to may gain without a known limit. */
  hasUnknownGain = false;
  nodes: Arrays<typeof NODE_ARRAYS>;
  moves: Arrays<typeof MOVE_ARRAYS>;
  edges: Arrays<typeof EDGE_ARRAYS>;
  readonly worst: number;
  /** By slot of the topology, the node's number here. A stale entry fails the test on use. */
  private readonly members: Column<Int32Array>;
  private readonly nodeSpace: Workspace<typeof NODE_ARRAYS>;
  private readonly moveSpace: Workspace<typeof MOVE_ARRAYS>;
  private readonly edgeSpace: Workspace<typeof EDGE_ARRAYS>;

  constructor(
    protected readonly workshop: Workshop,
    protected readonly valuation: Valuation,
  ) {
    this.worst = valuation.stakes.worst;
    this.members = workshop.memory.ints();
    this.nodeSpace = new Workspace(workshop.memory, NODE_ARRAYS);
    this.moveSpace = new Workspace(workshop.memory, MOVE_ARRAYS);
    this.edgeSpace = new Workspace(workshop.memory, EDGE_ARRAYS);
    this.nodes = this.nodeSpace.sized(0);
    this.moves = this.moveSpace.sized(0);
    this.edges = this.edgeSpace.sized(0);
  }

  /** The most by which a move's loss may be off. */
  get lossRounding(): number {
    const { variant, topology } = this.valuation;
    return variant?.turnLoss ? 0 : topology.edges.mean.rounding;
  }

  /** Takes as its nodes the unsettled ones of `group`, from `start` up. */
  gather(group: Stack, start: number): void {
    const { valuation, workshop } = this;
    const { topology } = valuation;
    const members = this.members.reserve(topology.slots);
    this.nodes = this.nodeSpace.sized(group.size - start + 1);
    this.size = 0;
    let moves = 0;
    let outcomes = 0;
    for (let at = start; at < group.size; at++) {
      const id = group.at(at);
      workshop.tick();
      if (valuation.isSettled(id)) continue;
      members[topology.slotOf(id)] = this.size;
      this.nodes.id[this.size++] = id;
      moves += topology.endMove(id) - topology.firstMove(id);
      outcomes += topology.firstOutcome(topology.endMove(id)) - topology.firstOutcome(topology.firstMove(id));
    }
    this.reserve(this.size, moves, outcomes);
  }

  /** Copies in the moves. Whatever lies outside is worth its bound on this `side`. */
  load(side: number): void {
    const { valuation, workshop } = this;
    const { topology, variant } = valuation;
    const { id, opponent, firstMove, firstIncoming } = this.nodes;
    const hasHints = topology.hints.length > 0;
    this.hasLuck = this.hasOpponent = this.hasGain = this.hasUnknownGain = false;
    this.isExact = true;
    this.widestExit = 0;
    this.moveCount = this.moves.firstEdge[0] = 0;
    for (let node = 0; node < this.size; node++) {
      firstMove[node] = this.moveCount;
      firstIncoming[node] = 0;
      for (let move = topology.firstMove(id[node]); move < topology.endMove(id[node]); move++) {
        if (valuation.isRound(id[node])) this.loadMove(node, valuation.rounds.standIn(id[node], move), side);
        else if (valuation.keeps(id[node], move) && !(hasHints && valuation.isRuledOut(id[node], move)))
          this.loadMove(node, move, side);
      }
      const moves = this.moveCount - firstMove[node];
      // An opponent whom a variant has left with one move has no choice to make.
      opponent[node] = valuation.maximises(id[node]) && (moves > 1 || !variant) ? 1 : 0;
      if (opponent[node]) this.hasOpponent = true;
      workshop.tick(moves);
    }
    this.finishLoading();
  }

  clearValues(): void {
    this.nodes.value.fill(this.worst, 0, this.size);
    this.nodes.choice.fill(NO_MOVE, 0, this.size);
  }

  /** The error for moves that can be repeated for ever at a gain. */
  gainingLoop(moves: Iterable<number>): TurnwiseError {
    const names = Array.from(moves, (move) => this.valuation.topology.actionName(this.moves.graphMove[move])).filter(
      Boolean,
    );
    if (!this.hasOpponent) return gainingLoop(names);
    return new TurnwiseError(
      `A cycle of ${[...new Set(names)].join(', ')} gains score. Against an opponent, best play would then need memory. Count the turns in the state, and end the game.`,
    );
  }

  protected reserve(nodes: number, moves: number, edges: number): void {
    this.nodes = this.nodeSpace.sized(nodes + 1);
    this.moves = this.moveSpace.sized(moves + 1);
    this.edges = this.edgeSpace.sized(edges);
  }

  protected finishLoading(): void {
    this.nodes.firstMove[this.size] = this.moveCount;
    this.clearValues();
    this.linkBackwards();
  }

  /** A node's number here, or -1 if it lies outside. */
  private memberOf(id: NodeId): number {
    const { topology } = this.valuation;
    const member = topology.isExpanded(id) ? this.members.data[topology.slotOf(id)] : -1;
    return member >= 0 && member < this.size && this.nodes.id[member] === id ? member : -1;
  }

  private loadMove(owner: number, graphMove: number, side: number): void {
    const { valuation, moves, edges } = this;
    const { topology } = valuation;
    const move = this.moveCount++;
    const first = topology.firstOutcome(graphMove);
    const end = topology.firstOutcome(graphMove + 1);
    const loss = valuation.loss(this.nodes.id[owner], graphMove);
    let edge = moves.firstEdge[move];
    let exitChance = 0;
    let exitSum = 0;
    let movingChance = 0;
    for (let outcome = first; outcome < end; outcome++) {
      const target = topology.target(outcome);
      const chance = end === first + 1 ? 1 : topology.edges.probability(outcome);
      const member = valuation.isSettled(target) ? -1 : this.memberOf(target);
      if (member !== owner) movingChance += chance;
      if (member < 0) {
        exitChance += chance;
        exitSum += chance * (side === UPPER ? valuation.upper(target) : valuation.lower(target));
        if (!valuation.isSettled(target)) {
          this.isExact = false;
          this.widestExit = Math.max(this.widestExit, valuation.upper(target) - valuation.lower(target));
        }
        this.hasUnknownGain ||= valuation.lower(target) === -Infinity;
      } else {
        edges.target[edge] = member;
        edges.chance[edge++] = chance;
      }
    }
    const staysInside = edge > moves.firstEdge[move];
    if (staysInside && end > first + 1) this.hasLuck = true;
    if (staysInside && loss < 0) this.hasGain = true;
    moves.owner[move] = owner;
    moves.graphMove[move] = graphMove;
    moves.loss[move] = loss;
    moves.exitChance[move] = staysInside ? exitChance : 1;
    moves.exitValue[move] = exitChance > 0 ? exitSum / exitChance : 0;
    moves.movingChance[move] = movingChance;
    moves.firstEdge[move + 1] = edge;
  }

  /** A counting sort of the edges by target. */
  private linkBackwards(): void {
    const { size, moveCount, workshop } = this;
    const { firstIncoming } = this.nodes;
    const { firstEdge } = this.moves;
    const { target, incoming } = this.edges;
    for (let move = 0; move < moveCount; move++) {
      workshop.tick();
      for (let edge = firstEdge[move]; edge < firstEdge[move + 1]; edge++) firstIncoming[target[edge]]++;
    }
    for (let node = 1; node < size; node++) firstIncoming[node] += firstIncoming[node - 1];
    firstIncoming[size] = firstEdge[moveCount];
    for (let move = moveCount - 1; move >= 0; move--) {
      workshop.tick();
      for (let edge = firstEdge[move]; edge < firstEdge[move + 1]; edge++)
        incoming[--firstIncoming[target[edge]]] = move;
    }
  }
}
