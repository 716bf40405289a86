// What one row says about a target, whether its value is proven, bracketed or measured.
import { Stakes } from '../../spec/stakes';
import type { SweepRow } from '../sweep/sweep';

/** A value that was tried. Its row's value lies from `low` to `high`. */
export interface Probe {
  /** The position on the axis. */
  readonly at: number;
  readonly row: SweepRow;
  readonly low: number;
  readonly high: number;
  /** -1 below the target, 1 above it and 0 on it. Undefined where a limit left that open. */
  readonly side: number | undefined;
}

export function probeOf(at: number, row: SweepRow, target: number): Probe {
  const [low, high] = rangeOf(row);
  const side = isBelow(high, target) ? -1 : isBelow(target, low) ? 1 : row.status === 'stopped' ? undefined : 0;
  return { at, row, low, high, side };
}

/** Where no win is certain, or a measured game failed, the cost or the score is the worst there is. */
function rangeOf({ status, value, measured, bestValue, provenBound, objective }: SweepRow): [number, number] {
  if (status === 'stopped') {
    if (bestValue === undefined || provenBound === undefined) return [-Infinity, Infinity];
    return [Math.min(bestValue, provenBound), Math.max(bestValue, provenBound)];
  }
  const stakes = Stakes.of({ objective });
  const worst = stakes.worth(stakes.worst);
  return [measured?.low ?? value ?? worst, measured?.high ?? value ?? worst];
}

const ROUNDING = Stakes.of({ chance: true });

function isBelow(value: number, other: number): boolean {
  return ROUNDING.exceeds(other, value, 0);
}

/** Two probes that go against the trend from the first to the last, if the values both rise and fall for certain. */
export function againstTheTrend(probes: readonly Probe[]): [Probe, Probe] | undefined {
  const rises = (from: Probe, to: Probe): boolean => isBelow(from.high, to.low);
  const pairs = probes
    .flatMap((one, at) => probes.slice(at + 1).map((other): [Probe, Probe] => [one, other]))
    .sort(([a, b], [c, d]) => b.at - a.at - (d.at - c.at));
  const rise = pairs.find(([one, other]) => rises(one, other));
  const fall = pairs.find(([one, other]) => rises(other, one));
  if (!rise || !fall) return undefined;
  return rises(probes[probes.length - 1], probes[0]) ? rise : fall;
}
