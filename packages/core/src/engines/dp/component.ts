import { type Stack, type StateGraph, type StateSpace, TurnwiseError } from '../../engine';
import { type Arrays, Workspace } from './workspace';

export const NO_MOVE = -1;

const NODE_ARRAYS = {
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
 * and everything outside is already settled. Nodes are in the order in which the walk left them, so most edges lead to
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
  nodes: Arrays<typeof NODE_ARRAYS>;
  moves: Arrays<typeof MOVE_ARRAYS>;
  edges: Arrays<typeof EDGE_ARRAYS>;
  readonly worst: number;
  private readonly graph: StateGraph;
  private readonly nodeSpace: Workspace<typeof NODE_ARRAYS>;
  private readonly moveSpace: Workspace<typeof MOVE_ARRAYS>;
  private readonly edgeSpace: Workspace<typeof EDGE_ARRAYS>;

  constructor(private readonly space: StateSpace) {
    this.graph = space.graph();
    this.worst = this.graph.worst;
    this.nodeSpace = new Workspace(space.memory, NODE_ARRAYS);
    this.moveSpace = new Workspace(space.memory, MOVE_ARRAYS);
    this.edgeSpace = new Workspace(space.memory, EDGE_ARRAYS);
    this.nodes = this.nodeSpace.sized(0);
    this.moves = this.moveSpace.sized(0);
    this.edges = this.edgeSpace.sized(0);
  }

  /** Copies in the nodes of `group` from `start` up. `localIds` is scratch space, by node of the graph. */
  load(group: Stack, start: number, localIds: Int32Array): void {
    const { graph, space } = this;
    this.size = group.size - start;
    let moves = 0;
    let outcomes = 0;
    for (let node = 0; node < this.size; node++) {
      const id = group.at(start + node);
      space.tick();
      localIds[id] = node;
      moves += graph.endMove(id) - graph.firstMove(id);
      outcomes += graph.firstOutcome(graph.endMove(id)) - graph.firstOutcome(graph.firstMove(id));
    }
    this.nodes = this.nodeSpace.sized(this.size + 1);
    this.moves = this.moveSpace.sized(moves + 1);
    this.edges = this.edgeSpace.sized(outcomes);

    const { opponent, firstMove, firstIncoming, value, choice } = this.nodes;
    this.hasLuck = this.hasOpponent = this.hasGain = false;
    this.moveCount = this.moves.firstEdge[0] = 0;
    for (let node = 0; node < this.size; node++) {
      const id = group.at(start + node);
      opponent[node] = graph.isOpponent(id) ? 1 : 0;
      if (opponent[node]) this.hasOpponent = true;
      firstMove[node] = this.moveCount;
      firstIncoming[node] = 0;
      value[node] = this.worst;
      choice[node] = NO_MOVE;
      for (let move = graph.firstMove(id); move < graph.endMove(id); move++) this.loadMove(node, move, localIds);
      space.tick(this.moveCount - firstMove[node]);
    }
    firstMove[this.size] = this.moveCount;
    this.linkBackwards();
  }

  /** Copies the values and choices back to the graph. */
  settle(group: Stack, start: number): void {
    const { value, choice } = this.nodes;
    for (let node = 0; node < this.size; node++) {
      this.space.tick();
      this.graph.settle(group.at(start + node), value[node], this.moves.graphMove[choice[node]]);
    }
  }

  /** The error for moves that can be repeated for ever at a gain. */
  gainingLoop(moves: Iterable<number>): TurnwiseError {
    const names = [...new Set(Array.from(moves, (move) => this.graph.actionName(this.moves.graphMove[move])))].join(
      ', ',
    );
    return new TurnwiseError(
      this.hasOpponent
        ? `A cycle of ${names} gains score. Against an opponent, best play would then need memory. Count the turns in the state, and end the game.`
        : `A loop of ${names} gains without limit, so no score is the highest. Count the turns in the state, and end the game.`,
    );
  }

  private loadMove(owner: number, graphMove: number, localIds: Int32Array): void {
    const { graph, moves, edges } = this;
    const move = this.moveCount++;
    const first = graph.firstOutcome(graphMove);
    const end = graph.firstOutcome(graphMove + 1);
    let edge = moves.firstEdge[move];
    let exitChance = 0;
    let exitSum = 0;
    let movingChance = 0;
    for (let outcome = first; outcome < end; outcome++) {
      const target = graph.target(outcome);
      const chance = end === first + 1 ? 1 : graph.probability(outcome);
      const isExit = graph.isSettled(target);
      if (isExit || localIds[target] !== owner) movingChance += chance;
      if (isExit) {
        exitChance += chance;
        exitSum += chance * graph.value(target);
      } else {
        edges.target[edge] = localIds[target];
        edges.chance[edge++] = chance;
      }
    }
    const staysInside = edge > moves.firstEdge[move];
    if (staysInside && end > first + 1) this.hasLuck = true;
    if (staysInside && graph.loss(graphMove) < 0) this.hasGain = true;
    moves.owner[move] = owner;
    moves.graphMove[move] = graphMove;
    moves.loss[move] = graph.loss(graphMove);
    moves.exitChance[move] = staysInside ? exitChance : 1;
    moves.exitValue[move] = exitChance > 0 ? exitSum / exitChance : 0;
    moves.movingChance[move] = movingChance;
    moves.firstEdge[move + 1] = edge;
  }

  /** A counting sort of the edges by target. */
  private linkBackwards(): void {
    const { size, moveCount, space } = this;
    const { firstIncoming } = this.nodes;
    const { firstEdge } = this.moves;
    const { target, incoming } = this.edges;
    for (let move = 0; move < moveCount; move++) {
      space.tick();
      for (let edge = firstEdge[move]; edge < firstEdge[move + 1]; edge++) firstIncoming[target[edge]]++;
    }
    for (let node = 1; node < size; node++) firstIncoming[node] += firstIncoming[node - 1];
    firstIncoming[size] = firstEdge[moveCount];
    for (let move = moveCount - 1; move >= 0; move--) {
      space.tick();
      for (let edge = firstEdge[move]; edge < firstEdge[move + 1]; edge++)
        incoming[--firstIncoming[target[edge]]] = move;
    }
  }
}
