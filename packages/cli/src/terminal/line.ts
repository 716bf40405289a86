// A line of play as a table, turn by turn.
import { type Change, type GameSpec, type State, type Step, showPath, showValue } from '@turnwise/core';
import { table } from './table';
import { colors, safeLines, safeText, showNumber, showPercent } from './text';

/** A column of the table: its cell for the start, and for each turn. */
export interface Column {
  readonly head: string;
  readonly right?: boolean;
  readonly start?: string;
  cell(step: Step, before: State, turn: number): string;
}

const MOST_FIELD_COLUMNS = 6;
const CHANGES_WIDTH = 48;

/** The moves from `start` on, with what each changed. `extra` columns follow the move. */
export function showLine(spec: GameSpec, start: State, steps: readonly Step[], extra: readonly Column[] = []): string {
  const columns = [...moveColumns(spec, steps), ...extra, ...stateColumns(spec, start)];
  const rows = steps.map((step, turn) =>
    columns.map((column) => column.cell(step, steps[turn - 1]?.state ?? start, turn)),
  );
  return table(
    columns.map((column) => column.head),
    [columns.map((column) => column.start ?? ''), ...rows],
    columns.flatMap((column, at) => (column.right ? [at] : [])),
  );
}

/** A state for people: the game's own picture of it, if it has one. */
export function showState(spec: GameSpec, state: State): string {
  return safeLines(spec.render ? String(spec.render(state)).trimEnd() : showValue(state));
}

/** One change, as in `hp 30 → 26`. */
export function showChange({ op, path, before, value }: Change): string {
  const what =
    op === 'replace' ? `${showPart(before)} → ${showPart(value)}` : op === 'add' ? `+ ${showPart(value)}` : 'removed';
  return `${safeText(showPath(path))} ${what}`;
}

function moveColumns(spec: GameSpec, steps: readonly Step[]): Column[] {
  const columns: Column[] = [
    { head: 'Turn', right: true, cell: (_step, _before, turn) => String(turn + 1) },
    {
      head: 'Move',
      start: colors.dim('start'),
      cell: (step, before) => (spec.isOpponentTurn?.(before) ? 'opponent: ' : '') + safeText(step.label),
    },
  ];
  if ((spec.objective ?? 'minCost') === 'minCost' && steps.some((step) => step.cost !== 1)) {
    columns.push({ head: 'Cost', right: true, cell: (step) => showNumber(step.cost) });
  }
  if (spec.objective === 'maxScore') {
    columns.push({ head: 'Gain', right: true, cell: (step) => (step.gain === 0 ? '' : signed(step.gain)) });
  }
  if (spec.chance) columns.push({ head: 'Odds', right: true, cell: (step) => showPercent(step.probability) });
  return columns;
}

function stateColumns(spec: GameSpec, start: State): Column[] {
  const names = Object.keys(spec.state);
  const isFlat = names.length <= MOST_FIELD_COLUMNS && names.every((name) => typeof start[name] !== 'object');
  const picture: Column[] = spec.render
    ? [{ head: 'State', start: showState(spec, start), cell: (step) => showPicture(spec, step.state) }]
    : [];
  if (picture[0]?.start?.includes('\n')) picture[0] = { ...picture[0], start: `${picture[0].start}\n` };
  if (isFlat) return [...names.map((name) => fieldColumn(name, start)), ...picture];
  const whole = spec.render ? '' : wrap(names.map((name) => `${safeText(name)} ${showPart(start[name])}`));
  return [...picture, { head: 'Changes', start: whole, cell: (step) => wrap(step.changes.map(showChange)) }];
}

/** A picture of several lines gets a blank one, to part it from the next. */
function showPicture(spec: GameSpec, state: State): string {
  const picture = showState(spec, state);
  return picture.includes('\n') ? `${picture}\n` : picture;
}

function fieldColumn(name: string, start: State): Column {
  return {
    head: safeText(name),
    start: showPart(start[name]),
    cell({ state }, before) {
      const [old, now] = [before[name], state[name]];
      if (old === now) return colors.dim(showPart(now));
      if (typeof old !== 'number' || typeof now !== 'number') return `${showPart(old)} → ${showPart(now)}`;
      return `${showPart(now)} ${colors.cyan(`(${signed(now - old)})`)}`;
    },
  };
}

function showPart(value: unknown): string {
  return safeText(typeof value === 'string' && value.trim() ? value : showValue(value));
}

function signed(amount: number): string {
  return `${amount > 0 ? '+' : ''}${showNumber(amount)}`;
}

/** Joins phrases with commas, and breaks lines only between them. */
function wrap(phrases: readonly string[]): string {
  const lines: string[] = [];
  for (const phrase of phrases) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + phrase.length < CHANGES_WIDTH) lines[lines.length - 1] += `, ${phrase}`;
    else lines.push(phrase);
  }
  return lines.join(',\n');
}
