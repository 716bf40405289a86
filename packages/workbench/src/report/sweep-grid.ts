import { type Hint, type Objective, TurnwiseError, valueNames } from '@turnwise/core';
import { briefValue, showNumber } from '@turnwise/core/internal';
import type { Measurement } from '@turnwise/players';
import type { Axis } from '../sweep/axis';
import type { SweepRow } from '../sweep/row';
import { showPlayers } from './sweep-text';

/**
 * What a point of a sweep comes to. A proven win chance of 0 is `'hopeless'`; `'missing'` is a point with no row yet.
 * A measured point is `'measured'`; `'unfinished'` if some games were cut off, which leaves its value unknown; or
 * `'risky'` if it has no mean cost or score because some games failed.
 */
export type CellKind = 'winnable' | 'measured' | 'risky' | 'unfinished' | 'hopeless' | 'stopped' | 'error' | 'missing';

/** A point of a sweep, ready to draw. */
export interface SweepCell {
  /** What the point comes to. */
  readonly kind: CellKind;
  /** The value, if solved. */
  readonly value: number | null;
  /** The mean and its 95% interval, if measured. */
  readonly measured?: Measurement;
  /** How far that interval reaches from the mean, as in "±0.9". */
  readonly margin?: string;
  /** A winnable value in a few characters, or a measured one after a "~". Empty for any other cell. */
  readonly label: string;
  /** Where that value lies, from 0 at `min` to 1 at `max`. */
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
  /** The least value that has a label, or 0 if there is none. */
  readonly min: number;
  /** The greatest. */
  readonly max: number;
  /** What the values measure. */
  readonly objective: Objective;
  /** The same in words, such as "cost". */
  readonly measure: string;
  /** What the values are, as in "best cost" or "measured cost of the learned player". */
  readonly subject: string;
  /** If the values are measured or bracketed: the sentence that says so, and how wide their intervals are. Otherwise empty. */
  readonly caveat: string;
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
  const values = rows.flatMap((row) => shownValue(row) ?? []);
  const min = values.reduce((a, b) => Math.min(a, b), values[0] ?? 0);
  const max = values.reduce((a, b) => Math.max(a, b), min);

  const cells = laidOut.map((line, up) =>
    line.map((row, across) => {
      const [shown, measured] = [shownValue(row), intervalOf(row)];
      return {
        kind: kindOf(row),
        value: row?.value ?? null,
        ...(measured && { measured, margin: showMargin(objective, reachOf(measured)) }),
        label:
          shown === undefined
            ? ''
            : `${measured || row?.status === 'bracketed' ? '~' : ''}${briefValue(objective, shown)}`,
        level: max > min ? ((shown ?? min) - min) / (max - min) : 0,
        edgeAfterX: isEdge(row, line[across + 1]),
        edgeAfterY: isEdge(row, laidOut[up + 1]?.[across]),
      };
    }),
  );
  const assumes = [...new Set(rows.flatMap((row) => row.assumes ?? []))];
  const measure = valueNames[objective];
  return { x, y, cells, min, max, objective, measure, ...wordsFor(rows, objective), assumes };
}

function wordsFor(rows: readonly SweepRow[], objective: Objective): Pick<SweepGrid, 'subject' | 'caveat'> {
  const players = rows.find((row) => row.measured)?.measured?.players;
  const hasBrackets = rows.some(({ status }) => status === 'bracketed');
  const caveat = hasBrackets ? 'A value with ~ is the middle of a bracket that is within the tolerance.' : '';
  if (!players) return { subject: `best ${valueNames[objective]}`, caveat };
  const reaches = rows.flatMap((row) => intervalOf(row) ?? []).map(reachOf);
  const widest = showMargin(
    objective,
    reaches.reduce((a, b) => Math.max(a, b), 0),
  );
  const unit = objective === 'winChance' ? ' percentage points' : '';
  return {
    subject: `measured ${valueNames[objective]} of ${showPlayers(players)}`,
    caveat: `Nothing here is proven.${reaches.length > 0 ? ` The widest 95% interval is ${widest}${unit}.` : ''}`,
  };
}

function shownValue(row: SweepRow | undefined): number | undefined {
  if (row?.status === 'bracketed') return (Number(row.bestValue) + Number(row.provenBound)) / 2;
  return kindOf(row) === 'winnable' ? (row?.value as number) : intervalOf(row)?.mean;
}

function intervalOf(row: SweepRow | undefined): Measurement | undefined {
  const { success, whenSuccessful } = row?.measured ?? {};
  return kindOf(row) === 'measured' ? (whenSuccessful ?? success) : undefined;
}

function reachOf({ mean, low, high }: Measurement): number {
  return Math.max(mean - low, high - mean);
}

/** Rounded up to two digits, so that it covers both ends. */
function showMargin(objective: Objective, reach: number): string {
  const amount = objective === 'winChance' ? reach * 100 : reach;
  if (amount === 0 || amount === Infinity) return amount === 0 ? '±0' : '±∞';
  const step = 10 ** (Math.floor(Math.log10(amount)) - 1);
  return `±${showNumber(Math.ceil(amount / step - 1e-9) * step)}`;
}

function kindOf(row: SweepRow | undefined): CellKind {
  if (!row) return 'missing';
  if (row.status === 'solved') return row.objective === 'winChance' && row.value === 0 ? 'hopeless' : 'winnable';
  if (row.status === 'bracketed') return row.objective === 'winChance' && row.bestValue === 0 ? 'stopped' : 'winnable';
  if (row.measured?.unfinished) return 'unfinished';
  if (row.measured?.mean === null) return 'risky';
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
