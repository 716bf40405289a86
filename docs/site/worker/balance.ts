import { showTime } from '@turnwise/core/internal';
import {
  ADVICE_LEGEND,
  adviceLines,
  CHOICE_CAVEAT,
  choiceRowsOf,
  measuredVerdictOf,
  openingText,
  removalsText,
  showMeasurement,
  type TableText,
} from '@turnwise/workbench/internal';
import { explain, type GameSpec, type MeasuredTurn, type Simulation } from 'turnwise';
import { specOf } from './game';
import { report } from './progress';
import type { Setup } from './protocol';

const MOST_ROWS = 100;

/** What a designer asks. Each list is names with commas between them. */
export interface Questions {
  readonly track: string;
  readonly without: string;
  readonly moves: string;
  readonly runs: number;
  /** Whether bots practise only a little. */
  readonly isQuick: boolean;
}

const QUICK_PRACTICE = 1000;

export function balance(setup: Setup, { runs, isQuick, ...lists }: Questions) {
  const spec = specOf(setup);
  const [track, without, moves] = [lists.track, lists.without, lists.moves].map((text) =>
    text.match(/[^,\s][^,]*/g)?.map((name) => name.trim()),
  );
  const onProgress = ({ task, ms }: { task: string; ms: number }) => report(`${task}: ${showTime(ms)}`);
  const games = isQuick ? QUICK_PRACTICE : undefined;
  const found = explain(spec, { simulate: true, track, without, moves, runs, games, onProgress });
  const { simulation, opening, line } = found;
  if (!simulation) throw new Error('The games met a limit before any was measured.');
  const { headline, details } = measuredVerdictOf(simulation, { player: 'the bot' });
  const tables = [
    opening && openingText(opening, simulation.objective),
    found.without.length > 0 && removalsText(found, simulation),
    choicesText(simulation),
    line && lineText(spec, line),
  ];
  return {
    headline: headline[0].toUpperCase() + headline.slice(1),
    details,
    charts: Object.entries(simulation.tracked ?? {}).flatMap(([name, { byEnding }]) =>
      Object.entries(byEnding).map(([ending, some]) => ({
        title: `${name} in games ${ending}: ${showMeasurement('maxScore', some)}`,
        bars: some.counts
          .slice(0, MOST_ROWS)
          .map(({ value, games }) => ({ name: String(value), amount: games / some.games })),
      })),
    ),
    tables: tables.filter((table) => typeof table === 'object'),
  };
}

function choicesText(simulation: Simulation): TableText {
  const { measure, rows } = choiceRowsOf(simulation);
  return {
    title: 'What the bot chooses.',
    head: ['Move', 'Uses per game', 'Taken when offered', `${measure} if taken`, 'If passed over'],
    rows: rows
      .slice(0, MOST_ROWS)
      .map((row) => [
        `${row.side === 'opponent' ? 'opponent: ' : ''}${row.label}`,
        row.uses,
        row.taken,
        row.ifTaken,
        row.ifPassed,
      ]),
    notes: [CHOICE_CAVEAT],
  };
}

function lineText(spec: GameSpec, line: readonly MeasuredTurn[]): TableText {
  return {
    title: 'A typical game.',
    head: ['Move', 'Values'],
    rows: line
      .slice(0, MOST_ROWS)
      .map((turn, at) => [
        `${at + 1}. ${turn.opponent ? 'opponent: ' : ''}${turn.played.label}`,
        adviceLines(spec, turn).join('; '),
      ]),
    notes: [ADVICE_LEGEND],
  };
}
