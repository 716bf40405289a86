import { ENDINGS, OPPONENT, type Stakes } from '@turnwise/core/internal';
import { exp } from './arithmetic';
import type { GameProfile } from './profile';

/** A win is worth 1/e when it costs this many times as much as the wins so far. */
const PATIENCE = 3;
/** The share of its worth, above that of endless play, that a state loses for each idle move on the way to it. */
const IDLING = 0.01;

/**
 * A game's stakes as a finite number, about 1 in size, that the player wants high. An estimate cannot hold the
 * Infinity that failure costs, so a score puts failure well below any result seen, and a cost shrinks the worth of the win.
 */
export class Payoff {
  /** Whether payoffs lie between 0 and 1. */
  readonly isShare: boolean;
  /** Of a defeat. */
  readonly failure: number;
  /** No payoff is higher. */
  readonly ideal: number;
  /** Of a game that is cut off. */
  readonly endless: number;
  /** By position in `ENDINGS`. */
  readonly endings: Float64Array;
  private readonly perPoint: number;

  constructor(
    private readonly stakes: Stakes,
    private readonly profile: GameProfile,
  ) {
    this.isShare = !stakes.countsGain;
    this.perPoint = this.isShare ? 0 : 1 / (profile.scoreSize || 1);
    this.failure = this.isShare ? 0 : profile.leastToCome * this.perPoint - 2;
    this.ideal = this.isShare ? 1 : Infinity;
    this.endless = stakes.endlessIsDraw ? 0 : this.failure;
    const success = this.isShare ? 1 : 0;
    this.endings = Float64Array.from(ENDINGS, (ending) =>
      ending && stakes.isSuccess(ending) ? success : this.failure,
    );
  }

  /** What a move is worth, where `rest` is the worth of what follows it. */
  after(cost: number, gain: number, rest: number): number {
    if (this.stakes.countsCost) return rest * exp(-cost / (PATIENCE * this.profile.usualCost));
    return gain * this.perPoint + rest;
  }

  /** A payoff in the objective's units. It is rough where both success and failure are likely. */
  worthOf(payoff: number): number {
    if (!this.isShare) return payoff / this.perPoint;
    const share = Math.max(0, Math.min(1, payoff));
    return this.stakes.countsCost ? PATIENCE * this.profile.usualCost * Math.log(1 / share) : share;
  }

  /** The worth of what follows a free move that makes no progress. Without a loss, no way to a goal would look shorter. */
  afterIdling(rest: number): number {
    return rest + IDLING * (this.endless - rest);
  }

  /** Keeps costs in scale as play improves. */
  noteWin(cost: number): void {
    if (cost > 0) this.profile.usualCost += (cost - this.profile.usualCost) / 50;
  }
}

/** Multiplies a payoff into what the mover wants high. */
export function signOf(mover: number): number {
  return mover === OPPONENT ? -1 : 1;
}
