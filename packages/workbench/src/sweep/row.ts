import type { GameSpec, Hint, Objective } from '@turnwise/core';
import type { Measurement, SamplingOptions, Simulation } from '@turnwise/players';
import type { SweepPoint } from './axis';

/** The result at one point, as plain data. */
export interface SweepRow {
  /** The varied parameters. */
  readonly point: SweepPoint;
  /** As for `solve`; `'bracketed'` where that stopped at its `tolerance`; `'measured'` with the option `measure`; or `'error'` if the parameters were refused or a rule went wrong. */
  readonly status: 'solved' | 'unsolvable' | 'stopped' | 'bracketed' | 'measured' | 'error';
  /** The proven value. Null unless solved. */
  readonly value: number | null;
  /** If measured: an estimate for one way to play, which proves nothing about the best. */
  readonly measured?: SweepMeasurement;
  /** Otherwise: why there is no win, the limit that was met, or the error's message. */
  readonly reason?: string;
  /** What the value measures. Absent for an error. */
  readonly objective?: Objective;
  /** The hints on which the row rests. Absent for an error. */
  readonly assumes?: readonly Hint[];
  /** If stopped or bracketed: what the best play so far is proven to earn. It may be infinite. */
  readonly bestValue?: number;
  /** If stopped or bracketed: no play is better than this. It may be infinite. */
  readonly provenBound?: number;
}

/**
 * Measures one point in place of solving it, as in `(spec, options) => simulate(spec, learn(spec, options), options)`.
 * `options` holds the position and the limits. It may add the players' names, for pictures, and the hints that they used.
 */
export type Measure<Spec = GameSpec> = (
  spec: Spec,
  options: Pick<SamplingOptions<never>, 'from' | 'maxStates' | 'maxMemory' | 'timeLimit' | 'signal'>,
) => Simulation & { readonly players?: SweepMeasurement['players']; readonly assumes?: readonly Hint[] };

/** What the games at one point came to. The members are those of a `Simulation`. */
export interface SweepMeasurement
  extends Pick<Simulation, 'mean' | 'low' | 'high' | 'whenSuccessful' | 'runs' | 'maxTurns' | 'isImproving'> {
  /** The share of games that ended well. */
  readonly success: Measurement;
  /** How many games were cut off at `maxTurns`. Their results are unknown. */
  readonly unfinished: number;
  /** Who played, as in "the learned player", and against whom if the game has an opponent. */
  readonly players: { readonly player: string; readonly opponent?: string };
}

const OPPONENTS = { strategy: 'itself', random: 'random play', own: 'another strategy' };

/** A limit that leaves some games played only widens the interval, so the row is still measured. */
export function measuredRow(found: ReturnType<Measure>): Omit<SweepRow, 'point'> {
  const {
    objective,
    reason,
    assumes = [],
    mean,
    low,
    high,
    success,
    whenSuccessful,
    runs,
    maxTurns,
    isImproving,
  } = found;
  const row = { value: null, ...(reason && { reason }), objective, assumes };
  if (!success) return { status: 'stopped', ...row };
  const { player = 'a strategy', opponent = found.opponent && OPPONENTS[found.opponent] } = found.players ?? {};
  const players = { player, ...(opponent && { opponent }) };
  const counts = { runs, unfinished: found.endings.unfinished, maxTurns, ...(isImproving && { isImproving }) };
  const measured = { mean, low, high, success, ...(whenSuccessful && { whenSuccessful }), ...counts, players };
  return { status: 'measured', ...row, measured };
}
