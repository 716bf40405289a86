import type { Side } from '@turnwise/numerics';
import type { Stakes } from '../../spec/stakes';
import type { NodeId } from '../contract';
import type { Memory } from '../stores/memory';
import { Brackets } from './brackets';
import type { Edges } from './edges';
import { Rounds } from './matrix/rounds';
import { UNSTORED } from './state-registry';
import type { Topology } from './topology';

/** The two bounds of a node. */
export const LOWER = 0;
export const UPPER = 1;

/** The same game, with some moves taken away or played for other amounts. */
export interface Variant {
  /** Whether a move is left in. It is asked at turns only. In a round, whole rows and columns go or stay. */
  readonly keeps?: (node: NodeId, move: number) => boolean;
  /** A side's mix in a round, unless it is free to choose. One side at least must be fixed in every round. */
  readonly mix?: (node: NodeId, side: Side) => ArrayLike<number> | undefined;
  /** At a turn where the move is drawn by lot: each move's chance, in their order. `keeps` must drop those with none. */
  readonly lottery?: (node: NodeId) => ArrayLike<number> | undefined;
  /** What a turn loses, in place of what it loses in the game. */
  readonly turnLoss?: (node: NodeId, move: number) => number;
  /** Who wants the loss high. By default, the opponent. */
  readonly maximiser?: number;
}

/** Tightens the bounds of a topology's nodes from those of their moves. Several valuations may share one topology. */
export class Valuation extends Brackets {
  /** With no limit on gains, a cut-off saves next to nothing, and could hide a loop that gains. */
  readonly mayCutOff: boolean;
  /** What `measure` found. */
  moveLower = 0;
  moveUpper = 0;
  private readonly edges: Edges;
  private roundsOrNone: Rounds | undefined = undefined;

  constructor(
    topology: Topology,
    stakes: Stakes,
    private readonly memory: Memory,
    readonly variant?: Variant,
  ) {
    super(topology, stakes, memory, variant?.maximiser);
    this.mayCutOff = !stakes.countsGain || topology.hints.length > 0;
    this.edges = topology.edges;
  }

  /** The mixes, where both sides choose at once. Most games have no such round, so this is made on first use. */
  get rounds(): Rounds {
    this.roundsOrNone ??= new Rounds(this, this.memory);
    return this.roundsOrNone;
  }

  keeps(node: NodeId, move: number): boolean {
    const keeps = this.variant?.keeps;
    return keeps === undefined || !this.topology.isState(node) || keeps(node, move);
  }

  lotteryAt(node: NodeId): ArrayLike<number> | undefined {
    const lottery = this.variant?.lottery;
    return lottery === undefined || !this.topology.isState(node) ? undefined : lottery(node);
  }

  loss(node: NodeId, move: number): number {
    const turnLoss = this.variant?.turnLoss;
    if (turnLoss === undefined) return this.edges.losses.data[move];
    return this.topology.isState(node) ? turnLoss(node, move) : 0;
  }

  /** Forgets what a hint promised whoever moves at a node, so that a move must be found to earn it. */
  reopen(node: NodeId): void {
    const isRound = this.isRound(node);
    const opensLower = isRound ? !this.rounds.mixOf(node, 'theirs') : this.maximises(node);
    const opensUpper = isRound ? !this.rounds.mixOf(node, 'mine') : !this.maximises(node);
    const { ideal, worst } = this.stakes;
    this.bounds.set(node, opensLower ? ideal : this.lower(node), opensUpper ? worst : this.upper(node));
  }

  /** Finds `moveLower` and `moveUpper`: the move's own loss, plus the mean bound of its outcomes. */
  measure(move: number, loss: number): void {
    const { edges, bounds } = this;
    const targets = edges.targets.data;
    const first = edges.firstOutcomes.data[move];
    if (edges.isCertain(move)) {
      const target = targets[first];
      const { stakes, topology } = this;
      this.moveLower =
        loss + (target === UNSTORED ? stakes.clamp(topology.hintAt(first, LOWER)) : bounds.lower(target));
      this.moveUpper =
        loss + (target === UNSTORED ? stakes.clamp(topology.hintAt(first, UPPER)) : bounds.upper(target));
      return;
    }
    this.measureMean(move, loss);
  }

  private measureMean(move: number, loss: number): void {
    const { edges, bounds } = this;
    const { values } = bounds;
    const pairs = bounds.pairs.data;
    const targets = edges.targets.data;
    const probabilities = edges.probabilities.data;
    const firstOutcomes = edges.firstOutcomes.data;
    let lower = edges.sum(move);
    let upper = lower;
    let total = edges.summedShare(move);
    for (let outcome = firstOutcomes[move], end = firstOutcomes[move + 1]; outcome < end; outcome++) {
      const probability = probabilities[outcome];
      const value = values[targets[outcome]];
      const pair = Number.isNaN(value) ? 2 * bounds.pairOf(targets[outcome]) : -1;
      lower += probability * (pair < 0 ? value : pairs[pair]);
      upper += probability * (pair < 0 ? value : pairs[pair + 1]);
      total += probability;
    }
    // Six sixths fall just short of 1 in floating point; dividing keeps a certain win at exactly 1.
    // A certain risk of losing outweighs an unknown gain, where their sum is NaN.
    this.moveLower = Number.isNaN(lower) ? Infinity : loss + lower / total;
    this.moveUpper = loss + upper / total;
  }

  /** Tightens an expanded node's bounds to those of its best move. */
  backUp(node: NodeId): void {
    if (this.isRound(node)) this.rounds.backUp(node);
    else if (!this.settleFromValues(node)) {
      const lottery = this.lotteryAt(node);
      if (lottery) this.backUpLottery(node, lottery);
      else this.backUpTurn(node);
    }
  }

