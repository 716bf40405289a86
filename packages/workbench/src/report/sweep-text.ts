// The rows of a sweep or a tuning in words.

import { type Objective, valueNames } from '@turnwise/core';
import { type Bracket, showBracket, showCount, showNumber, showWhole } from '@turnwise/core/internal';
import type { SweepMeasurement, SweepRow } from '../sweep/row';
import { showMeasurement, showSuccess } from './measured';

/** What is known of a row's value: a number if it is proven, a bracket, or "about" and an interval. Else undefined. */
export function showRowValue(row: SweepRow): string | undefined {
  const { value, measured, objective = 'minCost' } = row;
  if (value !== null) return showNumber(value);
  if (measured) return showMeasuredValue(objective, measured) + (measured.isImproving ? ', still learning' : '');
  return row.bestValue === undefined ? undefined : showBracket({ objective }, row as Bracket);
}

function showMeasuredValue(objective: Objective, measured: SweepMeasurement): string {
  const { mean, success, whenSuccessful, unfinished, runs, maxTurns } = measured;
  if (mean !== null && unfinished === 0) return showMeasurement(objective, whenSuccessful ?? success);
  const share = `${mean === null ? 'succeeds in ' : ''}${showSuccess(success, unfinished)}`;
  const amount = whenSuccessful
    ? `, with a ${valueNames[objective]} of ${showMeasurement(objective, whenSuccessful)}`
    : '';
  const cutOff = `; ${showWhole(unfinished)} of ${showCount(runs, 'game')} cut off after ${showCount(maxTurns, 'turn')}`;
  return share + amount + (unfinished > 0 ? cutOff : '');
}

/** As in "the learned player against itself". */
export function showPlayers({ player, opponent }: SweepMeasurement['players']): string {
  return opponent ? `${player} against ${opponent}` : player;
}

/** The sentence that goes with any list of measured values. */
export function measuredNote(players: SweepMeasurement['players']): string {
  return `These values are measured for ${showPlayers(players)}, with 95% intervals. None is proven.`;
}
