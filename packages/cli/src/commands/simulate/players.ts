// From the words of --strategy and --opponent to players, and from players to a measurement.
import type { AnalysisOptions, GameSpec, Hint, Progress } from '@turnwise/core';
import { hasRounds, POOL, showCount, showProgress, showTime } from '@turnwise/core/internal';
import { learn, type MixedStrategy, mcts, type SimulateOptions, type Simulation, simulate } from '@turnwise/players';
import { bestPlayer, PLAYER_NAMES, type PlayerNames } from '@turnwise/workbench/internal';
import type { OptionValues } from '../../command-line/command';
import type { playerOptions } from '../../command-line/shared-options';
import { UsageError } from '../../errors';
import { loadStrategy } from '../../load/strategy';
import { CONTROLS } from '../../terminal/verdict';
import { madeFrom } from '../../threads/players';

export type PlayerOptions = OptionValues<typeof playerOptions>;

/** Tree search thinks for a thousand games before each move. */
const RUNS_OF_TREE_SEARCH = 200;
/** The share of a time limit that goes on learning or solving. The rest is for the games. */
const PREPARING = 0.75;

/** A built-in player's name, or a file's strategy. */
type PlayerChoice = keyof typeof PLAYER_NAMES | MixedStrategy;

/** Who is to play, whatever the game's parameters are. Without an opponent, the player takes both sides. */
export interface Lineup {
  readonly player: PlayerChoice;
  readonly opponent: PlayerChoice | undefined;
  readonly names: PlayerNames;
  readonly options: PlayerOptions;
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
  const { strategy = 'learn', opponent } = options;
  for (const [option, player] of [
    ['games', 'learn'],
    ['simulations', 'mcts'],
  ] as const) {
    if (options[option] === undefined || strategy === player || opponent === player) continue;
    throw new UsageError(`--${option} is for the player ${player}, which is not playing. Add --strategy ${player}.`);
  }
  const load = async (word: string) =>
    isBuiltIn(word) ? word : madeFrom({ file: word }, await loadStrategy(word, Object.keys(PLAYER_NAMES)));
  const nameOf = (word: string) => (isBuiltIn(word) ? PLAYER_NAMES[word] : `the strategy in ${word}`);
  const rival = opponent === strategy ? undefined : opponent;
  return {
    player: await load(strategy),
    opponent: rival === undefined ? undefined : await load(rival),
    names: { player: nameOf(strategy), opponent: rival && nameOf(rival) },
    options,
  };
}

function isBuiltIn(word: string): word is keyof typeof PLAYER_NAMES {
  return Object.hasOwn(PLAYER_NAMES, word);
}

/** Learns or solves, as the lineup needs. */
function preparePlayers(spec: GameSpec, lineup: Lineup, asked: AnalysisOptions, status?: Status): Players {
  const hasOpponent = spec.isOpponentTurn || hasRounds(spec);
  if (lineup.opponent && !hasOpponent) throw new UsageError('This game has no opponent. Drop --opponent.');
  const { seed, maxTurns, games, simulations } = lineup.options;
  const { from, maxStates, maxMemory, signal } = asked;
  const shared = { seed, maxTurns, from, maxStates, maxMemory };
  const shares = [lineup.player, lineup.opponent].filter((side) => side === 'learn' || side === 'best').length;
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
    if (side !== 'learn') return side;
    const player = learn(spec, {
      ...shared,
      games,
      timeLimit,
      signal,
      onProgress:
        status && ((now) => status(`Learning: ${Math.floor(100 * now.done)}%, ${showCount(now.games, 'game')}`)),
    });
    facts = { ...facts, practised: player.games };
    return player;
  };
  return { player: prepare(lineup.player), opponent: lineup.opponent && prepare(lineup.opponent), ...facts };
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
