import {
  type AnalysisOptions,
  type GameSpec,
  type Policy,
  type ResultBase,
  type State,
  type StopReason,
  showValue,
  TurnwiseError,
} from '@turnwise/core';
import {
  asStored,
  auditHints,
  chosenIn,
  ROOT,
  type Rules,
  remembersFindings,
  rulesOf,
  Search,
  standingOf,
  valueWholeGame,
  type WholeGame,
  withHints,
} from '@turnwise/core/internal';
import { type Position, positionIn } from './move-values';
import { worthOf } from './plain-data';

/** A game in which every reachable state has its value. */
export interface CompleteAnalysis<S = State> extends ResultBase {
  /** Every value is proven. */
  readonly status: 'complete';
  /** What best play is worth from the start. Null if no win is certain. */
  readonly value: number | null;
  /** The value of a state and of its moves, as plain data. A state that play cannot reach is solved afresh. */
  at(state: S): Position;
  /** Only when stopped. */
  readonly reason?: undefined;
}

/** An analysis that met a limit, and so knows no value. */
export interface StoppedAnalysis extends ResultBase {
  /** Nothing is proven. */
  readonly status: 'stopped';
  /** The limit that was met. */
  readonly reason: StopReason;
  /** Only when complete. */
  readonly value?: undefined;
  /** Only when complete. */
  readonly at?: undefined;
}

/** The result of {@link analyse}. */
export type Analysis<S = State> = CompleteAnalysis<S> | StoppedAnalysis;

/**
 * Finds the exact value of every reachable state, so that any move can be judged at once. Of the hints it uses only
 * `canonical`; states and moves are those of the real game even so.
 *
 * @example
 * const hint = analyse(spec).at?.(state).best;
 */
export function analyse<S>(spec: GameSpec<S>, options: AnalysisOptions<NoInfer<S>> = {}): Analysis<S> {
  return analyseRules(rulesOf(spec, 'analyse', options), options as AnalysisOptions) as Analysis<S>;
}

function analyseRules(rules: Rules, options: AnalysisOptions): Analysis {
  const { search, game, reason } = solveAll(rules, options);
  const stats = search.stats();
  const hints = search.problem.uses.canonical ? (['canonical'] as const) : [];
  if (!game) return { status: 'stopped', reason, stats, assumes: hints };
  const value = worthOf(rules, game.values.upper(ROOT));
  const answer = value === null ? ({ status: 'unsolvable' } as const) : ({ status: 'solved', value } as const);
  const knownMove: Policy = (state) => chosenIn(game.values, game.choose, state);
  const stands = hints.length > 0 && remembersFindings(search, () => auditHints(search, answer, hints, { knownMove }));
  search.liftLimits();

  // Once play has left the first graph it keeps to the second, whose best moves make progress among themselves.
  let aside: { search: Search; game: WholeGame } | undefined;
  const at = (given: State): Position => {
    const state = asStored(rules, given);
    const known = (aside && positionIn(aside.game, state)) ?? positionIn(game, state);
    if (known) return known;
    const { maxStates, maxMemory, timeLimit, audit } = options;
    const fresh = solveAll(rules, { maxStates, maxMemory, timeLimit, audit, from: state, hints: false });
    const found = fresh.game && positionIn(fresh.game, state);
    if (!found) {
      const cause = fresh.reason ? `met the limit on ${fresh.reason}` : 'showed that a rule is not pure';
      throw new TurnwiseError(`The analysis does not hold ${showValue(state)}, and solving it afresh ${cause}.`);
    }
    aside?.search.budget.memory.release();
    aside = fresh;
    return found;
  };
  return { status: 'complete', value, at, stats, ...standingOf(hints, stands) };
}

type ValuedGame = { search: Search } & (
  | { game: WholeGame; reason?: undefined }
  | { game?: undefined; reason: StopReason }
);

function solveAll(rules: Rules, options: AnalysisOptions): ValuedGame {
  const search = new Search(rules, withHints(options, ['canonical']), { engineName: 'dp' });
  let game: WholeGame | undefined;
  const reason = search.budget.attempt(() => {
    game = remembersFindings(search, valueWholeGame);
  });
  if (!reason) return { search, game: game as WholeGame };
  search.budget.memory.release();
  return { search, reason };
}
