import { hasRounds, showProgress, showTime } from '@turnwise/core/internal';
import { bestPlayer, PLAYER_NAMES } from '@turnwise/workbench/internal';
import { bot, type GameSpec, type Hint, learn, type MixedStrategy, mcts, type Simulation, simulate } from 'turnwise';
import { count, percent } from '../ui/words';
import { exportsOf } from './evaluate-module';
import type { Setup } from './protocol';

const NAMES = { ...PLAYER_NAMES, own: 'your strategy' };
/** A learner is tried about so many times as it practises, each time on so many games. */
const TRIALS = { count: 12, runs: 200 };

export type PlayerName = keyof typeof NAMES;
type Player = MixedStrategy | 'random';

/** Who plays, and how often. */
export interface Lineup {
  readonly player: PlayerName;
  /** Ignored in a game that has no opponent. */
  readonly opponent: PlayerName;
  /** How many games a bot or a learner practises. By default it decides. */
  readonly practice: number | undefined;
  /** By default, as many as suit the players. */
  readonly runs: number | undefined;
  readonly seed: number;
}

/** How a learner did after so many games of practice. */
export type Trial = readonly [games: number, Simulation];

export interface Listener {
  onStatus(text: string): void;
  /** If it is given, a learning player is tried as it practises, and at the end. */
  onTrial?(trial: Trial): void;
}

/** Who can take part in a game. A learner cannot mix its moves, nor keep to a view. */
export function castOf(spec: GameSpec): { hasOpponent: boolean; players: PlayerName[] } {
  return {
    hasOpponent: Boolean(spec.isOpponentTurn) || hasRounds(spec),
    players: [
      'bot',
      ...(spec.view ? [] : hasRounds(spec) ? (['mcts'] as const) : (['learn', 'mcts'] as const)),
      'best',
      'random',
      'own',
    ],
  };
}

/** Learns or solves, as the lineup needs, and then plays the games. */
export function playOut(spec: GameSpec, setup: Setup, lineup: Lineup, { onStatus, onTrial }: Listener) {
  const { runs, seed } = lineup;
  const tryOut = lineup.player === 'learn' ? onTrial : undefined;
  let [practised, trials] = [0, 0];
  let assumes: readonly Hint[] = [];

  function prepare(name: PlayerName, opponent?: Player): Player {
    if (name === 'random') return name;
    if (name === 'mcts') return mcts(spec, { seed });
    if (name === 'own') return ownStrategy(setup.code);
    if (name === 'best') {
      const best = bestPlayer(spec, { hints: setup.hints, onProgress: (now) => onStatus(showProgress(now, spec)) });
      assumes = best.assumes;
      return best.player;
    }
    if (name === 'bot') {
      const onProgress = ({ games }: { games: number }) => onStatus(`Practising: ${count(games, 'game')}`);
      return bot(spec, { games: lineup.practice, seed, onProgress });
    }
    const learned = learn(spec, {
      games: lineup.practice,
      seed,
      onProgress({ games, done, player }) {
        const onProgress = () => onStatus(`Learning: ${percent(done, 0)}, ${count(games, 'game')}`);
        onProgress();
        if (!tryOut || done < trials / TRIALS.count) return;
        trials++;
        tryOut([
          games,
          simulate(spec, player, { opponent, runs: Math.min(runs ?? Infinity, TRIALS.runs), seed, onProgress }),
        ]);
      },
    });
    practised = learned.games;
    return learned;
  }

  const rival = castOf(spec).hasOpponent && lineup.opponent !== lineup.player ? lineup.opponent : undefined;
  const opponent = rival && prepare(rival);
  const simulation = simulate(spec, prepare(lineup.player, opponent), {
    opponent,
    runs,
    seed,
    onProgress: ({ games, ms }) => onStatus(`Playing: ${showTime(ms)}, ${count(games, 'game')}`),
  });
  tryOut?.([practised, simulation]);
  return { ...simulation, assumes, players: { player: NAMES[lineup.player], opponent: rival && NAMES[rival] } };
}

function ownStrategy(code: string): MixedStrategy {
  const { strategy } = exportsOf(code);
  if (typeof strategy === 'function') return strategy as MixedStrategy;
  throw new Error("The code has no strategy. Add one, such as: export const strategy = (s) => 'attack';");
}
