import { briefValue, withHintNote } from '@turnwise/core/internal';
import type { Axis } from '../sweep/axis';
import type { SweepRow } from '../sweep/row';
import { showMeasurement } from './measured';
import { safeText } from './safe-text';
import { type CellKind, heatColour, type SweepCell, type SweepGrid, sweepGrid } from './sweep-grid';

const [WIDTH, HEIGHT] = [800, 500];
const PLOT = { left: 84, top: 52, width: 540, height: 384 };
const BOTTOM = PLOT.top + PLOT.height;
const LEGEND_LEFT = PLOT.left + PLOT.width + 20;
const CHARACTER_WIDTH = 7;
/** Past this many cells, tooltips would be most of the file. */
const MAX_TOOLTIPS = 2500;

const EDGE = 'stroke="#d62718" stroke-width="2.5" stroke-linecap="square" fill="none"';
const LINE = '#2d5aa0';
const OTHER_KINDS: Record<Exclude<CellKind, 'winnable' | 'measured'>, { fill: string; name: string }> = {
  risky: { fill: '#f3cfc6', name: 'some games failed' },
  unfinished: { fill: '#d9cdf0', name: 'some games cut off' },
  hopeless: { fill: '#dcdcdc', name: 'no win' },
  stopped: { fill: '#f2a444', name: 'stopped at a limit' },
  error: { fill: '#c05fb4', name: 'error' },
  missing: { fill: '#ffffff', name: 'not solved' },
};

/**
 * A sweep as a standalone SVG: a chart for one axis, a heat map for two. The edge of winnability is a red line.
 * A measured value has a "~" or a hollow dot, and its interval.
 */
export function sweepSvg(axes: readonly Axis[], rows: readonly SweepRow[], title?: string): string {
  const grid = sweepGrid(axes, rows);
  const heading = `${title ? `${title}: ` : ''}${grid.subject} by ${axes.map(({ key }) => key).join(' and ')}`;
  const headingSize = Math.max(9, Math.min(16, Math.floor((1.6 * (WIDTH - PLOT.left)) / heading.length)));
  const note = withHintNote(grid.caveat, grid.assumes);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" width="${WIDTH}" height="${HEIGHT}" role="img" font-family="system-ui, sans-serif" font-size="12" fill="#222">`,
    `<title>${asText(heading + (note && `. ${note}`))}</title>`,
    rect(0, 0, WIDTH, HEIGHT, '#ffffff'),
    ...(note ? [text(PLOT.left, 14, note, 'fill="#a33d00"')] : []),
    text(PLOT.left, note ? 36 : 30, heading, `font-size="${headingSize}" font-weight="600"`),
    ...(grid.y ? heatMap(grid, grid.y) : chart(grid)),
    `<rect x="${PLOT.left}" y="${PLOT.top}" width="${PLOT.width}" height="${PLOT.height}" fill="none" stroke="#888"/>`,
    `<path class="edge" d="${edgePath(grid)}" ${EDGE}/>`,
    ...xLabels(grid.x),
    text(
      -(PLOT.top + PLOT.height / 2),
      20,
      grid.y?.key ?? grid.measure,
      'transform="rotate(-90)" text-anchor="middle" font-weight="600"',
    ),
    ...legend(grid),
    '</svg>\n',
  ].join('\n');
}

function heatMap(grid: SweepGrid, y: Axis): string[] {
  const width = PLOT.width / grid.x.values.length;
  const height = PLOT.height / y.values.length;
  const cells = grid.cells.flatMap((line, up) => line.map((cell, across) => ({ cell, up, across })));
  const fitsValues = height >= 14 && cells.every(({ cell }) => cell.label.length * CHARACTER_WIDTH + 2 <= width);
  const fitsMargins = height >= 28 && cells.every(({ cell }) => (cell.margin ?? '').length * CHARACTER_WIDTH <= width);
  return [
    '<g shape-rendering="crispEdges">',
    ...cells.map(({ cell, up, across }) => {
      const tip = cells.length <= MAX_TOOLTIPS ? tooltip(grid, across, up) : '';
      return rect(PLOT.left + across * width, BOTTOM - (up + 1) * height, width, height, fillOf(cell), tip);
    }),
    '</g>',
    ...cells
      .filter(({ cell }) => fitsValues && cell.label)
      .map(({ cell, up, across }) => {
        const style = `text-anchor="middle" font-size="11" pointer-events="none"${cell.level > 0.45 ? ' fill="#fff"' : ''}`;
        const [x, y] = [PLOT.left + (across + 0.5) * width, BOTTOM - (up + 0.5) * height + 4];
        if (!cell.margin || !fitsMargins) return text(x, y, cell.label, style);
        return text(x, y - 6, cell.label, style) + text(x, y + 6, cell.margin, style);
      }),
    ...spaced(y, height, 18).map((up) => yLabel(BOTTOM - (up + 0.5) * height, String(y.values[up]))),
  ];
}

