import type { NodeId } from '../contract';
import type { Column, Memory } from '../stores/memory';
import { Edges } from './edges';

/** What every `StateGraph` keeps: each node's moves, its value and its best move. 20 bytes a node, beside the edges. */
export class GraphStore {
  protected readonly edges: Edges;
  /** NaN until settled. */
  protected readonly values: Column<Float64Array>;
  protected readonly choices: Column<Int32Array>;
  /** Pairs of a node's first move and its end. */
  private readonly moveRanges: Column<Int32Array>;

  constructor(memory: Memory, chance: boolean) {
    this.edges = new Edges(memory, chance);
    this.values = memory.floats();
    this.choices = memory.ints();
    this.moveRanges = memory.ints();
  }

  get lossRounding(): number {
    return this.edges.mean.rounding;
  }

  firstMove(node: NodeId): number {
    return this.moveRanges.data[2 * node];
  }

  endMove(node: NodeId): number {
    return this.moveRanges.data[2 * node + 1];
  }

  loss(move: number): number {
    return this.edges.losses.data[move];
  }

  firstOutcome(move: number): number {
    return this.edges.firstOutcomes.data[move];
  }

  target(outcome: number): NodeId {
    return this.edges.targets.data[outcome];
  }

  probability(outcome: number): number {
    return this.edges.probability(outcome);
  }

  value(node: NodeId): number {
    return this.values.data[node];
  }

  isSettled(node: NodeId): boolean {
    return !Number.isNaN(this.values.data[node]);
  }

  release(node: NodeId): void {
    this.edges.truncate(this.firstMove(node));
  }

  /** Makes room for this many more outcomes, and this many nodes in all. */
  protected reserveFor(outcomes: number, nodes: number): void {
    this.edges.reserve(outcomes);
    this.values.reserve(nodes);
    this.choices.reserve(nodes);
    this.moveRanges.reserve(2 * nodes);
  }

  /** Gives a node the moves from `first` up to the newest. */
  protected assignMoves(node: NodeId, first: number): void {
    this.moveRanges.data[2 * node] = first;
    this.moveRanges.data[2 * node + 1] = this.edges.moves;
  }
}
