// A line of play as a table, turn by turn.

import { type GameSpec, type State, type Step, showValue } from '@turnwise/core';
import { showNumber, showPercent } from '@turnwise/core/internal';
import { showChanges, showPart } from './changes';
import { table } from './table';
import { colors, safeLines, safeText } from './text';

/** A column of the table: its cell for the start, and for each turn. */
export interface Column {
  readonly head: string;
  readonly right?: boolean;
  readonly start?: string;
  cell(step: Step, before: State, turn: number): string;
}

const MOST_FIELD_COLUMNS = 6;

/** The moves from `start` on, with what each changed. `extra` columns follow the move. */
export function showLine(spec: GameSpec, start: State, steps: readonly Step[], extra: readonly Column[] = []): string {
  const names = Object.keys(spec.state);
  const isFlat = names.length <= MOST_FIELD_COLUMNS && names.every((name) => typeof start[name] !== 'object');
  const picture = spec.render ? [pictureColumn(spec, start)] : [];
  const state = isFlat
    ? [...names.map((name) => fieldColumn(name, start)), ...picture]
    : [...picture, { head: 'Changes', cell: showChanges }];
  const columns: Column[] = [...moveColumns(spec, steps), ...extra, ...state];

  const head = columns.map((column) => column.head);
  const right = columns.flatMap((column, at) => (column.right ? [at] : []));
  const rows = steps.map((step, turn) => columns.map(({ cell }) => cell(step, steps[turn - 1]?.state ?? start, turn)));
  if (!isFlat && !spec.render) return `Start: ${showState(spec, start)}\n\n${table(head, rows, right)}`;
  return table(head, [columns.map((column) => column.start ?? ''), ...rows], right).trimEnd();
}

/** A state for people: the game's own picture of it, if it has one. */
export function showState(spec: GameSpec, state: State): string {
  return safeLines(spec.render ? String(spec.render(state)).trimEnd() : showValue(state));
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
  if (spec.objective === 'maxScore' && steps.some((step) => step.gain !== 0)) {
    columns.push({ head: 'Gain', right: true, cell: (step) => (step.gain === 0 ? '' : signed(step.gain)) });
  }
  if (spec.chance) columns.push({ head: 'Odds', right: true, cell: (step) => showPercent(step.probability) });
  return columns;
}

function pictureColumn(spec: GameSpec, start: State): Column {
  // A picture of several lines gets a blank one, to part it from the next.
  const draw = (state: State) => showState(spec, state).replace(/\n.*$/, '$&\n');
  return { head: 'State', start: draw(start), cell: (step) => draw(step.state) };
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

function signed(amount: number): string {
  return `${amount > 0 ? '+' : ''}${showNumber(amount)}`;
}
