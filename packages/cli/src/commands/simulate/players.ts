// From the words of --strategy and --opponent to players, and from players to a measurement.
import type { AnalysisOptions, GameSpec, Hint, Progress } from '@turnwise/core';
import { hasRounds, POOL, showCount, showProgress, showTime } from '@turnwise/core/internal';
import {
  type BotOptions,
  learn,
  type MixedStrategy,
  mcts,
  type SamplingProgress,
  type SimulateOptions,
  type Simulation,
  simulate,
} from '@turnwise/players';
import { botWithin, type LearnedModel, modelOf } from '@turnwise/players/internal';
import { bestPlayer, PLAYER_NAMES, type PlayerNames } from '@turnwise/workbench/internal';
import type { OptionValues } from '../../command-line/command';
import type { playerOptions } from '../../command-line/shared-options';
import { UsageError } from '../../errors';
import { loadStrategy, type StrategyFile } from '../../load/strategy';
import { CONTROLS } from '../../terminal/verdict';
import { madeFrom } from '../../threads/players';

export type PlayerOptions = OptionValues<typeof playerOptions>;

/** Tree search thinks for a thousand games before each move. */
const RUNS_OF_TREE_SEARCH = 200;
/** The share of a time limit that goes on learning or solving. The rest is for the games. */
const PREPARING = 0.75;

/** The built-in players that take each option. */
const TAKERS = { games: ['bot', 'learn'], effort: ['bot'], simulations: ['mcts'] } as const;

/** A built-in player's name, or a file. */
type PlayerChoice = keyof typeof PLAYER_NAMES | (StrategyFile & { readonly file: string });

/** Who is to play, whatever the game's parameters are. Without an opponent, the player takes both sides. */
export interface Lineup {
  readonly player: PlayerChoice;
  readonly opponent: PlayerChoice | undefined;
  readonly names: PlayerNames;
  readonly options: PlayerOptions;
  /** Is given the player as soon as that is ready. */
  readonly keep?: (player: MixedStrategy) => void;
}

/** Players that are ready for one game. */
interface Players {
  readonly player: MixedStrategy | 'random';
  readonly opponent: MixedStrategy | 'random' | undefined;
  /** Where a player was learned: how many games it practised. */
  readonly practised?: number;
  /** The hints on which "best" rests. */
  readonly assumes: readonly Hint[];
}

/** Takes a line that says how the work is going. */
export type Status = (line: string) => void;

export async function loadLineup(options: PlayerOptions): Promise<Lineup> {
  const { strategy = 'bot' } = options;
  const load = async (word: string): Promise<PlayerChoice> =>
    isBuiltIn(word) ? word : { file: word, ...(await loadStrategy(word, Object.keys(PLAYER_NAMES))) };
  const nameOf = (word: string) => (isBuiltIn(word) ? PLAYER_NAMES[word] : `the strategy in ${word}`);
  const rival = options.opponent === strategy ? undefined : options.opponent;
  const [player, opponent] = [await load(strategy), rival === undefined ? undefined : await load(rival)];
  for (const [option, takers] of Object.entries<readonly string[]>(TAKERS)) {
    const takes = (side?: PlayerChoice) =>
      typeof side === 'object' ? side.takes.includes(option) : takers.includes(side ?? '');
    if (options[option as keyof typeof TAKERS] === undefined || takes(player) || takes(opponent)) continue;
    throw new UsageError(
      `--${option} is for the player ${takers.join(' or ')}, which is not playing. Add --strategy ${takers[0]}.`,
    );
  }
  return { player, opponent, names: { player: nameOf(strategy), opponent: rival && nameOf(rival) }, options };
}

function isBuiltIn(word: string): word is keyof typeof PLAYER_NAMES {
  return Object.hasOwn(PLAYER_NAMES, word);
}

