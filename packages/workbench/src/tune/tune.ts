import { type Game, type GameSpec, type Hint, type Objective, TurnwiseError } from '@turnwise/core';
import { refuse, Stakes } from '@turnwise/core/internal';
import { type Axis, type SweepPoint, sweepPoint } from '../sweep/axis';
import type { SweepRow } from '../sweep/row';
import { paramsAt, type SweepOptions, sweepRow, validateSweep } from '../sweep/sweep';
import { againstTheTrend, type Probe, probeOf } from './probe';

/** Options of {@link tune}. Each limit applies to each value that is tried. */
export interface TuneOptions<Spec = GameSpec> extends SweepOptions<Spec> {
  /** Called before each value is tried. */
  readonly onPoint?: (point: SweepPoint) => void;
}

/** The result of {@link tune}, as plain data. */
export interface Tuning {
  /**
   * - `'met'`: the values in `found` are on the target. A measured one has the target inside its interval.
   * - `'crossed'`: the target lies between the two neighbours in `found`.
   * - `'not-crossed'`: all values tried are on one side of it, and `found` holds the nearest.
   * - `'stopped'`: a limit, games that were cut off, or a player that was still learning left open on which side the one in `found` is.
   */
  readonly status: 'met' | 'crossed' | 'not-crossed' | 'stopped';
  /** The parameter. */
  readonly key: string;
  /** The value that was aimed at. */
  readonly target: number;
  /** What the values measure. */
  readonly objective: Objective;
  /** One or two rows, in the order of the axis. Two that meet the target are the ends of a run that does. */
  readonly found: readonly SweepRow[];
  /** Two rows that go against the trend, if the values seen both rise and fall. The target may then be crossed elsewhere too. */
  readonly outOfOrder?: readonly [SweepRow, SweepRow];
  /** Every value that was tried, in the order of the axis. */
  readonly rows: readonly SweepRow[];
  /** The hints on which any of them rests. */
  readonly assumes: readonly Hint[];
}

/** While no crossing is known, it looks at these shares of the axis, in case the value turns back on the way. */
const LOOKS = [0, 1, 0.5, 0.25, 0.75];

/**
 * Finds where a game's value crosses a target as one parameter changes, by bisection. It tries few of the axis's values,
 * so it takes the value to move one way, and says so where it saw otherwise.
 *
 * @param game The game.
 * @param axis The parameter and its values, in order.
 * @param target A cost, a score, or a win chance from 0 to 1.
 * @param options As for `sweep`. With `measure`, the values are measured and not proven.
 * @example
 * ```ts
 * const { status, found } = tune(game, parseAxis('bossHp=2000..5000'), 0.7);
 * ```
 */
export function tune<Input, Spec>(
  game: Game<Input, Spec>,
  axis: Axis,
  target: number,
  options: TuneOptions<NoInfer<Spec>> = {},
): Tuning {
  const { onPoint, ...rest } = options;
  const objective = validateTuning(game, axis, target, rest.params);
  const { key, values } = axis;
  const probes: Probe[] = [];
  const next = (): number | undefined => nextTry(probes, values.length - 1, rest.measure !== undefined);
  for (let at = next(); at !== undefined; at = next()) {
    const point = sweepPoint([axis], at);
    onPoint?.(point);
    const row = sweepRow(game, point, rest);
    if (row.status === 'error') throw new TurnwiseError(`At ${key}=${values[at]}: ${row.reason}`);
    probes.push(probeOf(at, row, target));
    probes.sort((one, other) => one.at - other.at);
  }

  const conclusion = conclude(probes, target);
  // More practice would move the value, and the crossing with it.
  const learning = conclusion[1].find(({ row }) => row.measured?.isImproving);
  const [status, found] = learning ? (['stopped', [learning]] as const) : conclusion;
  const [one, other] = againstTheTrend(probes) ?? [];
  const rows = probes.map(({ row }) => row);
  return {
    status,
    key,
    target,
    objective,
    found: found.map(({ row }) => row),
    ...(one && other && { outOfOrder: [one.row, other.row] }),
    rows,
    assumes: [...new Set(rows.flatMap(({ assumes = [] }) => assumes))],
  };
}

/** The position to try next. A measured value that is on the target cannot be bettered, so that ends the search. */
function nextTry(probes: readonly Probe[], last: number, isMeasured: boolean): number | undefined {
  if (probes.some(({ side }) => side === undefined || (isMeasured && side === 0))) return undefined;
  const changes = probes.flatMap((probe, at) => (at > 0 && probe.side !== probes[at - 1].side ? [at] : []));
  if (changes.length === 0)
    return LOOKS.map((share) => Math.round(share * last)).find((at) => probes.every((probe) => probe.at !== at));
  // The first crossing has two edges if it is a run of values on the target.
  const edges = changes.slice(0, probes[changes[0]].side === 0 ? 2 : 1);
  const open = edges.find((edge) => probes[edge].at - probes[edge - 1].at > 1);
  return open && (probes[open - 1].at + probes[open].at) >> 1;
}

function conclude(probes: readonly Probe[], target: number): [Tuning['status'], Probe[]] {
  const undecided = probes.find(({ side }) => side === undefined);
  if (undecided) return ['stopped', [undecided]];
  const change = probes.findIndex(({ side }) => side !== probes[0].side);
  const first = probes.findIndex(({ side }) => side === 0);
  const isCrossedFirst = change > 0 && probes[change].at === probes[change - 1].at + 1 && first > change;
  if (first >= 0 && !isCrossedFirst) {
    let last = first;
    while (probes[last + 1]?.side === 0) last++;
    return ['met', last > first ? [probes[first], probes[last]] : [probes[first]]];
  }
  if (change > 0) return ['crossed', probes.slice(change - 1, change + 1)];
  const miss = ({ low, high }: Probe): number => Math.max(low - target, target - high);
  return ['not-crossed', [probes.reduce((nearest, probe) => (miss(probe) < miss(nearest) ? probe : nearest))]];
}

function validateTuning<Input, Spec>(game: Game<Input, Spec>, axis: Axis, target: number, params?: object): Objective {
  validateSweep(game, [axis], params);
  if (axis.values.length < 2)
    refuse(`The range of ${axis.key}`, axis.values, 'two values or more. Fractions need a step, as in 0.1..0.9:0.01');
  if (!Number.isFinite(target)) refuse('The target', target, 'a number');
  const { objective = 'minCost' } = game.spec(paramsAt(game, sweepPoint([axis], 0), params)) as GameSpec;
  if (Stakes.of({ objective }).isChance && (target < 0 || target > 1))
    refuse('The target', target, 'a win chance from 0 to 1');
  return objective;
}
