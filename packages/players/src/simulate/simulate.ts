import type { GameSpec, State, StopReason, ViewStrategy } from '@turnwise/core';
import { POOL, refuse, rulesWithView, validateCount, type WorkerPool } from '@turnwise/core/internal';
import { readOptions, SamplingBudget, type SamplingOptions, type SamplingProgress } from './budget';
import { runsFor } from './key-policy';
import { type Fixture, type GameObserver, Match } from './match';
import { sharedGames } from './shared-games';
import { type Simulation, summarise } from './simulation';
import { blockSizeOf, emptyTotals, mergeTotals } from './totals';
import type { Track } from './tracked';
import { type BannedMove, unmetNames, withoutMoves } from './without';

export const OBSERVER = Symbol();

/** A simulation in flight. */
export interface SimulateProgress extends SamplingProgress {
  /** What the games so far come to. Its `moves` may lag a little. */
  readonly soFar: Simulation;
}

/** Options of {@link simulate}. */
export interface SimulateOptions<S = State> extends SamplingOptions<S, SimulateProgress> {
  /** How many games to play. Default 10,000, and fewer for a bot that searches. */
  readonly runs?: number;
  /** Who makes the opponent's choices. By default the strategy plays both sides. */
  readonly opponent?: ViewStrategy<S> | 'random';
  /** Numbers to read when each game ends, such as `{ floor: (s) => s.floor }` or `['floor']`. See `tracked`. */
  readonly track?: Track<S>;
  /** Moves that are never on offer, such as `['take plate']`. The strategy must do without them. */
  readonly without?: readonly BannedMove[];
  /** Whether to count how often each move is on offer. It makes a turn several times as slow. */
  readonly choices?: boolean;
  /** @internal */
  readonly [OBSERVER]?: GameObserver;
  /** @internal */
  readonly [POOL]?: WorkerPool;
}

const DEFAULT_RUNS = 10_000;

/**
 * Measures a strategy by playing whole games with sampled dice. It stores no state, so a game of any size will do.
 * The result is an estimate for this strategy, and never a proof.
 *
 * @param spec The game's rules.
 * @param strategy A pure function from a state to a move or a mix, or `'random'` for any legal move. With a `view`, it
 *   gets a side's view and its past.
 * @param options The number of games, the seed, the opponent, and the limits.
 * @example
 * ```ts
 * const { mean, low, high } = simulate(spec, (s) => (s.hp < 10 ? 'heal' : 'strike'), { runs: 10_000, seed: 2 });
 * ```
 */
export function simulate<S>(
  spec: GameSpec<S>,
  strategy: ViewStrategy<NoInfer<S>> | 'random',
  options: SimulateOptions<NoInfer<S>> = {},
): Simulation {
  const { fixture, runs } = readSimulation(strategy as ViewStrategy, options as SimulateOptions);
  const rules = rulesWithView(withoutMoves(spec, options.without));
  const totals = emptyTotals();
  let block = emptyTotals();
  const budget: SamplingBudget = new SamplingBudget(rules, options as SimulateOptions, () => {
    const soFar = emptyTotals();
    for (const part of [totals, block]) mergeTotals(soFar, part);
    return { soFar: summarise(rules, fixture, soFar, budget.clock.elapsed) };
  });
  const match = new Match(rules, fixture, budget);
  const shared = sharedGames(options[POOL], fixture, runs);
  let reason: StopReason | undefined;
  while (totals.runs < runs && !reason) {
    const isRepeat = totals.runs > 0 && !totals.hadLuck;
    // Only this thread's games can tell it that a name of `without` is a move.
    const ready = isRepeat || unmetNames(rules.spec).length > 0 ? undefined : shared?.take(totals.runs);
    block = ready ?? emptyTotals();
    if (ready) budget.games += ready.runs;
    else reason = match.play(totals.runs, isRepeat ? runs : Math.min(runs, totals.runs + blockSizeOf(runs)), block);
    if (!reason) shared?.check(block);
    mergeTotals(totals, block);
  }
  if (!reason) match.finish();
  return summarise(rules, fixture, totals, budget.clock.elapsed, reason);
}

/** Checks the arguments of {@link simulate}, and fills in the defaults. */
function readSimulation(player: Fixture['player'], options: SimulateOptions): { fixture: Fixture; runs: number } {
  const { seed, maxTurns } = readOptions(options, ['runs', 'opponent', 'track', 'without', 'choices']);
  const { opponent = player, from, track, choices = false } = options;
  const { runs = Math.min(runsFor(player) ?? DEFAULT_RUNS, runsFor(opponent) ?? DEFAULT_RUNS) } = options;
  validateCount('runs', runs, 1);
  if (typeof choices !== 'boolean') refuse('Option choices', choices, 'true or false');
  validatePlayer('The strategy', player);
  validatePlayer('Option opponent', opponent);
  return { fixture: { player, opponent, from, seed, maxTurns, track, choices, observer: options[OBSERVER] }, runs };
}

function validatePlayer(what: string, player: unknown): void {
  if (typeof player !== 'function' && player !== 'random') {
    refuse(what, player, "a function from a state to a move, or 'random'");
  }
}
