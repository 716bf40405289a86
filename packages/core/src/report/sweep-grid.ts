import type { Axis } from '../analysis/sweep/axis';
import type { SweepRow } from '../analysis/sweep/sweep';
import { TurnwiseError } from '../spec/errors';
import type { Hint, Objective } from '../spec/game-spec';
import { briefValue, valueNames } from './worth';

/** What a point of a sweep comes to. A win chance of 0 is `'hopeless'`; `'missing'` is a point with no row yet. */
export type CellKind = 'winnable' | 'hopeless' | 'stopped' | 'error' | 'missing';

/** A point of a sweep, ready to draw. */
export interface SweepCell {
  /** What the point comes to. */
  readonly kind: CellKind;
  /** The value, if solved. */
  readonly value: number | null;
  /** A winnable value in a few characters. Empty for any other cell. */
  readonly label: string;
  /** Where a winnable value lies, from 0 at `min` to 1 at `max`. */
  readonly level: number;
  /** Whether the edge of winnability runs between this cell and the one in the next column. */
  readonly edgeAfterX: boolean;
  /** Likewise for the one in the next line. */
  readonly edgeAfterY: boolean;
}

/** The rows of a sweep over one or two parameters, laid out for a chart or a heat map. */
export interface SweepGrid {
  /** The first axis, which runs across. */
  readonly x: Axis;
  /** The second, which runs up. */
  readonly y?: Axis;
  /** `cells[line][column]`, in the order of the axes' values. One line if there is no `y`. */
  readonly cells: readonly (readonly SweepCell[])[];
  /** The least winnable value, or 0 if there is none. */
  readonly min: number;
  /** The greatest. */
  readonly max: number;
  /** What the values measure. */
  readonly objective: Objective;
  /** The same in words, such as "cost". */
  readonly measure: string;
  /** The hints on which any of the rows rests. */
  readonly assumes: readonly Hint[];
}

/** Lays rows out on their axes, and finds the edge of winnability. Rows may be missing, and in any order. */
export function sweepGrid(axes: readonly Axis[], rows: readonly SweepRow[]): SweepGrid {
  if (axes.length !== 1 && axes.length !== 2) {
    throw new TurnwiseError(`A picture shows one or two varied parameters, not ${axes.length}.`);
  }
  const [x, y] = axes as [Axis, Axis?];
  const byPoint = new Map(rows.map((row) => [JSON.stringify([row.point[x.key], y && row.point[y.key]]), row]));
  const laidOut = (y?.values ?? [null]).map((up) =>
    x.values.map((across) => byPoint.get(JSON.stringify([across, up]))),
  );
  const objective = rows.find((row) => row.objective)?.objective ?? 'minCost';
  const values = rows.flatMap((row) => (kindOf(row) === 'winnable' ? [row.value as number] : []));
  const min = values.reduce((a, b) => Math.min(a, b), values[0] ?? 0);
  const max = values.reduce((a, b) => Math.max(a, b), min);

  const cells = laidOut.map((line, up) =>
    line.map((row, across) => ({
      kind: kindOf(row),
      value: row?.value ?? null,
      label: kindOf(row) === 'winnable' ? briefValue(objective, row?.value as number) : '',
      level: max > min && kindOf(row) === 'winnable' ? ((row?.value ?? min) - min) / (max - min) : 0,
      edgeAfterX: isEdge(row, line[across + 1]),
      edgeAfterY: isEdge(row, laidOut[up + 1]?.[across]),
    })),
  );
  const assumes = [...new Set(rows.flatMap((row) => row.assumes ?? []))];
  return { x, y, cells, min, max, objective, measure: valueNames[objective], assumes };
}

function kindOf(row: SweepRow | undefined): CellKind {
  if (!row) return 'missing';
  if (row.status === 'solved') return row.objective === 'winChance' && row.value === 0 ? 'hopeless' : 'winnable';
  return row.status === 'unsolvable' ? 'hopeless' : row.status;
}

/** Only proven results make an edge: nothing is known of a point that stopped. */
function isEdge(one: SweepRow | undefined, other: SweepRow | undefined): boolean {
  const kinds = [kindOf(one), kindOf(other)];
  return kinds.includes('winnable') && kinds.includes('hopeless');
}

/** A ramp from pale to dark whose order survives colour blindness and grey print. */
const RAMP = [
  [250, 240, 170],
  [140, 205, 150],
  [50, 155, 170],
  [45, 90, 160],
  [45, 35, 100],
];

/** The red, green and blue, from 0 to 255, of a cell's `level` in a heat map. */
export function heatColour(level: number): number[] {
  const place = level * (RAMP.length - 1);
  const low = Math.min(RAMP.length - 2, Math.floor(place));
  return RAMP[low].map((part, at) => Math.round(part + (RAMP[low + 1][at] - part) * (place - low)));
}
