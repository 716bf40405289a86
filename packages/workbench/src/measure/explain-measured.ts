// `explain` for a game of any size: the bot plays, and every answer is measured.
import { type GameSpec, RuleError, type State, type StopReason } from '@turnwise/core';
import {
  Deadline,
  refuse,
  roundIn,
  rulesOf,
  SearchStopped,
  validateCount,
  validateOptions,
} from '@turnwise/core/internal';
import { type BotOptions, bot, type MoveChoice, type SimulateOptions, type Simulation } from '@turnwise/players';
import { type GameObserver, nameInRound, runsFor, withoutMoves } from '@turnwise/players/internal';
import type { Mutable } from '../plain-data';
import { type MeasuredRound, measureRound } from './opening';
import { type Difference, differenceOf, type PairedRun, playTrial } from './paired';
import { GameRecorder, type MeasuredTurn } from './typical-game';

/** Options of {@link explain} with measured values. `timeLimit` is for the whole analysis. */
export interface MeasureOptions<S = State>
  extends Omit<BotOptions<S>, 'onProgress'>,
    Pick<SimulateOptions<S>, 'track'> {
  /** Asks for measured values. */
  readonly simulate: true;
  /** How many games to play for each figure. By default up to 2,000, and fewer where the bot is slow. */
  readonly runs?: number;
  /** The actions or labels to take away, one at a time. By default, the twelve moves that are most readily taken. */
  readonly moves?: readonly string[];
  /** Told what is being measured, about ten times a second. */
  readonly onProgress?: (progress: { readonly task: string; readonly ms: number }) => void;
}

/** How a bot does that was made for the game with one move taken out. */
export interface MeasuredRemoval extends Partial<Pick<Simulation, 'success' | 'whenSuccessful' | 'endings'>> {
  /** The move, by a name that `without` takes. */
  readonly label: string;
  /** `'opponent-stuck'` if the opponent was left with no move, and `'never-offered'` if no move had that name. */
  readonly status: 'measured' | 'opponent-stuck' | 'never-offered';
  /** This bot's results less those in the whole game, with the same dice. Only where it was measured. */
  readonly difference?: Difference;
}

/** The result of {@link explain} with `simulate`, as plain data. A part that was cut short is absent. */
export interface MeasuredExplanation<S = State> {
  /** `'stopped'` if a limit was met before every part was done. */
  readonly status: 'measured' | 'stopped';
  /** The limit that was met. */
  readonly reason?: StopReason;
  /** How the bot does in the whole game, with its `choices`. */
  readonly simulation?: Simulation;
  /** A typical one of those games. Absent in a game with a `view`. */
  readonly line?: readonly MeasuredTurn<S>[];
  /** Where both sides choose at once: the first such choice of that game, unless it has over 200 pairs. */
  readonly opening?: MeasuredRound;
  /** The moves that were taken away, one at a time. */
  readonly without: readonly MeasuredRemoval[];
  /** The other moves that the bot chose, or that were asked for. */
  readonly unmeasured: readonly string[];
  /** Elapsed time. */
  readonly ms: number;
}

const MOST_RUNS = 2000;
const MOST_REMOVALS = 12;
const MOST_PAIRS = 200;
/** A larger matrix shares the games of so many pairs. */
const FULL_PAIRS = 9;
const LEAST_RUNS_OF_PAIR = 30;

