// Every search ends in two bounds. The result says whether they meet; the engine has no say in it.

import { type BuildPlan, withPlan } from '../play/lazy-plan';
import { inexactTotal } from '../spec/errors';
import type { Hint, State } from '../spec/game-spec';
import type { LossBounds } from './graph/look-ahead';
import type { Policy, Result, Route, UnsolvableReason } from './result';
import type { Search } from './search';
import type { StopReason } from './stopped';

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

export function resultOf(search: Search, proof: Proof, stop: StopReason | undefined): Result {
  const { stakes, hasLuck } = search.rules;
  const { lower, upper, assumes, buildPlan, policy, cost } = proof;
  const stats = search.stats();
  search.proof = proof;
  if (lower < upper || proof.tieIsOpen) {
    const bestValue = stakes.worth(upper);
    const bestCost = buildPlan && stakes.countsCost ? bestValue : undefined;
    const bracket = { provenBound: stakes.worth(lower), bestValue, bestCost, ...(policy && { policy }) };
    return withPlan(
      { status: 'stopped', reason: stop ?? proof.stop ?? 'incomplete', ...bracket, stats, assumes } as const,
      buildPlan,
    );
  }
  if (upper === Infinity) return { status: 'unsolvable', reason: proof.reason ?? 'no-win', stats, assumes };
  if (!hasLuck && Math.abs(upper) > Number.MAX_SAFE_INTEGER) throw inexactTotal();
  // Spelt out, because spreading objects here would take a tenth of a small solve.
  const result: Record<string, unknown> = policy ? {} : withPlan({}, buildPlan);
  result.status = 'solved';
  result.value = stakes.worth(upper);
  if (cost !== undefined) result.cost = cost;
  if (policy) result.policy = policy;
  result.stats = stats;
  result.assumes = assumes;
  return result as unknown as Result;
}
