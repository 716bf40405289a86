import { type Axis, type SweepRow, sweepSvg } from '@turnwise/core';
import { type Bracket, nameHints, showBracket, showNumber } from '@turnwise/core/internal';
import stringWidth from 'fast-string-width';
import { toJson } from '../../terminal/json';
import { padded } from '../../terminal/table';
import { colors, safeText } from '../../terminal/text';
import { showSweep } from './picture';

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

export async function formatOf(
  name: FormatName,
  axes: readonly Axis[],
  { title, draws, usesHints }: { title: string; draws: boolean; usesHints: boolean },
): Promise<SweepFormat> {
  if (name === 'csv') return csvFormat(axes, usesHints);
  if (name === 'json') return jsonFormat();
  const rows: SweepRow[] = [];
  const text = name === 'table' ? tableFormat(axes) : undefined;
  return {
    head: text ? (usesHints ? HINTS_LINE : '') + text.head : '',
    row(row) {
      if (draws) rows.push(row);
      return text?.row(row) ?? '';
    },
    tail: () => (!draws ? '' : text ? `\n${showSweep(axes, rows)}\n` : sweepSvg(axes, rows, title)),
  };
}

async function csvFormat(axes: readonly Axis[], usesHints: boolean): Promise<SweepFormat> {
  const { stringify } = await import('csv-stringify/sync');
  const line = (cells: unknown[]): string => stringify([cells], { escape_formulas: true, cast: { boolean: String } });
  const keys = axes.map(({ key }) => key);
  return {
    head: line([...keys, 'status', 'value', ...(usesHints ? ['assumes'] : [])]),
    row: ({ point, status, value, assumes }) =>
      line([...keys.map((key) => point[key]), status, value, ...(usesHints ? [assumes?.join(' ')] : [])]),
    tail: () => '',
  };
}

/** Every piece is whole lines, which the progress bar needs, so a comma opens its row. */
function jsonFormat(): SweepFormat {
  let count = 0;
  return { head: '[\n', row: (row) => `${count++ > 0 ? ',' : ' '} ${toJson(row)}\n`, tail: () => ']\n' };
}

const STATUS_WIDTH = 'unsolvable'.length;

/** The widths come from the axes, so a row need not wait for the rest. */
function tableFormat(axes: readonly Axis[]): Omit<SweepFormat, 'tail'> {
  const shown = (value: unknown): string => safeText(String(value));
  const widths = axes.map(({ key, values }) =>
    values.reduce((most: number, value) => Math.max(most, stringWidth(shown(value))), stringWidth(shown(key))),
  );
  const line = (cells: unknown[], status: string, rest: string): string => {
    const aligned = cells.map((cell, at) => padded(shown(cell), widths[at]));
    return [...aligned, status.padEnd(STATUS_WIDTH), rest].join('  ').trimEnd();
  };
  return {
    head: `${colors.bold(
      line(
        axes.map(({ key }) => key),
        'status',
        'value',
      ),
    )}\n`,
    row(row) {
      const { point, status, value, reason = '', objective, assumes = [] } = row;
      const known =
        value !== null
          ? showNumber(value)
          : status === 'stopped' && row.bestValue !== undefined && showBracket({ objective }, row as Bracket);
      const why = value === null && reason !== 'no-win' && `(${shown(reason.split('\n')[0])})`;
      const rest = [known, why, assumes.length > 0 && `(rests on ${nameHints(assumes)})`].filter(Boolean).join(' ');
      return `${line(
        axes.map(({ key }) => point[key]),
        status,
        rest,
      )}\n`;
    },
  };
}
