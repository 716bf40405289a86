// A sweep as a chart or a heat map in the terminal. It must read without colour too.

import { withHintNote } from '@turnwise/core/internal';
import { type Axis, heatColour, type SweepCell, type SweepGrid, type SweepRow, sweepGrid } from '@turnwise/workbench';
import stringWidth from 'fast-string-width';
import { isTerminal, STDOUT } from '../../terminal/output';
import { padded } from '../../terminal/table';
import { colors, safeText } from '../../terminal/text';

const PIPE_WIDTH = 100;
const MARGIN = 14;
const MOST_LINES = 40;
const CHART_HEIGHT = 10;
const SHADES = '░▒▓█';
const EIGHTHS = ' ▁▂▃▄▅▆▇█';

const MARKS = {
  edge: { mark: colors.red('x'), name: 'no win, at the edge of winnability' },
  hopeless: { mark: colors.dim('·'), name: 'no win' },
  risky: { mark: colors.red('-'), name: 'some games failed' },
  unfinished: { mark: colors.yellow('>'), name: 'some games cut off' },
  stopped: { mark: colors.yellow('?'), name: 'stopped at a limit' },
  error: { mark: colors.magenta('!'), name: 'error' },
};

interface Picture {
  /** From the top down: a label for the left margin, and the line. */
  readonly lines: readonly (readonly [string, string])[];
  readonly cellWidth: number;
  readonly key: readonly string[];
}

export function showSweep(axes: readonly Axis[], rows: readonly SweepRow[]): string {
  const room = Math.max(20, ((isTerminal(STDOUT) && process.stdout.columns) || PIPE_WIDTH) - MARGIN);
  const shown = axes.map((axis, at) => thinned(axis, at === 0 ? room : MOST_LINES));
  const grid = sweepGrid(shown, rows);
  const { lines, cellWidth, key } = grid.y ? heatMap(grid, grid.y, room) : chart(grid, room);

  const note = withHintNote(grid.caveat, grid.assumes);
  const margin = Math.max(...lines.map(([label]) => stringWidth(label)));
  const indent = ' '.repeat(margin);
  const marks = new Set(grid.cells.flatMap((line, up) => line.map((_, across) => markOf(grid, across, up))));
  const legend = Object.entries(MARKS).filter(([name]) => marks.has(name as keyof typeof MARKS));
  const omitted = shown.flatMap(({ key, values }, at) => {
    const all = axes[at].values.length;
    return values.length < all ? [`${values.length} of the ${all} values of ${safeText(key)}`] : [];
  });
  return [
    colors.bold(
      safeText(
        `${grid.subject[0].toUpperCase()}${grid.subject.slice(1)} by ${axes.map(({ key }) => key).join(' and ')}`,
      ),
    ) + (note && `. ${note}`),
    '',
    ...(grid.y ? [safeText(grid.y.key)] : []),
    ...lines.map(([label, line]) => `${padded(label, margin)} │${line}`.trimEnd()),
    `${indent} └${'─'.repeat(cellWidth * grid.x.values.length)}`,
    `${indent}  ${ruler(grid.x, cellWidth)}  ${safeText(grid.x.key)}`,
    '',
    [...key, ...legend.map(([, { mark, name }]) => `${mark} ${name}`)].join('   '),
    omitted.length > 0 ? `This shows ${omitted.join(' and ')}. --format svg draws them all.` : '',
  ]
    .join('\n')
    .trimEnd();
}

