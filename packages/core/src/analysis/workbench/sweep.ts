import { solve } from '../../engines/solve';
import type { Engine } from '../../search/contract';
import { TurnwiseError, unknownName } from '../../spec/errors';
import type { Game } from '../../spec/game';
import type { GameSpec, Objective, State } from '../../spec/game-spec';
import { parseParams } from '../../spec/params';
import { showValue } from '../../spec/show';
import { type Axis, type SweepPoint, sweepPoint, sweepSize } from './axis';
import { type AnalysisOptions, withHints } from './shared';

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
    if (error instanceof TurnwiseError && error.message.startsWith('Unknown')) throw error;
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
export function paramsAt<Input, Spec>(game: Game<Input, Spec>, point: Readonly<State>, fixed: object = {}): Input {
  let params = fixed as State;
  for (const [key, value] of Object.entries(point)) {
    const [name, ...path] = key.split(/[.[\]]+/).filter(Boolean);
    // To vary one part of a parameter, the other parts must come from its default.
    const defaults = path.length > 0 ? (parseParams(game.params, fixed) as State) : {};
    if (path.length > 0 && !Object.hasOwn(defaults, name)) throw unknownName('parameter', name, Object.keys(defaults));
    params = { ...params, [name]: replaced(params[name], defaults[name], path, value, name) };
  }
  return params as Input;
}

/** A copy of `part` with `value` at `path`. `defaults` is the same part with its defaults filled in. */
function replaced(part: unknown, defaults: unknown, path: readonly string[], value: unknown, place: string): unknown {
  if (path.length === 0) return value;
  const [key, ...rest] = path;
  const whole = part ?? defaults;
  if (typeof whole !== 'object' || whole === null) {
    throw new TurnwiseError(`Parameter ${place} is ${showValue(whole)}, so it has no part ${key} to vary.`);
  }
  const known = { ...(defaults as State), ...whole } as State;
  if (!Object.hasOwn(known, key)) throw unknownName(`part of ${place}`, key, Object.keys(known));
  const inner = replaced((whole as State)[key], (defaults as State | undefined)?.[key], rest, value, `${place}.${key}`);
  return Array.isArray(whole) ? whole.with(Number(key), inner) : { ...whole, [key]: inner };
}
