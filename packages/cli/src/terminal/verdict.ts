// Core's verdicts, with colours and the command's own options in them.
import type { GameSpec, Hint, Result, State, Stats, StopReason } from '@turnwise/core';
import { showStats, verdictOf, whyStopped, withHintNote } from '@turnwise/core/internal';
import type { Simulation } from '@turnwise/players';
import type { Tuning } from '@turnwise/workbench';
import { measuredVerdictOf, type PlayerNames, tuningVerdictOf } from '@turnwise/workbench/internal';
import { colors, safeText } from './text';

export const CONTROLS = {
  states: '--max-states',
  memory: '--max-memory',
  time: '--time-limit',
  incomplete: '--engine',
};
const TONES = {
  Solved: colors.green,
  Bracketed: colors.cyan,
  Measured: colors.cyan,
  Unsolvable: colors.red,
  Stopped: colors.yellow,
  Found: colors.green,
  'Not crossed': colors.red,
};

/** Why a search stopped, with the option that governs it. */
export function showCause(reason: StopReason, spec?: GameSpec): string {
  return whyStopped(reason, CONTROLS, spec);
}

export function showStopped(reason: StopReason, assumes?: readonly Hint[], spec?: GameSpec): string {
  return `${showGrade('Stopped')} ${withHintNote(`${showCause(reason, spec)}.`, assumes)}`;
}

/** What a search proved, in a sentence or a few. */
export function showVerdict(spec: GameSpec, result: Result, from?: State): string {
  const { grade, headline, details } = verdictOf(spec, result, { from, controls: CONTROLS });
  return [`${showGrade(grade)} ${safeText(headline)}`, ...details.map(safeText)].join('\n');
}

/** What a simulation measured, and of whom. */
export function showMeasured(simulation: Simulation, names: PlayerNames): string {
  const { grade, headline, details } = measuredVerdictOf(simulation, names, CONTROLS);
  return [`${showGrade(grade)} ${safeText(headline)}`, ...details.map(safeText)].join('\n');
}

/** Where a tuning found its target, or that it did not. */
export function showTuned(tuning: Tuning): string {
  const { grade, headline, details } = tuningVerdictOf(tuning, {
    ...CONTROLS,
    turns: '--max-turns',
    practice: '--games',
  });
  return [`${showGrade(grade)} ${safeText(headline)}`, ...details.map(safeText)].join('\n');
}

/** What a search cost, as the last line of an answer. */
export function showFooter(stats: Stats): string {
  return colors.dim(safeText(showStats(stats)));
}

function showGrade(grade: keyof typeof TONES): string {
  return TONES[grade](colors.bold(`${grade}:`));
}