export function explainMeasured(
  given: GameSpec,
  options: MeasureOptions & { readonly faceUp?: boolean },
): MeasuredExplanation {
  const {
    simulate: _,
    faceUp,
    runs: askedRuns,
    moves,
    track,
    without,
    onProgress,
    timeLimit,
    signal,
    ...ofBot
  } = options;
  validateOptions({ timeLimit, signal });
  if (askedRuns !== undefined) validateCount('runs', askedRuns, 1);
  if (moves !== undefined && !(Array.isArray(moves) && moves.every((name) => typeof name === 'string')))
    refuse('Option moves', moves, "a list of actions or labels, such as ['take plate']");
  const spec = withoutMoves(rulesOf(given, 'explain', { faceUp }).spec, without);
  const rules = rulesOf(spec);
  // A misspelt name is refused before any work is done.
  withoutMoves(spec, moves);

  const started = performance.now();
  const stop = new Deadline(timeLimit, signal);
  // A bot that was hurried is another player, so nothing of its is kept.
  const checkTime = (): void => {
    if (stop.aborted) throw new SearchStopped(signal?.aborted ? 'aborted' : 'time');
  };
  const limitsOf = (task: string) => ({
    signal: stop,
    onProgress: () => onProgress?.({ task, ms: performance.now() - started }),
  });
  const { seed, maxTurns, from, maxMemory } = ofBot;
  const botFor = (game: GameSpec, task: string) => bot(game, { ...ofBot, ...limitsOf(`Practising${task}`) });
  const play = (
    game: GameSpec,
    player: typeof main,
    task: string,
    more: SimulateOptions,
    observer?: Partial<GameObserver>,
  ): PairedRun => {
    const trial = playTrial(
      game,
      player,
      { seed, maxTurns, from, maxMemory, runs, ...more, ...limitsOf(`Playing${task}`) },
      observer,
    );
    checkTime();
    if (trial.simulation.reason) throw new SearchStopped(trial.simulation.reason);
    return trial;
  };

  const main = botFor(spec, '');
  const runs = askedRuns ?? Math.min(MOST_RUNS, runsFor(main) ?? MOST_RUNS);
  const parts: Mutable<Pick<MeasuredExplanation, 'simulation' | 'line' | 'opening' | 'reason'>> = {};
  const removals: MeasuredRemoval[] = [];
  let names = [...new Set(moves)];

  function measureOpening(line: readonly MeasuredTurn[]): MeasuredRound | undefined {
    for (const [turn, { state }] of line.entries()) {
      const round = roundIn(rules, state);
      const pairs = round ? round.mine.length * round.theirs.length : 0;
      if (!round || pairs === 1) continue;
      if (pairs > MOST_PAIRS) return undefined;
      const each = Math.min(runs, Math.max(LEAST_RUNS_OF_PAIR, Math.ceil((FULL_PAIRS * runs) / pairs)));
      const playPair = (firstPair: number[]): PairedRun => {
        const task = ` ${round.mine[firstPair[0]].label} against ${round.theirs[firstPair[1]].label}`;
        return play(spec, main, task, { from: state, runs: each }, { firstPair });
      };
      return { turn, ...measureRound(round, playPair) };
    }
  }

  function measureRemoval(label: string, original: PairedRun): MeasuredRemoval {
    const game = withoutMoves(spec, [label]);
    const task = ` without ${label}`;
    try {
      const trial = play(game, botFor(game, task), task, {});
      const { success, whenSuccessful, endings, neverOffered } = trial.simulation;
      if (neverOffered?.includes(label)) return { label, status: 'never-offered' };
      return { label, status: 'measured', success, whenSuccessful, endings, difference: differenceOf(trial, original) };
    } catch (error) {
      if (error instanceof RuleError && /opponent has no (legal move|item)/.test(error.problem))
        return { label, status: 'opponent-stuck' };
      throw error;
    }
  }

  try {
    const recorder = new GameRecorder();
    const original = play(spec, main, '', { track, choices: true }, recorder.observer);
    const { choices = [], endings } = original.simulation;
    parts.simulation = original.simulation;
    if (!moves) names = [...new Set(choices.flatMap((choice) => (choice.taken > 0 ? nameOf(spec, choice) : [])))];
    // Advice from a state would be advice with the secrets face up.
    if (!spec.view) {
      const line = recorder.typicalLine(rules, endings, main.advise);
      checkTime();
      parts.line = line;
      parts.opening = measureOpening(line);
    }
    for (const label of moves ? names : names.slice(0, MOST_REMOVALS)) removals.push(measureRemoval(label, original));
  } catch (error) {
    if (!(error instanceof SearchStopped)) throw error;
    parts.reason = error.reason;
  }
  return {
    status: parts.reason ? 'stopped' : 'measured',
    ...parts,
    without: removals,
    unmeasured: names.slice(removals.length),
    ms: performance.now() - started,
  };
}

function nameOf(spec: GameSpec, { action, label, side }: MoveChoice): string {
  return 'simultaneous' in spec.actions[action]
    ? nameInRound(action, side === 'player' ? 'items' : 'replies', label)
    : label;
}
