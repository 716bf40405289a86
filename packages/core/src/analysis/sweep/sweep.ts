import { solve } from '../../engines/solve';
import type { Game } from '../../params/game';
import { parseParams } from '../../params/parse';
import { type Params, withSettings } from '../../params/settings';
import type { Engine } from '../../search/contract';
import { withHints } from '../../search/options';
import { NameError, TurnwiseError } from '../../spec/errors';
import type { GameSpec, Objective } from '../../spec/game-spec';
import type { AnalysisOptions } from '../options';
import { type Axis, pathOf, type SweepPoint, sweepPoint, sweepSize } from './axis';

/** Options of {@link sweep} and {@link sweepRow}. Each limit applies to each point. */
export interface SweepOptions extends Omit<AnalysisOptions, 'from'> {
  /** The parameters that are not varied. */
  readonly params?: object;
  /** By default, the fastest built-in engine that fits. */
  readonly engine?: Engine;
}

/** The result at one point, as plain data. */
export interface SweepRow {
  /** The varied parameters. */
  readonly point: SweepPoint;
  /** As for `solve`, or `'error'` if the parameters were refused or a rule went wrong. */
  readonly status: 'solved' | 'unsolvable' | 'stopped' | 'error';
  /** The proven value. Null unless solved. */
  readonly value: number | null;
  /** Otherwise: why there is no win, the limit that was met, or the error's message. */
  readonly reason?: string;
  /** What the value measures. Absent for an error. */
  readonly objective?: Objective;
}

/** Solves a game at every combination of the axes' values, one after another. */
export function sweep<Input, Spec>(
  game: Game<Input, Spec>,
  axes: readonly Axis[],
  options: SweepOptions = {},
): SweepRow[] {
  validateSweep(game, axes, options.params);
  return Array.from({ length: sweepSize(axes) }, (_, index) => sweepRow(game, sweepPoint(axes, index), options));
}

/** Throws if the axes are malformed or a parameter's name is unknown, which would fail every point alike. */
export function validateSweep<Input, Spec>(game: Game<Input, Spec>, axes: readonly Axis[], params?: object): void {
  sweepSize(axes);
  try {
    parseParams(game.params, paramsAt(game, sweepPoint(axes, 0), params));
  } catch (error) {
    // A value that is out of range fails only its own point.
    if (error instanceof NameError) throw error;
  }
}

/** Solves a game at one point. A failure there is a row like any other, so that it loses no other point. */
export function sweepRow<Input, Spec>(
  game: Game<Input, Spec>,
  point: SweepPoint,
  options: SweepOptions = {},
): SweepRow {
  const { params = {}, ...rest } = options;
  const exact = withHints(rest, ['bound', 'canonical']);
  try {
    const spec = game.spec(paramsAt(game, point, params)) as GameSpec;
    const { status, value = null, reason } = solve(spec, exact);
    return { point, status, value, ...(reason && { reason }), objective: spec.objective ?? 'minCost' };
  } catch (error) {
    return {
      point,
      status: 'error',
      value: null,
      reason: error instanceof TurnwiseError ? error.message : String(error),
    };
  }
}

/** A game's parameters at a point: the fixed ones, with the point's values put in at its dotted keys. */
export function paramsAt<Input, Spec>(game: Game<Input, Spec>, point: SweepPoint, fixed: object = {}): Input {
  const settings = Object.entries(point).map(([key, value]) => ({ path: pathOf(key), value }));
  return withSettings(game, fixed as Params, settings) as Input;
}
