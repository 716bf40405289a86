import { SolverFailure } from './failure';
import { type Arrays, type Resources, Workspace } from './resources';

/** What play is worth. The player wants the total loss low, and the opponent wants it high. A gain is a negative loss. */
export interface Payoffs {
  /** No total is lower. */
  readonly ideal: number;
  /** No total is higher. Endless play is worth this, unless it is a draw. */
  readonly worst: number;
  /** Whether endless play at no loss is worth 0. It applies only to components without chance. */
  readonly endlessIsDraw: boolean;
  /** Whether totals are scores, in which gains and losses may cancel. */
  readonly countsGain: boolean;
}

export const NO_MOVE = -1;

const NODE_ARRAYS = {
  opponent: 'bytes',
  /** A node's moves run up to the next node's first. */
  firstMove: 'ints',
  /** Likewise for the moves that lead to it, in `edges.incoming`. */
  firstIncoming: 'ints',
  /** The results: the expected total loss, and the move that earns it. */
  value: 'floats',
  choice: 'ints',
} as const;

const MOVE_ARRAYS = {
  owner: 'ints',
  /** The caller's own number for the move. */
  label: 'ints',
  loss: 'floats',
  /** The probability of leaving the component, and the mean value of where that leads. */
  exitChance: 'floats',
  exitValue: 'floats',
  /** The probability of going anywhere but back to the move's own node. */
  movingChance: 'floats',
  /** The outcomes that stay inside run up to the next move's first. */
  firstEdge: 'ints',
} as const;

const EDGE_ARRAYS = { target: 'ints', chance: 'floats', incoming: 'ints' } as const;

/**
 * A strongly connected component of a Markov decision process or stochastic game, as a game of its own, in compressed
 * sparse rows. Nodes, moves and edges count from 0, and every exit has a fixed value. Solving is quickest when most
 * edges lead to earlier nodes, as they do in depth-first post-order.
 *
 * One object serves component after component. Call `begin`; for each move of each node, add its outcomes and call
 * `endMove`; call `endNode` after each node's moves, and `finish` after the last node.
 */
export class Component {
  size = 0;
  moveCount = 0;
  /** Whether chance decides if or where some move stays inside. */
  hasChance = false;
  hasOpponent = false;
  /** Whether some move that may stay inside gains. */
  hasGain = false;
  /** The most by which a move's loss may be off. The caller sets it. */
  lossRounding = 0;
  nodes: Arrays<typeof NODE_ARRAYS>;
  moves: Arrays<typeof MOVE_ARRAYS>;
  edges: Arrays<typeof EDGE_ARRAYS>;
  readonly worst: number;
  private readonly nodeSpace: Workspace<typeof NODE_ARRAYS>;
  private readonly moveSpace: Workspace<typeof MOVE_ARRAYS>;
  private readonly edgeSpace: Workspace<typeof EDGE_ARRAYS>;
  private edgeCount = 0;
  /** Totals over the outcomes of the move that is being added. */
  private readonly pending = { outcomes: 0, exitChance: 0, exitSum: 0, movingChance: 0 };

  constructor(
    protected readonly resources: Resources,
    readonly payoffs: Payoffs,
  ) {
    this.worst = payoffs.worst;
    this.nodeSpace = new Workspace(resources.memory, NODE_ARRAYS);
    this.moveSpace = new Workspace(resources.memory, MOVE_ARRAYS);
    this.edgeSpace = new Workspace(resources.memory, EDGE_ARRAYS);
    this.nodes = this.nodeSpace.sized(0);
    this.moves = this.moveSpace.sized(0);
    this.edges = this.edgeSpace.sized(0);
  }

  /** Empties the component, and makes room for at most this many nodes, moves and edges. */
  begin(nodes: number, moves: number, edges: number): void {
    this.nodes = this.nodeSpace.sized(nodes + 1);
    this.moves = this.moveSpace.sized(moves + 1);
    this.edges = this.edgeSpace.sized(edges);
    this.hasChance = this.hasOpponent = this.hasGain = false;
    this.size = this.moveCount = this.edgeCount = this.nodes.firstMove[0] = this.moves.firstEdge[0] = 0;
    this.clearPending();
  }

  /** Adds an outcome that leads to a node of the component. */
  addEdge(target: number, chance: number): void {
    this.pending.outcomes++;
    if (target !== this.size) this.pending.movingChance += chance;
    this.edges.target[this.edgeCount] = target;
    this.edges.chance[this.edgeCount++] = chance;
  }

  /** Adds an outcome that leaves the component, after which play loses `value`. */
  addExit(value: number, chance: number): void {
    const { pending } = this;
    pending.outcomes++;
    pending.movingChance += chance;
    pending.exitChance += chance;
    pending.exitSum += chance * value;
  }

  /** Makes a move of the outcomes added since the last one. Their chances must add up to 1. */
  endMove(loss: number, label: number): void {
    const { moves } = this;
    const { outcomes, exitChance, exitSum, movingChance } = this.pending;
    const move = this.moveCount++;
    const staysInside = this.edgeCount > moves.firstEdge[move];
    if (staysInside && outcomes > 1) this.hasChance = true;
    if (staysInside && loss < 0) this.hasGain = true;
    moves.owner[move] = this.size;
    moves.label[move] = label;
    moves.loss[move] = loss;
    moves.exitChance[move] = staysInside ? exitChance : 1;
    moves.exitValue[move] = exitChance > 0 ? exitSum / exitChance : 0;
    moves.movingChance[move] = movingChance;
    moves.firstEdge[move + 1] = this.edgeCount;
    this.clearPending();
  }

  /** Makes a node of the moves added since the last one. */
  endNode(isOpponent: boolean): void {
    const { opponent, firstMove, firstIncoming } = this.nodes;
    const node = this.size++;
    opponent[node] = isOpponent ? 1 : 0;
    firstIncoming[node] = 0;
    firstMove[node + 1] = this.moveCount;
    if (isOpponent) this.hasOpponent = true;
  }

  /** Makes the component ready for a solver. */
  finish(): void {
    this.clearValues();
    this.linkBackwards();
  }

  clearValues(): void {
    this.nodes.value.fill(this.worst, 0, this.size);
    this.nodes.choice.fill(NO_MOVE, 0, this.size);
  }

  /** The failure for moves that can be repeated for ever at a gain. */
  gainingCycle(moves: readonly number[]): SolverFailure {
    const labels = moves.map((move) => this.moves.label[move]);
    return new SolverFailure({ kind: 'gainingCycle', labels, hasOpponent: this.hasOpponent });
  }

  private clearPending(): void {
    const { pending } = this;
    pending.outcomes = pending.exitChance = pending.exitSum = pending.movingChance = 0;
  }

  /** A counting sort of the edges by target. */
  private linkBackwards(): void {
    const { size, moveCount, resources } = this;
    const { firstIncoming } = this.nodes;
    const { firstEdge } = this.moves;
    const { target, incoming } = this.edges;
    for (let move = 0; move < moveCount; move++) {
      resources.tick();
      for (let edge = firstEdge[move]; edge < firstEdge[move + 1]; edge++) firstIncoming[target[edge]]++;
    }
    for (let node = 1; node < size; node++) firstIncoming[node] += firstIncoming[node - 1];
    firstIncoming[size] = firstEdge[moveCount];
    for (let move = moveCount - 1; move >= 0; move--) {
      resources.tick();
      for (let edge = firstEdge[move]; edge < firstEdge[move + 1]; edge++)
        incoming[--firstIncoming[target[edge]]] = move;
    }
  }
}
