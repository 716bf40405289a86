import { type Axis, type SweepRow, sweepSvg } from '@turnwise/workbench';
import { SAFE_CSV } from '@turnwise/workbench/internal';
import { toJson } from '../../terminal/json';
import { showSweep } from './picture';
import { sweepTable } from './table';

/** Turns a sweep's rows into text, piece by piece, so that each can be written as soon as it is known. */
export interface SweepFormat {
  readonly head: string;
  /** Called with each row in order. */
  row(row: SweepRow): string;
  /** What follows the last row, even after an interrupt. */
  tail(): string;
}

export type FormatName = 'table' | 'csv' | 'json' | 'svg';

/** Past this, a picture would hold more cells than anyone can see, and its rows would fill the memory. */
export const MAX_DRAWN_POINTS = 250_000;

/** The first line is written before any row is known. */
const HINTS_LINE = 'A row that names hints rests on them, and turnwise check tests them.\n\n';

interface FormatOptions {
  readonly title: string;
  readonly draws: boolean;
  readonly usesHints: boolean;
  /** Whether rows may be bracketed. */
  readonly brackets: boolean;
  /** If the values are measured: the sentence that says so. */
  readonly caveat: string | undefined;
}

type Columns = Readonly<Record<string, (row: SweepRow) => unknown>>;

/** There is no column `value`, so that no script takes a mean for a proven one. */
const MEASURED_COLUMNS: Columns = {
  mean: ({ measured }) => measured?.mean,
  low: ({ measured }) => measured?.low,
  high: ({ measured }) => measured?.high,
  runs: ({ measured }) => measured?.runs,
  ...Object.fromEntries(
    (['success', 'whenSuccessful'] as const).flatMap((name) =>
      (['mean', 'low', 'high'] as const).map((part) => [
        `${name}.${part}`,
        ({ measured }: SweepRow) => measured?.[name]?.[part],
      ]),
    ),
  ),
  unfinished: ({ measured }) => measured?.unfinished,
};

const BRACKET_COLUMNS: Columns = { bestValue: (row) => row.bestValue, provenBound: (row) => row.provenBound };

export async function formatOf(
  name: FormatName,
  axes: readonly Axis[],
  { title, draws, usesHints, caveat, brackets }: FormatOptions,
): Promise<SweepFormat> {
  if (name === 'csv') {
    const values: Columns = caveat
      ? MEASURED_COLUMNS
      : { value: ({ value }) => value, ...(brackets && BRACKET_COLUMNS) };
    return csvFormat(axes, usesHints ? { ...values, assumes: ({ assumes }) => assumes?.join(' ') } : values);
  }
  if (name === 'json') return jsonFormat();
  const rows: SweepRow[] = [];
  const text = name === 'table' ? sweepTable(axes) : undefined;
  return {
    head: text ? (caveat ? `${caveat}\n\n` : '') + (usesHints ? HINTS_LINE : '') + text.head : '',
    row(row) {
      if (draws) rows.push(row);
      return text?.row(row) ?? '';
    },
    tail: () => (!draws ? '' : text ? `\n${showSweep(axes, rows)}\n` : sweepSvg(axes, rows, title)),
  };
}

async function csvFormat(axes: readonly Axis[], columns: Columns): Promise<SweepFormat> {
  const { stringify } = await import('csv-stringify/sync');
  const line = (cells: unknown[]): string => stringify([cells], SAFE_CSV);
  const keys = axes.map(({ key }) => key);
  return {
    head: line([...keys, 'status', ...Object.keys(columns)]),
    row: (row) =>
      line([...keys.map((key) => row.point[key]), row.status, ...Object.values(columns).map((cell) => cell(row))]),
    tail: () => '',
  };
}

/** Every piece is whole lines, which the progress bar needs, so a comma opens its row. */
function jsonFormat(): SweepFormat {
  let count = 0;
  return { head: '[\n', row: (row) => `${count++ > 0 ? ',' : ' '} ${toJson(row)}\n`, tail: () => ']\n' };
}
