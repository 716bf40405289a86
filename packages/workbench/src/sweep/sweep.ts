import {
  type AnalysisOptions,
  type Engine,
  type Game,
  type GameSpec,
  type Hint,
  solve,
  TurnwiseError,
} from '@turnwise/core';
import {
  auditOfRun,
  completeState,
  NameError,
  type Params,
  parseParams,
  refuse,
  rulesWithView,
  Search,
  withHints,
  withSettings,
} from '@turnwise/core/internal';
import { type Axis, pathOf, type SweepPoint, sweepPoint, sweepSize } from './axis';
import { type Measure, measuredRow, type SweepRow } from './row';

/** Options of {@link sweep} and {@link sweepRow}. Each limit applies to each point. */
export interface SweepOptions<Spec = GameSpec> extends Omit<AnalysisOptions, 'from'> {
  /** The parameters that are not varied. */
  readonly params?: object;
  /** A position to play from at every point. Fields that are left out come from that point's `start`. */
  readonly from?: object;
  /** By default, the fastest built-in engine that fits. */
  readonly engine?: Engine;
  /** Measures each point, for a game that is too large to solve. */
  readonly measure?: Measure<Spec>;
}

/** As in every analysis, `prefer` is left out. */
const SWEEP_HINTS: readonly Hint[] = ['bound', 'guarantee', 'canonical'];

/** Solves or measures a game at every combination of the axes' values, one after another. The points share one audit. */
export function sweep<Input, Spec>(
  game: Game<Input, Spec>,
  axes: readonly Axis[],
  options: SweepOptions<NoInfer<Spec>> = {},
): SweepRow[] {
  validateSweep(game, axes, options.params);
  const shared = { ...options, audit: auditOfRun(options.audit) };
  return Array.from({ length: sweepSize(axes) }, (_, index) => sweepRow(game, sweepPoint(axes, index), shared));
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

/** Whether the first point has a hint that the sweep would use, so that its rows may come to rest on hints. */
export function sweepUsesHints(game: Game, axes: readonly Axis[], { params, hints }: SweepOptions): boolean {
  const uses = firstSearch(game, axes, { params, hints })?.problem.uses;
  return SWEEP_HINTS.some((hint) => uses?.[hint]);
}

export function sweepHasOpponent(game: Game, axes: readonly Axis[], params: object): boolean {
  return firstSearch(game, axes, { params })?.problem.facts.opponent === true;
}

/** Whether two sides play with a `view`, so that rows may be bracketed. */
export function sweepBrackets(game: Game, axes: readonly Axis[], { params, faceUp }: SweepOptions): boolean {
  const problem = firstSearch(game, axes, { params })?.problem;
  return !faceUp && problem?.rules.spec.view !== undefined && problem.facts.opponent;
}

function firstSearch(game: Game, axes: readonly Axis[], { params, hints }: SweepOptions): Search | undefined {
  try {
    return new Search(rulesWithView(game.spec(paramsAt(game, sweepPoint(axes, 0), params))), { hints });
  } catch {
    // That point's row reports the error.
    return undefined;
  }
}

/** Solves a game at one point. A failure there is a row like any other, so that it loses no other point. */
export function sweepRow<Input, Spec>(
  game: Game<Input, Spec>,
  point: SweepPoint,
  options: SweepOptions<NoInfer<Spec>> = {},
): SweepRow {
  const { params = {}, from: position, measure, ...rest } = options;
  if (measure !== undefined && typeof measure !== 'function')
    refuse('Option measure', measure, "a function, as in (spec, options) => simulate(spec, 'random', options)");
  const exact = withHints(rest, SWEEP_HINTS);
  try {
    const given = game.spec(paramsAt(game, point, params)) as GameSpec;
    const spec = rest.faceUp ? { ...given, view: undefined } : given;
    const from = position && completeState(spec, position);
    if (measure) {
      const { maxStates, maxMemory, timeLimit, signal } = rest;
      return {
        point,
        ...measuredRow(measure(spec as Spec, { from: from as never, maxStates, maxMemory, timeLimit, signal })),
      };
    }
    const result = solve(spec, from ? { ...exact, from } : exact);
    const { status, value = null, reason, assumes } = result;
    const bracket = result.status === 'stopped' && { bestValue: result.bestValue, provenBound: result.provenBound };
    return {
      point,
      status: reason === 'tolerance' ? 'bracketed' : status,
      value,
      ...(reason && reason !== 'tolerance' && { reason }),
      objective: spec.objective ?? 'minCost',
      assumes,
      ...bracket,
    };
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
