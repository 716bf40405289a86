// A measured value in words. It is always "about", comes with its interval, and belongs to a named player.

import { type Objective, showValue, valueNames } from '@turnwise/core';
import { showCount, showNumber, showWhole, type VerdictOptions, whyStopped } from '@turnwise/core/internal';
import type { Measurement, Simulation } from '@turnwise/players';

/** The built-in players. */
export const PLAYER_NAMES = {
  bot: 'the bot',
  learn: 'the learned player',
  mcts: 'tree search',
  random: 'random play',
  best: 'best play',
};

/** Who played, as in "the learned player". */
export interface PlayerNames {
  readonly player: string;
  readonly opponent?: string;
}

/** Written `${grade}: ${headline}`, with the details on the lines below. */
export interface MeasuredText {
  readonly grade: 'Measured' | 'Stopped';
  readonly headline: string;
  readonly details: readonly string[];
}

const STILL_LEARNING =
  'A player was still learning when its practice ended, so more games of practice may change this.';

const MOST_DECIMALS = 12;

/** The three numbers, to the digit that the interval's width makes worth reading. The ends are rounded outwards. */
export function roundMeasurement(
  objective: Objective,
  { mean, low, high }: Measurement,
): Record<keyof Measurement, string> {
  const [scale, unit] = objective === 'winChance' ? [100, '%'] : [1, ''];
  const width = (high - low) * scale;
  if (!(width > 0 && width < Infinity)) {
    const plain = (value: number): string => showNumber(value * scale, 6) + unit;
    return { mean: plain(mean), low: plain(low), high: plain(high) };
  }
  const decimals = Math.max(0, Math.min(MOST_DECIMALS, Math.ceil(Math.log10(5 / width))));
  const show = (value: number, round: (digits: number) => number): string =>
    (round(Number((value * scale * 10 ** decimals).toPrecision(15))) / 10 ** decimals + 0).toFixed(decimals) + unit;
  return { mean: show(mean, Math.round), low: show(low, Math.floor), high: show(high, Math.ceil) };
}

/** As in "about 74.3% (73.4% to 75.2%)". */
export function showMeasurement(objective: Objective, measurement: Measurement): string {
  const { mean, low, high } = roundMeasurement(objective, measurement);
  const width = measurement.high - measurement.low;
  return width > 0 && width < Infinity ? `about ${mean} (${low} to ${high})` : `about ${mean}`;
}

/** The share of games that end well. Once a game is cut off it has no middle, as in "between 3% and 100%". */
export function showSuccess(success: Measurement, unfinished: number): string {
  if (unfinished === 0) return showMeasurement('winChance', success);
  const { low, high } = roundMeasurement('winChance', success);
  return `between ${low} and ${high}`;
}

export function measuredVerdictOf(
  simulation: Simulation,
  names: PlayerNames,
  controls?: VerdictOptions['controls'],
): MeasuredText {
  const { reason, runs } = simulation;
  const stop = reason && whyStopped(reason, controls).replace('search', 'simulation');
  if (runs === 0) return { grade: 'Stopped', headline: `${stop} before one game was over.`, details: [] };
  const against = simulation.opponent ? `against ${names.opponent ?? otherSide(simulation)}, ` : '';
  const details = [
    showBasis(simulation),
    showCutOff(simulation),
    simulation.isImproving && STILL_LEARNING,
    showNeverOffered(simulation),
    stop && `It played no more, because ${stop}.`,
  ];
  return {
    grade: 'Measured',
    headline: `${against}${names.player} ${simulation.hadLuck ? showEarnings(simulation) : showOneGame(simulation)}.`,
    details: details.filter((line): line is string => Boolean(line)),
  };
}

function otherSide({ opponent }: Simulation): string {
  return opponent === 'strategy' ? 'itself' : opponent === 'random' ? 'random play' : 'a strategy';
}

function showEarnings({ objective, mean, success, whenSuccessful, endings }: Simulation): string {
  const verb = objective === 'maxScore' ? 'avoids defeat in' : 'wins';
  const share = `${verb} ${showSuccess(success as Measurement, endings.unfinished)} of games`;
  if (!whenSuccessful) return share;
  const amount = `a mean ${valueNames[objective]} of ${showMeasurement(objective, whenSuccessful)}`;
  if (mean === null) return `${share}, and those${endings.unfinished > 0 ? ' that finished' : ''} have ${amount}`;
  return objective === 'maxScore' ? `earns ${amount}` : `won every game, at ${amount}`;
}

function showOneGame({ objective, mean, endings }: Simulation): string {
  if (objective === 'maxScore' && mean !== null) return `scores ${showNumber(mean)}`;
  if (endings.won > 0) return objective === 'minCost' ? `wins at a cost of ${showNumber(mean as number)}` : 'wins';
  return endings.lost > 0 ? 'loses' : endings.ended > 0 ? 'does not win' : 'does not finish';
}

function showBasis({ hadLuck, runs, whenSuccessful }: Simulation): string {
  const caveat = 'This measures one way to play, and proves nothing about the best.';
  if (!hadLuck) return `No luck took part, so every game goes the same way. ${caveat}`;
  const count = showCount(runs, 'game');
  if (!whenSuccessful || whenSuccessful.low < whenSuccessful.high)
    return `A range is a 95% interval, from ${count}. ${caveat}`;
  return `No result differed in ${count}, but a rare one may have been missed. ${caveat}`;
}

function showNeverOffered({ neverOffered }: Simulation): string {
  if (!neverOffered) return '';
  return `No move named ${neverOffered.map(showValue).join(' or ')} was ever on offer, so that ban changed nothing. Check its spelling.`;
}

function showCutOff({ endings: { unfinished }, maxTurns, runs }: Simulation): string {
  if (unfinished === 0) return '';
  const which =
    unfinished === runs
      ? 'Every game was'
      : `${showWhole(unfinished)} of the games ${unfinished === 1 ? 'was' : 'were'}`;
  return `${which} cut off after ${showCount(maxTurns, 'turn')}, with no result.`;
}
