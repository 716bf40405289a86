import { bestPlayer, hasRounds, measuredVerdictOf, measureOf, PLAYER_NAMES, showTime } from '@turnwise/core/internal';
import { type GameSpec, type Hint, learn, type MixedStrategy, mcts, type Simulation, simulate } from 'turnwise';
import { count, percent } from '../ui/words';
import { exportsOf } from './evaluate-module';
import { specOf } from './game';
import { noted } from './grade';
import { onProgress, report } from './progress';
import type { Setup } from './protocol';

/** The learning curve has about so many points, each measured on so many games. */
const CURVE = { points: 12, runs: 200 };
const MOST_MOVES_SHOWN = 12;
const NAMES = { ...PLAYER_NAMES, own: 'your strategy' };

export type PlayerName = keyof typeof NAMES;

/** Who plays, and how often. */
export interface Lineup {
  readonly player: PlayerName;
  /** Ignored in a game that has no opponent. */
  readonly opponent: PlayerName;
  /** How many games a learner practises. By default, `learn` decides. */
  readonly practice: number | undefined;
  readonly runs: number;
  readonly seed: number;
}

/** How well a learner plays after so many games of practice. */
export interface Curve {
  readonly measure: string;
  readonly isChance: boolean;
  readonly points: readonly { games: number; mean: number; low: number; high: number }[];
}

/** Who can take part in a game. A learner and tree search cannot mix their moves. */
export function cast(setup: Setup): { hasOpponent: boolean; players: PlayerName[] } {
  const spec = specOf(setup);
  return {
    hasOpponent: Boolean(spec.isOpponentTurn) || hasRounds(spec),
    players: hasRounds(spec) ? ['best', 'random', 'own'] : ['learn', 'mcts', 'best', 'random', 'own'],
  };
}

export function measure(setup: Setup, lineup: Lineup) {
  const spec = specOf(setup);
  const { runs, seed } = lineup;
  const trials: [games: number, Simulation][] = [];
  let practised = 0;
  let assumes: readonly Hint[] = [];

  function prepare(name: PlayerName, rival: MixedStrategy | 'random' | undefined): MixedStrategy | 'random' {
    if (name === 'random') return name;
    if (name === 'mcts') return mcts(spec, { seed });
    if (name === 'own') return ownStrategy(setup.code);
    if (name === 'best') {
      const best = bestPlayer(spec, { hints: setup.hints, onProgress });
      assumes = best.assumes;
      return best.player;
    }
    const learned = learn(spec, {
      games: lineup.practice,
      seed,
      onProgress({ games, done, player }) {
        const text = `Learning: ${percent(done, 0)}, ${count(games, 'game')}`;
        if (lineup.player !== 'learn' || done < trials.length / CURVE.points) return report(text);
        const options = { opponent: rival, runs: Math.min(runs, CURVE.runs), seed, onProgress: () => report(text) };
        trials.push([games, simulate(spec, player, options)]);
        report(text, curveOf(spec, trials));
      },
    });
    practised = learned.games;
    return learned;
  }

  const rival = cast(setup).hasOpponent && lineup.opponent !== lineup.player ? lineup.opponent : undefined;
  const opponent = rival && prepare(rival, undefined);
  const simulation = simulate(spec, prepare(lineup.player, opponent), {
    opponent,
    runs,
    seed,
    onProgress: ({ games, ms }) => report(`Playing: ${showTime(ms)}, ${count(games, 'game')}`),
  });
  const { grade, headline, details } = measuredVerdictOf(simulation, {
    player: NAMES[lineup.player],
    opponent: rival && NAMES[rival],
  });
  return {
    headline: noted(`${grade}: ${headline}`, assumes),
    details,
    curve: lineup.player === 'learn' ? curveOf(spec, [...trials, [practised, simulation]]) : undefined,
    endings: Object.entries(simulation.endings).flatMap(([name, games]) =>
      games > 0 ? { name: name === 'unfinished' ? 'cut off' : name, amount: games / simulation.runs } : [],
    ),
    lengths: simulation.turns.counts.map((games) => games / simulation.runs),
    moves: simulation.moves.slice(0, MOST_MOVES_SHOWN).map(({ label, side, uses }) => ({
      name: side === 'opponent' ? `opponent: ${label}` : label,
      amount: uses / simulation.runs,
    })),
  };
}

function ownStrategy(code: string): MixedStrategy {
  const { strategy } = exportsOf(code);
  if (typeof strategy === 'function') return strategy as MixedStrategy;
  throw new Error("The code has no strategy. Add one, such as: export const strategy = (s) => 'attack';");
}

/** A player that still loses some games has no mean cost or score, so its curve shows how often it does not lose. */
function curveOf(spec: GameSpec, trials: readonly [games: number, Simulation][]): Curve {
  const hasMean = trials[trials.length - 1][1].mean !== null;
  const points = trials.flatMap(([games, simulation]) => {
    const { mean = null, low, high } = (hasMean ? simulation : simulation.success) ?? {};
    return mean === null ? [] : { games, mean, low: low ?? mean, high: high ?? mean };
  });
  const share = spec.objective === 'maxScore' ? 'games not lost' : 'games won';
  return { measure: hasMean ? measureOf(spec) : share, isChance: !hasMean || spec.objective === 'winChance', points };
}
