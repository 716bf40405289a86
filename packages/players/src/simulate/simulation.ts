import type { Objective, StopReason } from '@turnwise/core';
import type { Rules } from '@turnwise/core/internal';
import { type MoveChoice, summariseChoices } from './choices';
import { estimateMean, estimateShare, exactly, type Measurement, type Moments } from './estimate';
import type { Fixture } from './match';
import type { EndingCounts, MoveUse, Totals } from './totals';
import { summariseTracked, type Tracked } from './tracked';
import { type BannedMove, unmetNames } from './without';

/** What games under a strategy came to, as plain data. It says how good that strategy is, and nothing of the best. */
export interface Simulation {
  /** `'stopped'` if a limit was met before every game was played. The rest then describes those that were. */
  readonly status: 'measured' | 'stopped';
  /** The limit that was met. */
  readonly reason?: StopReason;
  /** What the values measure. */
  readonly objective: Objective;
  /**
   * The share of games won within `maxTurns`, or the mean cost or score. A cost or a score is null once any game has
   * failed or been cut off: read `success` and `whenSuccessful` then. Null too if no game was played.
   */
  readonly mean: number | null;
  /** The lower end of a 95% confidence interval of the strategy's value. */
  readonly low: number | null;
  /** Its upper end. For a win chance, it allows that every unfinished game would have been won. */
  readonly high: number | null;
  /**
   * The share of games that ended well: won, or under `'maxScore'` also ended. Its `high` allows that every unfinished
   * game would have. Absent if no game was played.
   */
  readonly success?: Measurement;
  /**
   * The cost or score of those games alone. Absent under `'winChance'`, if there were none, or if a cut-off game may be
   * a draw.
   */
  readonly whenSuccessful?: Measurement;
  /** How many games were played. */
  readonly runs: number;
  /** False if no die was rolled and no move drawn at random. Every game then went the same way. */
  readonly hadLuck: boolean;
  /** How they ended. */
  readonly endings: EndingCounts;
  /**
   * The mean number of moves that were played, an opponent's included, and how many games finished after exactly
   * 0, 1, 2, … Once a game is cut off, whole games take longer than that mean.
   */
  readonly turns: { readonly mean: number | null; readonly counts: readonly number[] };
  /**
   * The total cost of a game's moves, under any objective. Its `high` is Infinity once a game is cut off. Absent if no
   * game was played.
   */
  readonly cost?: Measurement;
  /** Every move that was played, the most used first. */
  readonly moves: readonly MoveUse[];
  /** With the option `choices`: how often each move was taken when it was on offer, in the first 10,000 games. */
  readonly choices?: readonly MoveChoice[];
  /** With the option `track`: each number at the end of a game. Absent if no game was played. */
  readonly tracked?: Readonly<Record<string, Tracked>>;
  /** Those of `without` that matched no move in any game, and so may be misspelt. Absent if there are none. */
  readonly neverOffered?: readonly BannedMove[];
  /** Who made the opponent's choices: the strategy itself, a strategy of its own, or chance. Absent with no opponent. */
  readonly opponent?: 'strategy' | 'own' | 'random';
  /** Present if the strategy or its opponent was still learning when its practice ended. */
  readonly isImproving?: true;
  /** The seed. With `runs`, it repeats the result exactly. */
  readonly seed: number;
  /** The length at which games were cut off. */
  readonly maxTurns: number;
  /** Elapsed time. */
  readonly ms: number;
}

type Findings = Omit<Simulation, 'status' | 'reason' | 'opponent' | 'seed' | 'maxTurns' | 'ms'>;

const NO_VALUE = { mean: null, low: null, high: null };

export function summarise(rules: Rules, fixture: Fixture, totals: Totals, ms: number, reason?: StopReason): Simulation {
  const { player, opponent, seed, maxTurns, track, choices } = fixture;
  const neverOffered = unmetNames(rules.spec);
  const against = opponent === 'random' ? 'random' : opponent === player ? 'strategy' : 'own';
  return {
    ...(reason ? { status: 'stopped', reason } : { status: 'measured' }),
    ...findingsOf(rules, totals),
    ...(choices && { choices: summariseChoices(totals.choices, rules.stakes.isChance, totals.hadLuck) }),
    ...(track && totals.runs > 0 && { tracked: summariseTracked(track, totals.tracked, totals.hadLuck) }),
    ...(neverOffered.length > 0 && { neverOffered }),
    ...((rules.spec.isOpponentTurn || rules.simultaneous) && { opponent: against }),
    ...([player, opponent].some((side) => (side as { isImproving?: boolean }).isImproving) && { isImproving: true }),
    seed,
    maxTurns,
    ms,
  };
}

function findingsOf({ objective, stakes }: Rules, totals: Totals): Findings {
  const { runs, hadLuck, endings, values } = totals;
  const counts = {
    runs,
    hadLuck,
    endings,
    turns: {
      mean: runs > 0 ? totals.turns.sum / runs : null,
      counts: Array.from(totals.lengths, (games) => games ?? 0),
    },
    moves: [...totals.moves]
      .sort(([a, one], [b, other]) => other.uses - one.uses || (a < b ? -1 : 1))
      .map(([, use]) => use),
  };
  if (runs === 0) return { objective, ...NO_VALUE, ...counts };

  const share = (hits: number): Measurement => (hadLuck ? estimateShare(hits, runs) : exactly(hits / runs));
  const mean = (moments: Moments): Measurement => (hadLuck ? estimateMean(moments) : exactly(moments.least));
  const successes = endings.won + (stakes.isSuccess('ended') ? endings.ended : 0);
  const success = { ...share(successes), high: share(successes + endings.unfinished).high };
  const cost = { ...mean(totals.costs), ...(endings.unfinished > 0 && { high: Infinity }) };
  if (stakes.isChance) return { objective, ...success, success, cost, ...counts };
  // Where endless play is a draw, any game that was cut off may be one of the successes.
  const mayHideDraws = stakes.endlessIsDraw && endings.unfinished > 0;
  if (successes === 0 || mayHideDraws) return { objective, ...NO_VALUE, success, cost, ...counts };
  const whenSuccessful = mean(values);
  return {
    objective,
    ...(successes === runs ? whenSuccessful : NO_VALUE),
    success,
    whenSuccessful,
    cost,
    ...counts,
  };
}
