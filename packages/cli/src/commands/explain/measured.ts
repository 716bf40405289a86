// `explain --simulate`.
import type { GameSpec, Step } from '@turnwise/core';
import { showTime, whyStopped } from '@turnwise/core/internal';
import type { MeasuredExplanation, MeasuredTurn } from '@turnwise/workbench';
import { ADVICE_LEGEND, adviceLines, openingText, removalsText, type TableText } from '@turnwise/workbench/internal';
import { showLine } from '../../terminal/line';
import { table } from '../../terminal/table';
import { colors, safeLines, safeText } from '../../terminal/text';
import { CONTROLS, showMeasured, showStopped } from '../../terminal/verdict';
import { showMoves, showTracked } from '../simulate/text';

const MOST_TURNS = 60;
const MOST_MOVES = 5;
const ENDS = { won: 'This game is won.', lost: 'This game is lost.', ended: 'The game ends there.' };

/** What a designer asked comes first, and the long game last. */
export function showMeasuredExplanation(spec: GameSpec, explanation: MeasuredExplanation): string {
  const { reason, simulation, line, opening, without, unmeasured, ms } = explanation;
  if (!simulation)
    return `${showStopped(reason ?? 'aborted')}\nNothing was measured. Fewer --runs, --games or --effort take less time.`;
  const removals = removalsText(explanation, simulation);
  return [
    showMeasured(simulation, { player: 'the bot' }),
    reason &&
      `The parts that were cut short are left out: ${whyStopped(reason, CONTROLS).replace('search', 'analysis')}.`,
    opening && showTable(openingText(opening, simulation.objective)),
    without.length > 0 && showTable(removals, true),
    unmeasured.length > 0 && 'To choose what is taken away, add --move NAME for each.',
    showTracked(simulation),
    showMoves(simulation),
    line?.length && showTypicalGame(spec, line),
    colors.dim(`seed ${simulation.seed}: ${showTime(ms)}`),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function showTable({ title, head, rows, notes }: TableText, endsInWords = false): string {
  const numbers = [...head.keys()].slice(1, endsInWords ? -1 : undefined);
  const body = table(
    head.map(safeText),
    rows.map((row) => row.map(safeText)),
    numbers,
  );
  return [safeLines(title), body, notes.map(safeText).join('\n')].filter(Boolean).join('\n\n');
}

function showTypicalGame(spec: GameSpec, line: readonly MeasuredTurn[]): string {
  const steps = line
    .slice(0, MOST_TURNS)
    .map(({ played, outcome }) => ({ ...played, ...outcome, probability: Number.NaN, changes: [] }) as Step);
  const cell = (_step: unknown, _before: unknown, turn: number): string => {
    const lines = adviceLines(spec, line[turn]).map(safeText);
    return [
      ...lines.slice(0, MOST_MOVES),
      ...(lines.length > MOST_MOVES ? [colors.dim(`${lines.length - MOST_MOVES} more`)] : []),
    ].join('\n');
  };
  const { ending } = steps[steps.length - 1];
  const body = showLine(spec, line[0].state, steps, [{ head: 'Values', cell }]);
  return `A typical game.\n${ADVICE_LEGEND}\n\n${body}\n${ending ? ENDS[ending] : 'The game is shown only this far.'}`;
}