function heatMap(grid: SweepGrid, y: Axis, room: number): Picture {
  const columns = grid.x.values.length;
  const winnable = grid.cells.flat().filter(({ label }) => label);
  const withMargin = ({ label, margin = '' }: SweepCell): string => label + margin;
  const fitsMargins = winnable.every((cell) => (withMargin(cell).length + 1) * columns <= room);
  const textOf = (cell: SweepCell): string => (fitsMargins ? withMargin(cell) : cell.label);
  const widest = (texts: readonly string[]): number => Math.max(1, ...texts.map((text) => text.length));
  const valueWidth = widest(winnable.map(textOf)) + 1;
  const fitsValues = valueWidth * columns <= room;
  const roomy = Math.max(valueWidth, widest(grid.x.values.map(String)) + 1);
  const cellWidth = !fitsValues ? Math.floor(room / columns) : roomy * columns <= room ? roomy : valueWidth;

  const shade = ({ level }: SweepCell): string =>
    SHADES[Math.min(SHADES.length - 1, Math.floor(level * SHADES.length))];
  const paint = (cell: SweepCell, width: number): string =>
    colors.isColorSupported
      ? heated(cell.level, (fitsValues ? textOf(cell) : '').padStart(width))
      : fitsValues
        ? textOf(cell).padStart(width)
        : shade(cell).repeat(width);
  const lines = grid.cells.map((line, up): [string, string] => [
    safeText(String(y.values[up])),
    line.map((cell, across) => (cell.label ? paint(cell, cellWidth) : marked(grid, across, up, cellWidth))).join(''),
  ]);
  const byLevel = winnable.toSorted((a, b) => a.level - b.level);
  const ramp = [0, 0.3, 0.6, 1].map((level) => paint({ ...byLevel[0], level }, 1)).join('');
  const key = fitsValues || byLevel.length === 0 ? [] : [`${byLevel[0].label} ${ramp} ${byLevel.at(-1)?.label}`];
  return { lines: lines.reverse(), cellWidth, key };
}

function chart(grid: SweepGrid, room: number): Picture {
  const [cells] = grid.cells;
  const cellWidth = Math.min(5, Math.floor(room / cells.length));
  const byLevel = cells.filter(({ label }) => label).sort((a, b) => a.level - b.level);
  const height = byLevel[0]?.level === byLevel.at(-1)?.level ? 1 : CHART_HEIGHT;
  const lineOf = (value: number): number =>
    height > 1 ? Math.round(((value - grid.min) / (grid.max - grid.min)) * (height - 1)) : 0;
  const lines = Array.from({ length: height }, (_, up): [string, string] => {
    const bars = cells.map(({ label, level, measured }, across) => {
      if (!label) return up === 0 ? marked(grid, across, 0, cellWidth) : ' '.repeat(cellWidth);
      // The least value still fills the bottom line, where its label stands.
      const eighths = Math.max(0, Math.min(8, Math.round(8 + level * (height - 1) * 8) - up * 8));
      const piece = !measured
        ? EIGHTHS[eighths]
        : up < lineOf(measured.low)
          ? '░'
          : up <= lineOf(measured.high)
            ? '▓'
            : ' ';
      return padded(colors.cyan(piece.repeat(Math.max(1, cellWidth - 1))), cellWidth);
    });
    return [(up === 0 ? byLevel[0] : up === height - 1 ? byLevel.at(-1) : undefined)?.label ?? '', bars.join('')];
  });
  return {
    lines: lines.reverse(),
    cellWidth,
    key: cells.some(({ measured }) => measured) ? [`${colors.cyan('▓')} 95% interval`] : [],
  };
}

function markOf({ cells }: SweepGrid, across: number, up: number): keyof typeof MARKS | undefined {
  const { kind, edgeAfterX, edgeAfterY } = cells[up][across];
  if (kind === 'winnable' || kind === 'measured' || kind === 'missing') return undefined;
  const onEdge = edgeAfterX || edgeAfterY || cells[up][across - 1]?.edgeAfterX || cells[up - 1]?.[across].edgeAfterY;
  return onEdge ? 'edge' : kind;
}

function marked(grid: SweepGrid, across: number, up: number, width: number): string {
  const name = markOf(grid, across, up);
  return padded(name ? MARKS[name].mark : ' ', width);
}

/** On the nearest of the 256 colours that every terminal has. */
function heated(level: number, text: string): string {
  const [red, green, blue] = heatColour(level).map((part) => Math.max(0, Math.round((part - 55) / 40)));
  return `\x1b[48;5;${16 + 36 * red + 6 * green + blue};38;5;${level > 0.45 ? 231 : 16}m${text}\x1b[0m`;
}

/** As many of an axis's values as fit, each ending under its own column. */
function ruler({ values }: Axis, cellWidth: number): string {
  const labels = values.map((value) => safeText(String(value)));
  const every = Math.ceil((Math.max(...labels.map((label) => stringWidth(label))) + 1) / cellWidth);
  return labels.reduce(
    (line, label, at) =>
      at % every > 0 ? line : line + padded(`${line && ' '}${label}`, (at + 1) * cellWidth - stringWidth(line)),
    '',
  );
}

function thinned({ key, values }: Axis, most: number): Axis {
  const every = Math.ceil(values.length / most);
  return { key, values: values.filter((_, at) => at % every === 0) };
}
