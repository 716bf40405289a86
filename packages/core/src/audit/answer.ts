import type { UnsolvableReason } from '../search/result';
import type { StopReason } from '../search/stopped';
import type { Stakes } from '../spec/stakes';

/** What a result claims about the start. Every `Result` is one. */
export interface ClaimedAnswer {
  readonly status: 'solved' | 'unsolvable' | 'stopped';
  readonly value?: number;
  readonly cost?: number;
  readonly reason?: UnsolvableReason | StopReason;
  readonly provenBound?: number;
  readonly bestValue?: number;
}

/** Whether two answers cannot both be right. */
export function conflict(stakes: Stakes, a: ClaimedAnswer, b: ClaimedAnswer): boolean {
  const [[lowerA, upperA], [lowerB, upperB]] = [lossesOf(stakes, a), lossesOf(stakes, b)];
  if (stakes.exceeds(lowerA, upperB) || stakes.exceeds(lowerB, upperA)) return true;
  return a.cost !== undefined && b.cost !== undefined && stakes.differ(a.cost, b.cost);
}

/** The least and the most that best play loses. */
function lossesOf(stakes: Stakes, { value, provenBound, bestValue }: ClaimedAnswer): [number, number] {
  const lossOf = (worth: number | undefined): number => (worth === undefined ? Infinity : stakes.worth(worth));
  return [lossOf(value ?? provenBound), lossOf(value ?? bestValue)];
}
