// What one row says about a target, whether its value is proven, bracketed or measured.
import { Stakes } from '@turnwise/core/internal';
import { estimateShare } from '@turnwise/players/internal';
import type { SweepMeasurement, SweepRow } from '../sweep/row';

/** A value that was tried. Its row's value lies from `low` to `high`. */
export interface Probe {
  /** The position on the axis. */
  readonly at: number;
  readonly row: SweepRow;
  readonly low: number;
  readonly high: number;
  /** -1 below the target, 1 above it and 0 on it. Undefined where a limit, or games that were cut off, left that open. */
  readonly side: number | undefined;
}

export function probeOf(at: number, row: SweepRow, target: number): Probe {
  const [low, high] = rangeOf(row);
  const side = isBelow(high, target) ? -1 : isBelow(target, low) ? 1 : isOn(target, row, high - low) ? 0 : undefined;
  return { at, row, low, high, side };
}

/** Whether a row whose range holds the target is on it, and not merely too little known. */
function isOn(target: number, { status, measured }: SweepRow, width: number): boolean {
  if (status === 'stopped' || width === Infinity) return false;
  if (!measured?.unfinished) return true;
  // The interval must hold the target whether the games that were cut off would all have been lost, or all won.
  const { runs, unfinished, success } = measured;
  const wins = Math.round(success.mean * runs);
  return estimateShare(wins + unfinished, runs).low <= target && target <= estimateShare(wins, runs).high;
}

const UNKNOWN: [number, number] = [-Infinity, Infinity];

/**
 * Where no win is certain, the cost or the score is the worst there is. A measured player may fail where best play
 * would not, so its value is that of the games that it did not fail, unless they are the fewer.
 */
function rangeOf({ status, value, measured, bestValue, provenBound, objective }: SweepRow): [number, number] {
  if (status === 'stopped' || status === 'bracketed') {
    if (bestValue === undefined || provenBound === undefined) return UNKNOWN;
    return [Math.min(bestValue, provenBound), Math.max(bestValue, provenBound)];
  }
  const stakes = Stakes.of({ objective });
  const worst = stakes.worth(stakes.worst);
  if (!measured) return [value ?? worst, value ?? worst];
  const { success, whenSuccessful, unfinished } = measured;
  if (stakes.isChance) return [success.low, success.high];
  if (mostlyFails(measured)) return [worst, worst];
  return whenSuccessful && unfinished === 0 ? [whenSuccessful.low, whenSuccessful.high] : UNKNOWN;
}

/** Whether most games failed, whatever would have become of those that were cut off. */
function mostlyFails({ success, unfinished, runs }: SweepMeasurement): boolean {
  return 2 * (Math.round(success.mean * runs) + unfinished) < runs;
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