/** Learns or solves, as the lineup needs. */
function preparePlayers(spec: GameSpec, lineup: Lineup, asked: AnalysisOptions, status?: Status): Players {
  const hasOpponent = spec.isOpponentTurn || hasRounds(spec);
  if (lineup.opponent && !hasOpponent) throw new UsageError('This game has no opponent. Drop --opponent.');
  const { seed, maxTurns, games, effort, simulations } = lineup.options;
  const { from, maxStates, maxMemory, signal } = asked;
  const shared = { seed, maxTurns, from, maxStates, maxMemory };
  const shares = [lineup.player, lineup.opponent].filter(
    (side) => side === 'bot' || side === 'learn' || side === 'best',
  ).length;
  const timeLimit = asked.timeLimit && (asked.timeLimit * PREPARING) / shares;
  let facts: Omit<Players, 'player' | 'opponent'> = { assumes: [] };

  const prepare = (side: PlayerChoice): Players['player'] => {
    if (side === 'mcts') {
      const thinking = { ...shared, simulations, timeLimit: asked.timeLimit };
      return madeFrom({ mcts: thinking }, mcts(spec, { ...thinking, signal }));
    }
    if (side === 'best') {
      const onProgress = status && ((now: Progress) => status(`Solving: ${showProgress(now, spec)}`));
      const { player, assumes } = bestPlayer(spec, { ...asked, timeLimit, onProgress }, CONTROLS);
      facts = { ...facts, assumes };
      return player;
    }
    if (side === 'random') return side;
    if (typeof side === 'object') {
      const options = givenOnly({ ...shared, games, effort });
      return madeFrom({ file: side.file, options }, side.make(spec, options));
    }
    const onProgress =
      status && ((now: SamplingProgress) => status(`Practising: ${showTime(now.ms)}, ${showCount(now.games, 'game')}`));
    if (side === 'learn') {
      const player = learn(spec, { ...shared, games, timeLimit, signal, onProgress });
      facts = { ...facts, practised: player.games };
      return madeFrom({ skill: modelOf(player) as LearnedModel }, player);
    }
    const options = { ...shared, games, effort };
    const player = botWithin(timeLimit, spec, { ...options, signal, onProgress });
    facts = { ...facts, practised: player.practice.model?.games };
    return madeFrom({ bot: options, practice: player.practice }, player);
  };
  return { player: prepare(lineup.player), opponent: lineup.opponent && prepare(lineup.opponent), ...facts };
}

/** A user's player may refuse an option that it does not know, even one that is undefined. */
function givenOnly(options: BotOptions): BotOptions {
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
}

/** Prepares the players and plays the games, all within the limits of `asked`. */
export function measure(
  spec: GameSpec,
  lineup: Lineup,
  asked: AnalysisOptions & Pick<SimulateOptions, 'track' | 'choices'>,
  status?: Status,
  onProgress?: SimulateOptions['onProgress'],
): Simulation & Omit<Players, 'player' | 'opponent'> {
  const started = performance.now();
  const { track, choices, ...limits } = asked;
  const { player, opponent, ...facts } = preparePlayers(spec, lineup, limits, status);
  if (player !== 'random') lineup.keep?.(player);
  const isSlow = lineup.player === 'mcts' || lineup.opponent === 'mcts';
  const { runs = isSlow ? RUNS_OF_TREE_SEARCH : undefined, seed, maxTurns } = lineup.options;
  const { from, maxMemory, timeLimit, signal } = asked;
  const simulation = simulate(spec, player, {
    [POOL]: asked[POOL],
    opponent,
    track,
    choices,
    runs,
    seed,
    maxTurns,
    from,
    maxMemory,
    signal,
    timeLimit: timeLimit && Math.max(0, timeLimit - (performance.now() - started)),
    onProgress:
      onProgress ?? (status && (({ games, ms }) => status(`Playing: ${showTime(ms)}, ${showCount(games, 'game')}`))),
  });
  return { ...simulation, ...facts };
}
