import { showRowValue } from '@turnwise/workbench/internal';
import { type Axis, type CellKind, heatColour, type SweepRow, sweepGrid } from 'turnwise';

const KIND_NAMES: Partial<Record<CellKind, string>> = {
  hopeless: 'no win',
  risky: 'some games failed',
  unfinished: 'some games cut off',
  stopped: 'not proven',
  error: 'error',
};

export type Heat = ReturnType<typeof heatOf>;
export type HeatCell = Heat['cells'][number][number];

/** A sweep's rows so far, in their order, made ready for the page to draw. */
export function heatOf(axes: readonly Axis[], rows: readonly SweepRow[]) {
  const { x, y, cells, measure, objective } = sweepGrid(axes, rows);
  const named = ({ key, values }: Axis) => ({ key, values: values.map(String) });
  const colourOf = (level: number): string => `rgb(${heatColour(level)})`;
  const wordsOf = (row: SweepRow | undefined): string => {
    if (!row) return 'not reached';
    if (row.status === 'error') return `error: ${row.reason?.split('\n')[0]}`;
    if (row.status === 'unsolvable') return 'no win';
    const value = showRowValue(row) ?? 'unknown';
    if (row.measured) return `measured: ${row.measured.mean === null ? '' : `${measure} `}${value}`;
    return `${row.status === 'stopped' ? 'not proven: ' : ''}${measure} ${value}`;
  };
  const valued = cells
    .flat()
    .filter(({ label }) => label)
    .sort((a, b) => a.level - b.level);
  return {
    x: named(x),
    y: y && named(y),
    measure,
    isChance: objective === 'winChance',
    cells: cells.map((line, up) =>
      line.map((cell, across) => ({
        ...cell,
        value: cell.measured?.mean ?? cell.value,
        colour: colourOf(cell.level),
        isDark: cell.level > 0.45,
        words: wordsOf(rows[across * cells.length + up]),
      })),
    ),
    ramp: valued[0] && {
      from: valued[0].label,
      to: valued[valued.length - 1].label,
      colours: [0, 0.25, 0.5, 0.75, 1].map(colourOf).join(),
    },
    otherKinds: Object.entries(KIND_NAMES).flatMap(([kind, name]) =>
      cells.some((line) => line.some((cell) => cell.kind === kind)) ? { kind, name } : [],
    ),
  };
}
