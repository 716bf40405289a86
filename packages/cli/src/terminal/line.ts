// A line of play as a table, turn by turn.

import { type GameSpec, play, type State, type Step, showValue } from '@turnwise/core';
import { showNumber, showPercent } from '@turnwise/core/internal';
import { showPart } from '@turnwise/workbench/internal';
import { showChanges } from './changes';
import { TextTable } from './table';
import { colors, safeLines, safeText } from './text';

/** A column of the table: its cell for the start, and for each turn. */
export interface TurnColumn {
  readonly head: string;
  readonly right?: boolean;
  readonly start?: string;
  cell(step: Step, before: State, turn: number): string;
  /** The column is left out unless this holds of some step. */
  matters?(step: Step): boolean;
}

const MOST_FIELD_COLUMNS = 6;

/** The moves from `start` on, with what each changed. `extra` columns follow the move. */
export function showLine(
  spec: GameSpec,
  start: State,
  steps: Iterable<Step>,
  extra: readonly TurnColumn[] = [],
): string {
  const names = Object.keys(spec.state);
  const isFlat = names.length <= MOST_FIELD_COLUMNS && names.every((name) => typeof start[name] !== 'object');
  const picture = spec.render ? [pictureColumn(spec, start)] : [];
  const state = isFlat
    ? [...names.map((name) => fieldColumn(name, start)), ...picture]
    : [...picture, { head: 'Changes', cell: (step: Step, before: State) => showChanges(spec, before, step.state) }];
  const columns: TurnColumn[] = [...moveColumns(spec), ...extra, ...state];

  const hasStartRow = isFlat || spec.render;
  const rows = new TextTable();
  rows.addHead(columns.map((column) => column.head));
  if (hasStartRow) rows.add(columns.map((column) => column.start ?? ''));
  const idle = new Set(columns.filter((column) => column.matters));
  let [before, turn] = [start, 0];
  for (const step of steps) {
    rows.add(columns.map(({ cell }) => cell(step, before, turn)));
    for (const column of idle) if (column.matters?.(step)) idle.delete(column);
    before = step.state;
    turn++;
  }
  const where = (test: (column: TurnColumn) => unknown) => columns.flatMap((column, at) => (test(column) ? [at] : []));
  const text = rows.show(
    where((column) => column.right),
    where((column) => idle.has(column)),
  );
  return hasStartRow ? text.trimEnd() : `Start: ${showState(spec, start)}\n\n${text}`;
}

/** A state for people: the game's own picture of it, if it has one. */
export function showState(spec: GameSpec, state: State): string {
  return safeLines(spec.render ? String(spec.render(state)).trimEnd() : showValue(state));
}

function moveColumns(spec: GameSpec): TurnColumn[] {
  const game = play(spec);
  const columns: TurnColumn[] = [
    { head: 'Turn', right: true, cell: (_step, _before, turn) => String(turn + 1) },
    {
      head: 'Move',
      start: colors.dim('start'),
      cell: (step, before) => (game.isOpponentTurn(before) ? 'opponent: ' : '') + safeText(step.label),
    },
  ];
  if ((spec.objective ?? 'minCost') === 'minCost') {
    columns.push({
      head: 'Cost',
      right: true,
      cell: (step) => showNumber(step.cost),
      matters: (step) => step.cost !== 1,
    });
  }
  if (spec.objective === 'maxScore') {
    columns.push({
      head: 'Gain',
      right: true,
      cell: (step) => (step.gain === 0 ? '' : signed(step.gain)),
      matters: (step) => step.gain !== 0,
    });
  }
  if (spec.chance)
    columns.push({
      head: 'Odds',
      right: true,
      cell: (step) => showPercent(step.probability),
      matters: (step) => !Number.isNaN(step.probability),
    });
  return columns;
}

function pictureColumn(spec: GameSpec, start: State): TurnColumn {
  // A picture of several lines gets a blank one, to part it from the next.
  const draw = (state: State) => showState(spec, state).replace(/\n.*$/, '$&\n');
  return { head: 'State', start: draw(start), cell: (step) => draw(step.state) };
}

function fieldColumn(name: string, start: State): TurnColumn {
  const show = (value: unknown): string => safeText(showPart(value));
  return {
    head: safeText(name),
    start: show(start[name]),
    cell({ state }, before) {
      const [old, now] = [before[name], state[name]];
      if (old === now) return colors.dim(show(now));
      if (typeof old !== 'number' || typeof now !== 'number') return `${show(old)} → ${show(now)}`;
      return `${show(now)} ${colors.cyan(`(${signed(now - old)})`)}`;
    },
  };
}

function signed(amount: number): string {
  return `${amount > 0 ? '+' : ''}${showNumber(amount)}`;
}
