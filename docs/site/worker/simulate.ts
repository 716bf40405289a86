import { measureOf } from '@turnwise/core/internal';
import { measuredVerdictOf } from '@turnwise/workbench/internal';
import type { GameSpec } from 'turnwise';
import { specOf } from './game';
import { noted } from './grade';
import { type Lineup, playOut, type Trial } from './players';
import { report } from './progress';
import type { Setup } from './protocol';

const MOST_MOVES_SHOWN = 12;

/** How well a learner plays after so many games of practice. */
export interface Curve {
  readonly measure: string;
  readonly isChance: boolean;
  readonly points: readonly { games: number; mean: number; low: number; high: number }[];
}

/** Measures a player. A learner's curve goes to the page as news, point by point. */
export function measure(setup: Setup, lineup: Lineup) {
  const spec = specOf(setup);
  const trials: Trial[] = [];
  const found = playOut(spec, setup, lineup, {
    onStatus: report,
    onTrial(trial) {
      trials.push(trial);
      report('Learning', curveOf(spec, trials));
    },
  });
  const { headline, details } = measuredVerdictOf(found, found.players);
  return {
    headline: noted(headline[0].toUpperCase() + headline.slice(1), found.assumes),
    details,
    endings: Object.entries(found.endings).flatMap(([name, games]) =>
      games > 0 ? { name: name === 'unfinished' ? 'cut off' : name, amount: games / found.runs } : [],
    ),
    lengths: found.turns.counts.map((games) => games / found.runs),
    moves: found.moves.slice(0, MOST_MOVES_SHOWN).map(({ label, side, uses }) => ({
      name: side === 'opponent' ? `opponent: ${label}` : label,
      amount: uses / found.runs,
    })),
  };
}

/** A player that still loses some games has no mean cost or score, so its curve shows how often it does not lose. */
function curveOf(spec: GameSpec, trials: readonly Trial[]): Curve {
  const hasMean = trials[trials.length - 1][1].mean !== null;
  const points = trials.flatMap(([games, simulation]) => {
    const { mean = null, low, high } = (hasMean ? simulation : simulation.success) ?? {};
    return mean === null ? [] : { games, mean, low: low ?? mean, high: high ?? mean };
  });
  const share = spec.objective === 'maxScore' ? 'games not lost' : 'games won';
  return { measure: hasMean ? measureOf(spec) : share, isChance: !hasMean || spec.objective === 'winChance', points };
}
