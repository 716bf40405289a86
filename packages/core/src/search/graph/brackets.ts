import { BOTH, OPPONENT } from '../../compile/successor-generator';
import type { Ending } from '../../spec/game-spec';
import type { Stakes } from '../../spec/stakes';
import type { NodeId } from '../contract';
import { BoundsStore } from '../stores/bounds-store';
import type { Column, Memory } from '../stores/memory';
import type { Memo, Remembered } from './memo/memo';
import { ENDING_NODES } from './state-registry';
import type { Topology } from './topology';

export const NO_CHOICE = -1;

const MOST_SPARE_PAIRS = 2 ** 16;

/** Told of what a valuation finds. */
export interface ValuationListener {
  settled(node: NodeId): void;
  /** A node's bounds have passed each other, which only a false hint can cause. */
  crossed(node: NodeId, lower: number, upper: number): void;
}

/**
 * A lower and an upper bound on what each node of a topology loses, and a choice there. 12 bytes a node.
 *
 * The invariant: the player's choices lose at most `upper`, whatever the opponent does, and the opponent's make the
 * player lose at least `lower`. A choice changes only with a real improvement, so choices never go round in a circle.
 */
export class Brackets {
  listener: ValuationListener | undefined = undefined;
  readonly bounds: BoundsStore;
  /** In a large game with dice: the values of states that may have no node. */
  memo: Memo | undefined = undefined;
  private readonly choices: Column<Int32Array>;
  private size = 0;

  /** `maximiser` is the mover who wants the loss high. */
  constructor(
    readonly topology: Topology,
    readonly stakes: Stakes,
    memory: Memory,
    private readonly maximiser = OPPONENT,
  ) {
    this.bounds = new BoundsStore(memory, stakes.ideal, stakes.worst);
    this.choices = memory.ints();
    this.catchUp();
    for (const [ending, node] of Object.entries(ENDING_NODES))
      this.seed(node, stakes.endings[ending as Ending], stakes.endings[ending as Ending]);
  }

  lower(node: NodeId): number {
    return this.bounds.lower(node);
  }

  upper(node: NodeId): number {
    return this.bounds.upper(node);
  }

  isSettled(node: NodeId): boolean {
    return !Number.isNaN(this.bounds.values[node]);
  }

  /** A settled node's loss, or NaN. */
  value(node: NodeId): number {
    return this.bounds.values[node];
  }

  /** The id of the move that earns the mover's bound, or `NO_CHOICE` where only a hint vouches for it. A round has a choice once it has both mixes. */
  choice(node: NodeId): number {
    return this.choices.data[node];
  }

  /** The same as a move of an expanded node, or -1. */
  chosenMove(node: NodeId): number {
    return this.topology.moveWithId(node, this.choice(node));
  }

  maximises(node: NodeId): boolean {
    return this.topology.mover(node) === this.maximiser;
  }

  isRound(node: NodeId): boolean {
    return this.topology.mover(node) === BOTH;
  }

  /** Gives a node that nothing is known of its first bounds. */
  seed(node: NodeId, bound: number, guarantee: number): void {
    const upper = this.stakes.clamp(guarantee);
    this.bounds.set(node, Math.min(this.stakes.clamp(bound), upper), upper);
    if (bound > guarantee) this.listener?.crossed(node, bound, guarantee);
  }

  /** Makes room for this many nodes. New ones have the widest bounds. */
  catchUp(nodes: number = this.topology.size): void {
    if (nodes <= this.size) return;
    // A search that runs out of memory still backs up the nodes that it has in hand.
    this.bounds.reserve(nodes, Math.min(this.topology.slots, MOST_SPARE_PAIRS));
    const choices = this.choices.reserve(nodes);
    for (let node = this.size; node < nodes; node++) choices[node] = NO_CHOICE;
    this.size = nodes;
  }

  /** The best loss that there can be, for whoever moves at a node. */
  idealAt(node: NodeId): number {
    return this.maximises(node) ? this.stakes.worst : this.stakes.ideal;
  }

  /** Takes a move that is sure of `loss` as the choice, if that improves on the mover's bound or the bound is empty. */
  consider(node: NodeId, move: number, loss: number): void {
    const { stakes } = this;
    const isEmpty = this.maximises(node) ? this.lower(node) === stakes.ideal : this.upper(node) === stakes.worst;
    if (isEmpty || this.improvesOnBound(node, loss)) this.choose(node, move);
  }

  choose(node: NodeId, move: number): void {
    this.choices.data[node] = this.topology.moveId(move);
  }

  /** Gives a node the value that the memo has for it. */
  settle(node: NodeId, known: Remembered): void {
    this.choices.data[node] = this.choiceGiven(node, known);
    this.narrow(node, known.loss, known.loss);
  }

  /** The choice at a node that the memo has valued. Its own stays if that earns as much, since other nodes may rely on it. */
  choiceGiven(node: NodeId, { loss, choice }: Remembered): number {
    const improves = this.improvesOnBound(node, loss);
    return choice !== NO_CHOICE && (improves || this.choice(node) === NO_CHOICE) ? choice : this.choice(node);
  }

  /** Whether the mover would rather have this loss than the bound that it is sure of. */
  private improvesOnBound(node: NodeId, loss: number): boolean {
    const { stakes } = this;
    return this.maximises(node) ? stakes.improves(this.lower(node), loss) : stakes.improves(loss, this.upper(node));
  }

  /** Keeps whichever of each bound is tighter. */
  narrow(node: NodeId, lower: number, upper: number): void {
    const wasSettled = this.isSettled(node);
    const highest = Math.min(upper, this.upper(node));
    const lowest = Math.max(lower, this.lower(node));
    if (lowest > highest) this.listener?.crossed(node, lowest, highest);
    if (wasSettled) return;
    this.bounds.set(node, Math.min(lowest, highest), highest);
    if (lowest >= highest) this.listener?.settled(node);
  }
}
