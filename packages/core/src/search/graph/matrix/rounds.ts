import { keepThreats, MatrixGame, type MatrixShape, type Side } from '@turnwise/numerics';
import type { Stakes } from '../../../spec/stakes';
import type { NodeId } from '../../contract';
import type { Column, Memory } from '../../stores/memory';
import { ENDING_NODES } from '../state-registry';
import type { Topology } from '../topology';
import { MixStore } from './mix-store';

/** What rounds need of their valuation. */
interface Bounded {
  readonly topology: Topology;
  readonly stakes: Stakes;
  readonly variant?: { readonly mix?: (node: NodeId, side: Side) => ArrayLike<number> | undefined };
  readonly moveLower: number;
  readonly moveUpper: number;
  lower(node: NodeId): number;
  upper(node: NodeId): number;
  keeps(node: NodeId, move: number): boolean;
  loss(node: NodeId, move: number): number;
  measure(move: number, loss: number): void;
  narrow(node: NodeId, lower: number, upper: number): void;
  choose(node: NodeId, move: number): void;
}

/**
 * Backs up the nodes at which both sides choose at once. The matrix of the pairs' upper bounds gives the node's upper
 * bound and the player's mix, and that of their lower bounds gives the lower bound and the opponent's.
 */
export class Rounds {
  readonly mixes: MixStore;
  readonly matrix: MatrixGame;
  private readonly lowers: Column<Float64Array>;

  constructor(
    private readonly valuation: Bounded,
    memory: Memory,
  ) {
    const { clock } = valuation.topology.search.budget;
    this.matrix = new MatrixGame({ memory, tick: (steps = 1) => clock.tickQuickly(steps) });
    this.mixes = new MixStore(memory);
    this.lowers = memory.floats();
  }

  backUp(node: NodeId): void {
    const { valuation, matrix } = this;
    const { topology } = valuation;
    const first = topology.firstMove(node);
    if (this.standIn(node, first) < 0) {
      valuation.narrow(node, valuation.stakes.endings.lost, valuation.stakes.endings.lost);
      return;
    }
    const pairs = topology.endMove(node) - first;
    const entries = matrix.resize(pairs / topology.columns(node), topology.columns(node));
    const lowers = this.lowers.reserve(pairs);
    let isExact = true;
    for (let pair = 0; pair < pairs; pair++) {
      const move = this.standIn(node, first + pair);
      valuation.measure(move, valuation.loss(node, move));
      entries[pair] = valuation.moveUpper;
      lowers[pair] = valuation.moveLower;
      isExact &&= entries[pair] === lowers[pair];
    }
    const upper = this.solve(node);
    this.preferWinningNow(first);
    this.consider(node, 'mine', matrix, matrix.shares, 0, Math.max(upper, matrix.sure));
    if (!isExact) {
      for (let pair = 0; pair < pairs; pair++) entries[pair] = lowers[pair];
      this.solve(node);
    }
    const lower = upper - matrix.value <= matrix.tolerance ? upper : matrix.value;
    if (matrix.hasRuin) keepThreats(matrix, lower, matrix.shares, 0);
    this.consider(node, 'theirs', matrix, matrix.shares, 0, lower);
    valuation.narrow(node, lower, upper);
  }

  /** A side's mix at an expanded round: the variant's, or else the one that earns that side's bound. */
  mixOf(node: NodeId, side: Side): ArrayLike<number> | undefined {
    const { topology, variant } = this.valuation;
    return variant?.mix?.(node, side) ?? this.mixes.of(node, side, topology.shapeOf(node));
  }

  /**
   * The pair to value in place of this one. An item that a variant takes away counts as a copy of one that is left,
   * which changes no value and keeps the matrix's shape. -1 if nothing is left.
   */
  standIn(node: NodeId, pair: number): number {
    const { valuation } = this;
    if (valuation.keeps(node, pair)) return pair;
    const { topology } = valuation;
    const first = topology.firstMove(node);
    let kept = first;
    while (!valuation.keeps(node, kept)) if (++kept === topology.endMove(node)) return -1;
    const across = ((pair - first) % topology.columns(node)) - ((kept - first) % topology.columns(node));
    return valuation.keeps(node, pair - across)
      ? pair - across
      : valuation.keeps(node, kept + across)
        ? kept + across
        : kept;
  }

  /** Takes a mix that is sure of `loss`, if that improves on its side's bound or the bound is empty. */
  consider(node: NodeId, side: Side, shape: MatrixShape, shares: Float64Array, at: number, loss: number): void {
    const { valuation, mixes } = this;
    const { stakes } = valuation;
    const bound = side === 'mine' ? valuation.upper(node) : valuation.lower(node);
    // Endless play suits the opponent, so any opponent's mix that earns a hint will do. The player's must make progress.
    const isTaken =
      side === 'mine'
        ? bound === stakes.worst || stakes.improves(loss, bound)
        : bound === stakes.ideal ||
          stakes.improves(bound, loss) ||
          !(mixes.has(node, side, shape) || stakes.exceeds(bound, loss));
    if (!isTaken) return;
    mixes.set(node, side, shape, shares, at);
    if (mixes.has(node, side === 'mine' ? 'theirs' : 'mine', shape))
      valuation.choose(node, valuation.topology.firstMove(node));
  }

  private solve(node: NodeId): number {
    const mix = this.valuation.variant?.mix;
    if (mix) this.matrix.fix(mix(node, 'mine'), mix(node, 'theirs'));
    return this.matrix.solve();
  }

  /** Of equally good rows, one that wins at once against every column is the one to play. */
  private preferWinningNow(first: number): void {
    const { rows, columns, entries, shares, value } = this.matrix;
    const { topology } = this.valuation;
    for (let row = 0; row < rows; row++) {
      let pair = row * columns;
      for (; pair < (row + 1) * columns && entries[pair] <= value; pair++) {
        const outcome = topology.firstOutcome(first + pair);
        if (!topology.edges.isCertain(first + pair)) break;
        if (topology.edges.targets.data[outcome] !== ENDING_NODES.won) break;
      }
      if (pair < (row + 1) * columns) continue;
      for (let other = 0; other < rows; other++) shares[other] = other === row ? 1 : 0;
      return;
    }
  }
}
