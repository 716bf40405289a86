// What a tuning found, in words.

import { type StopReason, valueNames } from '@turnwise/core';
import { showNumber, showWorth, type VerdictOptions, whyStopped, withHintNote } from '@turnwise/core/internal';
import type { SweepRow } from '../sweep/row';
import type { Tuning } from '../tune/tune';
import { showPlayers, showRowValue } from './sweep-text';

/** Written `${grade}: ${headline}`, with the details on the lines below. */
export interface TuningText {
  readonly grade: 'Found' | 'Measured' | 'Not crossed' | 'Stopped';
  readonly headline: string;
  readonly details: readonly string[];
}

/** The options that raise each limit, the one on a game's turns, and that of a player's practice. */
type TuningControls = VerdictOptions['controls'] & { readonly turns?: string; readonly practice?: string };

export function tuningVerdictOf(tuning: Tuning, controls?: TuningControls): TuningText {
  const { status, key, objective, found, rows, outOfOrder, assumes } = tuning;
  const [first, second] = found;
  const players = rows.find((row) => row.measured)?.measured?.players;
  const value = players
    ? `the ${valueNames[objective]} of ${showPlayers(players)}`
    : `the best ${valueNames[objective]}`;
  const target = objective === 'winChance' ? `${showNumber(tuning.target * 100)}%` : showNumber(tuning.target);
  const place = ({ point }: SweepRow): string => `${key}=${point[key]}`;
  const worth = (row: SweepRow): string =>
    row.value !== null
      ? showWorth(row, row.value)
      : row.status === 'unsolvable'
        ? 'no certain win'
        : (showRowValue(row) ?? 'unknown');
  const line = (row: SweepRow): string => `At ${place(row)}: ${worth(row)}.`;

  const hasFailures = rows.some(({ measured }) => measured?.mean === null && measured.unfinished === 0);

  const headlines: Record<Tuning['status'], () => string> = {
    met: () =>
      `${value} is ${players || first.status === 'bracketed' ? 'about ' : ''}${target} ${second ? `from ${place(first)} to` : 'at'} ${place(second ?? first)}.`,
    crossed: () => `${value} crosses ${target} between ${place(first)} and ${place(second)}.`,
    'not-crossed': () =>
      `${value} misses ${target} at all ${rows.length} values tried from ${place(rows[0])} to ${place(rows[rows.length - 1])}.`,
    stopped: () =>
      `at ${place(first)}, ${whyUndecided(first, controls)} before it could tell on which side of ${target} the value lies.`,
  };
  const details = [
    ...(status === 'not-crossed'
      ? [`The nearest is ${place(first)}: ${worth(first)}.`]
      : status === 'met' && !players && first.status !== 'bracketed'
        ? []
        : found.map(line)),
    outOfOrder &&
      `The values are not in order: ${outOfOrder.map((row) => `${worth(row)} at ${place(row)}`).join(', but ')}. The target may be crossed elsewhere: sweep the range to see.`,
    hasFailures
      ? `Where some games fail, the ${valueNames[objective]} is that of the rest. Where most do, it counts as the worst.`
      : undefined,
    players && 'A range is a 95% interval. This measures one way to play, and proves nothing about the best.',
  ];
  return {
    grade: status === 'stopped' ? 'Stopped' : status === 'not-crossed' ? 'Not crossed' : players ? 'Measured' : 'Found',
    headline: withHintNote(headlines[status](), assumes),
    details: details.filter((detail) => detail !== undefined),
  };
}

function whyUndecided({ measured, reason }: SweepRow, controls: TuningControls = {}): string {
  if (measured?.unfinished) return `games were cut off${controls.turns ? ` (${controls.turns})` : ''}`;
  if (measured?.isImproving)
    return `the player was still learning when its practice ended${controls.practice ? ` (${controls.practice})` : ''},`;
  return reason ? whyStopped(reason as StopReason, controls) : 'it ran out of games';
}
