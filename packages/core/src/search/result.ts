import type { Past } from '../play/past';
import type { Move, Step } from '../play/play';
import type { MixItem } from '../play/round';
import type { Ending, Hint, State } from '../spec/game-spec';
import type { StopReason } from './stopped';

/** What a search cost. */
export interface Stats {
  /** The engine's name. */
  readonly engine: string;
  /** The most states held at once. */
  readonly stored: number;
  /** States whose moves were tried. */
  readonly expanded: number;
  /** Unfinished children that a path search dropped: duplicates, and those cut by a hint or by the best win. */
  readonly pruned: number;
  /** The most memory held at once, as `maxMemory` counts it. */
  readonly bytes: number;
  /** Elapsed time. */
  readonly ms: number;
}

/** A search in flight. */
export interface Progress<S = State> extends Stats {
  /** The cost of the cheapest win so far, or Infinity. */
  readonly bestCost: number;
  /** What the best play so far is proven to earn. */
  readonly bestValue: number;
  /** No play is better than this. */
  readonly provenBound: number;
  /** That win's moves, built on first use. */
  readonly plan: readonly Step<S>[] | undefined;
}

/** A best move, and the value of the state in which it is made. In a round, it names the player's likeliest item. */
export interface BestMove extends Move {
  /** What best play is worth from this state on. */
  readonly value: number;
  /** In a round, and wherever there is a `view`: how often to pick each item or move. Only a draw from this earns the value. */
  readonly mix?: readonly MixItem[];
  /** In a round: the opponent's best mix. */
  readonly opponentMix?: readonly MixItem[];
}

/**
 * The best move in a state, for whoever is to choose there. Undefined where the game is over or no move is legal.
 * With a `view`, it takes a side's view and its past. `side` is needed only where both sides could have had those.
 */
export type Policy<S = State> = (state: S, past?: Past<S>, side?: 0 | 1) => BestMove | undefined;

/** What every result holds. */
export interface ResultBase {
  /** What the search cost. */
  readonly stats: Stats;
  /** The hints that the result still rests on. */
  readonly assumes: readonly Hint[];
  /** Hints that the search used, if the audit showed that the result stands without them. */
  readonly confirmed?: readonly Hint[];
}

/** A proven best plan. */
export interface SolvedWithPlan<S = State> extends ResultBase {
  /** Proven optimal. */
  readonly status: 'solved';
  /** The least cost, the highest score or the best chance. */
  readonly value: number;
  /** Under `tieBreak`: the least cost of a play that earns the value. */
  readonly cost?: number;
  /** The moves, built and checked on first use. */
  readonly plan: readonly Step<S>[];
  /** Only with chance or an opponent. */
  readonly policy?: undefined;
  /** Only without a solution. */
  readonly reason?: undefined;
}

/** Proven best play in a game with chance or an opponent. */
export interface SolvedWithPolicy<S = State> extends Omit<SolvedWithPlan<S>, 'plan' | 'policy'> {
  /** No fixed line of moves exists. */
  readonly plan?: undefined;
  /** The best move in any state. */
  readonly policy: Policy<S>;
}

/**
 * Why a game has no solution.
 * - `'no-win'`: no line of play wins.
 * - `'no-certain-win'`: a win takes luck. Try the objective `'winChance'`.
 * - `'no-forced-win'`: the opponent can prevent a win.
 *
 * If a limit is met while telling these apart, one of the last two stands for the first.
 */
export type UnsolvableReason = 'no-win' | 'no-certain-win' | 'no-forced-win';

/** A proof that there is no solution. */
export interface Unsolvable extends ResultBase {
  /** Proven by exhaustion. */
  readonly status: 'unsolvable';
  /** What stands in the way. */
  readonly reason: UnsolvableReason;
  /** Only when solved. */
  readonly value?: undefined;
  /** There is none. */
  readonly plan?: undefined;
  /** There is none. */
  readonly policy?: undefined;
}

/** A search that ended without a proof. */
export interface Stopped<S = State> extends ResultBase {
  /** The best value lies between `bestValue` and `provenBound`. */
  readonly status: 'stopped';
  /** The limit that was met. */
  readonly reason: StopReason;
  /** No play is better than this. */
  readonly provenBound: number;
  /** What `plan` or `policy` is proven to earn. With no good play known: the cost Infinity, the score -Infinity or 0. */
  readonly bestValue: number;
  /** Declared hints that the engine cannot use, and the name of a built-in engine that can. */
  readonly unusedHints?: { readonly hints: readonly Hint[]; readonly engine: string };
  /** Under `'minCost'`, the cost of `plan`. */
  readonly bestCost: number | undefined;
  /** The best plan so far, if any. A better one may exist. */
  readonly plan: readonly Step<S>[] | undefined;
  /** Only when solved. */
  readonly value?: undefined;
  /** With chance or an opponent: the best move known in any state. It searches only to make good a `guarantee`. */
  readonly policy?: Policy<S>;
}

/** The same in a game with no dice and no opponent. */
export interface StoppedWithPlan<S = State> extends Omit<Stopped<S>, 'policy'> {
  /** Only with chance or an opponent. */
  readonly policy?: undefined;
}

/** The result for a game with no dice and no opponent. */
export type PlanResult<S = State> = SolvedWithPlan<S> | Unsolvable | StoppedWithPlan<S>;

/** The result of `solve`. */
export type Result<S = State> = SolvedWithPlan<S> | SolvedWithPolicy<S> | Unsolvable | Stopped<S>;

/** A line of play as a search keeps it: the keys of its states end to end, and how the move after the last one ends. */
export interface Route {
  readonly keys: readonly number[];
  readonly ending: Ending | undefined;
}
