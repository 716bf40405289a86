import { nameHints, showCount } from '@turnwise/core/internal';
import type { Axis, SweepRow } from '@turnwise/workbench';
import { showRowValue } from '@turnwise/workbench/internal';
import stringWidth from 'fast-string-width';
import { padded } from '../../terminal/table';
import { colors, safeText } from '../../terminal/text';

const STATUS_WIDTH = 'unsolvable'.length;

/** A sweep's rows as a table. The widths come from the axes, so a row need not wait for the rest. */
export function sweepTable(axes: readonly Axis[]): { head: string; row(row: SweepRow): string } {
  const shown = (value: unknown): string => safeText(String(value));
  const keys = axes.map(({ key }) => key);
  const widths = axes.map(({ key, values }) =>
    values.reduce((most: number, value) => Math.max(most, stringWidth(shown(value))), stringWidth(shown(key))),
  );
  const line = (cells: unknown[], status: string, rest: string): string => {
    const aligned = cells.map((cell, at) => padded(shown(cell), widths[at]));
    return [...aligned, status.padEnd(STATUS_WIDTH), rest].join('  ').trimEnd();
  };
  return {
    head: `${colors.bold(line(keys, 'status', 'value'))}\n`,
    row(row) {
      const { point, status, reason, measured, assumes = [] } = row;
      const notes = [
        reason !== 'no-win' && reason?.split('\n')[0],
        reason && measured && `after ${showCount(measured.runs, 'game')}`,
        assumes.length > 0 && `rests on ${nameHints(assumes)}`,
      ];
      const rest = [showRowValue(row), ...notes.map((note) => note && `(${shown(note)})`)].filter(Boolean).join(' ');
      return `${line(
        keys.map((key) => point[key]),
        status,
        rest,
      )}\n`;
    },
  };
}