  /** Backs up a node and all that were expanded after it, the last first, and then frees their moves. */
  backUpAndRelease(node: NodeId): void {
    const { topology } = this;
    for (let slot = topology.slots - 1; topology.isExpanded(node) && slot >= topology.slotOf(node); slot--) {
      // One winning move of the opponent's would settle its node, and hide a loop that gains.
      if (this.mayCutOff || !this.maximises(topology.nodeIn(slot))) this.backUp(topology.nodeIn(slot));
    }
    topology.release(node);
  }

  private backUpLottery(node: NodeId, chances: ArrayLike<number>): void {
    const first = this.topology.firstMove(node);
    let [lower, upper, total] = [0, 0, 0];
    for (let at = 0; at < chances.length; at++) {
      if (chances[at] === 0) continue;
      this.measure(first + at, this.loss(node, first + at));
      lower += chances[at] * this.moveLower;
      upper += chances[at] * this.moveUpper;
      total += chances[at];
    }
    this.narrow(node, Number.isNaN(lower) ? Infinity : lower / total, upper / total);
  }

  /** A short cut for most backups of a large search: nothing is known of the node, and all that it leads to is settled. */
  private settleFromValues(node: NodeId): boolean {
    const { topology, bounds } = this;
    if (this.variant !== undefined || topology.hasUnstored === true || !bounds.isUntouched(node)) return false;
    const sign = this.maximises(node) ? -1 : 1;
    let best = 0;
    let chosen = -1;
    for (let move = topology.firstMove(node), endMove = topology.endMove(node); move < endMove; move++) {
      const loss = this.edges.valueOf(move, bounds.values);
      if (Number.isNaN(loss)) return false;
      if (chosen >= 0 && (sign * loss > sign * best || (loss === best && !this.winsTie(move, 0, chosen, 0, sign))))
        continue;
      best = loss;
      chosen = move;
    }
    if (chosen < 0 || best < this.stakes.ideal || best > this.stakes.worst) return false;
    this.choose(node, chosen);
    bounds.values[node] = best;
    this.listener?.settled(node);
    return true;
  }

  private backUpTurn(node: NodeId): void {
    const { topology } = this;
    const maximises = this.maximises(node);
    const sign = maximises ? -1 : 1;
    // As the mover sees them: what a move is sure to lose at most, and what it may hope to.
    let sure = Infinity;
    let hope = Infinity;
    let chosenHope = Infinity;
    let chosen = -1;
    for (let move = topology.firstMove(node), end = topology.endMove(node); move < end; move++) {
      if (!this.keeps(node, move)) continue;
      this.measure(move, this.loss(node, move));
      const moveSure = maximises ? -this.moveLower : this.moveUpper;
      const moveHope = maximises ? -this.moveUpper : this.moveLower;
      if (moveHope < hope) hope = moveHope;
      if (
        moveSure < sure ||
        chosen < 0 ||
        (moveSure === sure && this.winsTie(move, moveHope, chosen, chosenHope, sign))
      ) {
        sure = moveSure;
        chosenHope = moveHope;
        chosen = move;
      }
    }
    if (chosen < 0) {
      this.narrow(node, this.stakes.endings.lost, this.stakes.endings.lost);
      return;
    }
    this.consider(node, chosen, sign * sure);
    this.narrow(node, maximises ? 0 - sure : hope, maximises ? 0 - hope : sure);
  }

  /** Whether a backup could settle a node that was just expanded: all that it leads to is known, or some move may be ideal. */
  isWorthBackingUp(node: NodeId): boolean {
    const { topology, edges } = this;
    if (topology.hints.length > 0) return true;
    const targets = edges.targets.data;
    const { values } = this.bounds;
    const ideal = this.idealAt(node);
    let isAllKnown = true;
    const end = topology.firstOutcome(topology.endMove(node));
    for (let outcome = topology.firstOutcome(topology.firstMove(node)); outcome < end; outcome++) {
      const value = values[targets[outcome]];
      if (value === ideal) return true;
      if (Number.isNaN(value)) isAllKnown = false;
    }
    return isAllKnown;
  }

  /** Tightens the mover's own bound by one move. It settles the node if that move is as good as any can be. */
  backUpMove(node: NodeId, move: number): void {
    if (this.isRound(node) || this.lotteryAt(node)) return;
    this.measure(move, this.loss(node, move));
    const maximises = this.maximises(node);
    this.consider(node, move, maximises ? this.moveLower : this.moveUpper);
    this.narrow(node, maximises ? this.moveLower : -Infinity, maximises ? Infinity : this.moveUpper);
  }

  /** Whether the mover is known to have something better than this move. */
  isRuledOut(node: NodeId, move: number): boolean {
    if (this.isRound(node)) return false;
    this.measure(move, this.loss(node, move));
    return this.maximises(node)
      ? this.stakes.exceeds(this.lower(node), this.moveUpper)
      : this.stakes.exceeds(this.moveLower, this.upper(node));
  }

  /** Among moves that are sure of the same: the one with more hope, and then the one that is likelier to end well now. */
  private winsTie(move: number, hope: number, rival: number, rivalHope: number, sign: number): boolean {
    const appeal = sign * this.edges.appealOf(move, this.bounds.values, this.stakes.worst);
    const rivalAppeal = sign * this.edges.appealOf(rival, this.bounds.values, this.stakes.worst);
    if (hope === rivalHope || appeal === 1 || rivalAppeal === 1) return appeal > rivalAppeal;
    return hope < rivalHope;
  }
}
