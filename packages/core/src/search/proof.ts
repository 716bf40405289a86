import type { BuildPlan } from '../play/lazy-plan';
import type { Hint, State } from '../spec/game-spec';
import type { Policy, Route, UnsolvableReason } from './result';
import type { StopReason } from './stopped';

/** A loss lies between these two. */
export interface LossBounds {
  readonly lower: number;
  readonly upper: number;
}

/** What a search has shown about the start, as losses. */
export interface Proof {
  /** No play loses less. */
  readonly lower: number;
  /** The plan or the policy loses no more. */
  readonly upper: number;
  readonly assumes: readonly Hint[];
  readonly buildPlan?: BuildPlan;
  readonly policy?: Policy;
  /** Under `tieBreak`, once the bounds have met: the least cost of a play that earns the value. */
  readonly cost?: number;
  /** The bounds have met, but the `tieBreak` is not proven. */
  readonly tieIsOpen?: boolean;
  /** A limit that was met while the proof was put together. */
  readonly stop?: StopReason;
  /** The states along a play that loses `upper`. */
  readonly route?: Route;
  /** The move that a policy is known to make in a state, if any. It never searches. */
  readonly knownMove?: Policy;
  /** In a round: what is known of each pair's loss. It never searches. */
  readonly knownPairs?: (state: State) => LossBounds[];
  /** Where no success is certain. By default, none is possible. */
  readonly reason?: UnsolvableReason;
}