function chart(grid: SweepGrid): string[] {
  const [cells] = grid.cells;
  const width = PLOT.width / cells.length;
  const ends = cells.flatMap(({ measured }) => (measured ? [measured.low, measured.high] : [])).filter(Number.isFinite);
  const ticks = roundTicks(
    ends.reduce((a, b) => Math.min(a, b), grid.min),
    ends.reduce((a, b) => Math.max(a, b), grid.max),
  );
  const heightOf = (value: number): number =>
    round(BOTTOM - 12 - ((value - ticks[0]) / (ticks[ticks.length - 1] - ticks[0])) * (PLOT.height - 24));
  const dots = cells.flatMap(({ label, value, measured }, at) =>
    label
      ? [{ at, measured, x: round(PLOT.left + (at + 0.5) * width), y: heightOf(measured?.mean ?? (value as number)) }]
      : [],
  );
  const bars = dots.map(({ x, measured }) =>
    measured ? errorBar(x, Math.max(PLOT.top, heightOf(measured.high)), Math.min(BOTTOM, heightOf(measured.low))) : '',
  );
  const path = dots.map(({ at, x, y }, nth) => `${dots[nth - 1]?.at === at - 1 ? 'L' : 'M'}${x} ${y}`).join('');
  const radius = Math.max(1, Math.min(3.5, width / 3));
  return [
    '<g shape-rendering="crispEdges">',
    ...cells.flatMap((cell, at) =>
      cell.label
        ? []
        : [rect(PLOT.left + at * width, PLOT.top, width, PLOT.height, fillOf(cell), tooltip(grid, at, 0))],
    ),
    '</g>',
    ...ticks.flatMap((tick) => [
      `<path d="M${PLOT.left} ${heightOf(tick)}h${PLOT.width}" stroke="#000" stroke-opacity="0.1"/>`,
      yLabel(
        heightOf(tick),
        grid.objective === 'winChance' ? `${Number((tick * 100).toPrecision(12))}%` : String(tick),
      ),
    ]),
    `<path d="${path}" fill="none" stroke="${LINE}" ${grid.caveat ? 'stroke-dasharray="4 4"' : 'stroke-width="2"'}/>`,
    ...bars.filter(Boolean),
    ...dots.map(
      ({ at, x, y, measured }) =>
        `<circle cx="${x}" cy="${y}" r="${round(radius)}" ${measured ? `fill="#fff" stroke="${LINE}"` : `fill="${LINE}"`}>${tooltip(grid, at, 0)}</circle>`,
    ),
  ];
}

function errorBar(x: number, top: number, bottom: number): string {
  return `<path class="interval" d="M${round(x - 3)} ${top}h6m-3 0V${bottom}m-3 0h6" fill="none" stroke="${LINE}"/>`;
}

/** The first of 1, 2, 5, 10, 20… or of their fractions that is at least this large. */
function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => power * factor >= least) ?? 10);
}

/** Two or more round numbers that span a range. */
function roundTicks(min: number, max: number): number[] {
  const nice = roundStep((max - min || Math.abs(max) || 1) / 6);
  const step = Number.isInteger(min) && Number.isInteger(max) && max - min !== 1 ? Math.max(1, nice) : nice;
  const first = Math.floor(min / step);
  const length = Math.max(2, Math.ceil(max / step) - first + 1);
  return Array.from({ length }, (_, at) => Number(((first + at) * step).toPrecision(15)));
}

function edgePath({ cells }: SweepGrid): string {
  const width = PLOT.width / cells[0].length;
  const height = PLOT.height / cells.length;
  const pieces = cells.flatMap((line, up) =>
    line.map(({ edgeAfterX, edgeAfterY }, across) => {
      const corner = `M${round(PLOT.left + (across + 1) * width)} ${round(BOTTOM - (up + 1) * height)}`;
      return (edgeAfterX ? `${corner}v${round(height)}` : '') + (edgeAfterY ? `${corner}h${round(-width)}` : '');
    }),
  );
  return pieces.join('');
}

function xLabels(x: Axis): string[] {
  const width = PLOT.width / x.values.length;
  const longest = x.values.reduce((most: number, value) => Math.max(most, String(value).length), 0);
  return [
    ...spaced(x, width, longest * CHARACTER_WIDTH + 12).map((at) =>
      text(PLOT.left + (at + 0.5) * width, BOTTOM + 18, String(x.values[at]), 'text-anchor="middle"'),
    ),
    text(PLOT.left + PLOT.width / 2, BOTTOM + 44, x.key, 'text-anchor="middle" font-weight="600"'),
  ];
}

/** The places on an axis that get a label, so that labels of this size do not touch. Round values are preferred. */
function spaced({ values }: Axis, cellSize: number, labelSize: number): number[] {
  const every = roundStep(Math.ceil(labelSize / cellSize));
  const stride = Math.abs(Number(values[1]) - Number(values[0])) * every;
  const first = Math.max(
    0,
    values.slice(0, every).findIndex((value) => Number(value) % stride === 0),
  );
  return values.flatMap((_, at) => (at % every === first ? [at] : []));
}

function legend(grid: SweepGrid): string[] {
  const cells = grid.cells.flat();
  const parts: string[] = [];
  let top = PLOT.top;
  if (grid.y && cells.some(({ label }) => label)) {
    const shades = grid.max > grid.min ? 32 : 1;
    parts.push(text(LEGEND_LEFT, top + 10, grid.measure, 'font-weight="600"'), '<g shape-rendering="crispEdges">');
    const about = grid.caveat && '~';
    const height = shades > 1 ? 4 : 14;
    for (let shade = 0; shade < shades; shade++) {
      parts.push(rect(LEGEND_LEFT, top + 20 + shade * height, 14, height, heatFill((shades - 1 - shade) / 31)));
    }
    parts.push('</g>', text(LEGEND_LEFT + 22, top + 31, about + briefValue(grid.objective, grid.max)));
    top += 20 + shades * height;
    if (shades > 1) parts.push(text(LEGEND_LEFT + 22, top - 1, about + briefValue(grid.objective, grid.min)));
    top += 18;
  }
  if (!grid.y && cells.some(({ measured }) => measured)) {
    parts.push(errorBar(LEGEND_LEFT + 7, top, top + 14), text(LEGEND_LEFT + 22, top + 11, '95% interval'));
    top += 22;
  }
  for (const [kind, { fill, name }] of Object.entries(OTHER_KINDS)) {
    if (!cells.some((cell) => cell.kind === kind)) continue;
    parts.push(`<g stroke="#888">${rect(LEGEND_LEFT, top, 14, 14, fill)}</g>`, text(LEGEND_LEFT + 22, top + 11, name));
    top += 22;
  }
  if (cells.some(({ edgeAfterX, edgeAfterY }) => edgeAfterX || edgeAfterY)) {
    parts.push(
      `<path d="M${LEGEND_LEFT} ${top + 7}h14" ${EDGE}/>`,
      text(LEGEND_LEFT + 22, top + 11, 'edge of winnability'),
    );
  }
  return parts;
}

function tooltip({ x, y, cells, measure, objective }: SweepGrid, across: number, up: number): string {
  const { kind, value, measured } = cells[up][across];
  const place = `${x.key} ${x.values[across]}${y ? `, ${y.key} ${y.values[up]}` : ''}`;
  const known = `${measure} ${measured ? showMeasurement(objective, measured) : value}`;
  return `<title>${asText(`${place}: ${kind === 'winnable' || kind === 'measured' ? known : OTHER_KINDS[kind].name}`)}</title>`;
}

function fillOf({ kind, level }: SweepCell): string {
  return kind === 'winnable' || kind === 'measured' ? heatFill(level) : OTHER_KINDS[kind].fill;
}

function heatFill(level: number): string {
  return `rgb(${heatColour(level)})`;
}

function yLabel(y: number, label: string): string {
  return text(PLOT.left - 8, y + 4, label, 'text-anchor="end"');
}

function rect(x: number, y: number, width: number, height: number, fill: string, inside = ''): string {
  // Rounding the corners, and not the sizes, leaves no gap between neighbours.
  const size = `width="${round(round(x + width) - round(x))}" height="${round(round(y + height) - round(y))}"`;
  return `<rect x="${round(x)}" y="${round(y)}" ${size} fill="${fill}"${inside ? `>${inside}</rect>` : '/>'}`;
}

function text(x: number, y: number, content: string, attributes = ''): string {
  return `<text x="${round(x)}" y="${round(y)}"${attributes && ` ${attributes}`}>${asText(content)}</text>`;
}

function asText(content: string): string {
  return safeText(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function round(length: number): number {
  return Math.round(length * 100) / 100;
}
