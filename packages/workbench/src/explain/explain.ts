import {
  type AnalysisOptions,
  type Change,
  type GameSpec,
  type Hint,
  type Objective,
  type Outcome,
  type Policy,
  RuleError,
  type State,
  type Stats,
  type StopReason,
  type UnsolvableReason,
} from '@turnwise/core';
import { whyNoPlan } from '@turnwise/core/engine';
import {
  afterSpending,
  ROOT,
  rulesOf,
  Search,
  someOpenings,
  validateCount,
  valueWholeGame,
  type WholeGame,
  whyNoWin,
  withHints,
} from '@turnwise/core/internal';
import {
  addTotals,
  DEFAULT_MAX_TURNS,
  Distributions,
  type Endings,
  type TotalDistribution,
  type TurnDistribution,
} from '../evaluate/distribution';
import { explainMeasured, type MeasuredExplanation, type MeasureOptions } from '../measure/explain-measured';
import { bestMoves, type MoveValue, type Position, positionIn } from '../move-values';
import { kept, type Mutable, type NamedMove, worthOf } from '../plain-data';
import { Scratch } from '../scratch';
import { lineFrom } from '../typical-line';
import { FREE_TURNS, withVariant } from '../variant';
import { bestPlans, type LesserPlan } from './best-plans';
import { countPlans } from './count-plans';
import { type Extreme, extremesOf } from './extremes';
import { countFinalStates } from './final-states';
import { longestSurvival, type Survival } from './survival';
import { leaveTimeToSolve, solvedParts } from './too-large';
import { type Removal, removals } from './without';

/** Options of {@link explain}. */
export interface ExplainOptions<S = State> extends AnalysisOptions<S> {
  /** With `true`, values are measured: see {@link MeasureOptions}. */
  readonly simulate?: false;
  /** How many plans to list: the optimal ones, and then the next best. Default 0. */
  readonly plans?: number;
  /** The most turns that a line or a distribution lists. Default 10,000. No value depends on it. */
  readonly maxTurns?: number;
}

/** A turn of the best line. */
export interface ExplainedTurn<S = State> extends Position {
  /** The state in which the choice is due. */
  readonly state: S;
  /** The move that the line plays: in a round, the pair that was drawn. */
  readonly best: MoveValue;
  /** What came of it. */
  readonly outcome: Outcome<S>;
  /** What that changed. */
  readonly changes: readonly Change[];
}

/** The result of {@link explain}, as plain data. Whatever it holds is exact; a part that was cut short is absent. */
export interface Explanation<S = State> {
  /** `'stopped'` if a limit was met before every part was done. */
  readonly status: 'solved' | 'unsolvable' | 'stopped';
  /** Why there is no solution, or the limit that was met. */
  readonly reason?: UnsolvableReason | StopReason;
  /** What the values measure. */
  readonly objective: Objective;
  /** What best play is worth. Null if no win is certain. */
  readonly value?: number | null;
  /** The hints on which `value` and `plans` rest, where the game was too large to visit and `solve` proved them. */
  readonly assumes?: readonly Hint[];
  /** Without dice: the number of optimal plans in decimal, or `'infinite'`. An opponent's ties count too. */
  readonly optimalPlans?: string;
  /** How many different states they end in. Plans that make one set of moves in several orders usually share one. */
  readonly finalStates?: number;
  /** The first few optimal plans, if `plans` asked for any. In a puzzle too large to visit, the one that `solve` finds. */
  readonly plans?: readonly (readonly NamedMove[])[];
  /** The next-best plans, best first, as far as `plans` asked for more than are optimal. */
  readonly nextBest?: readonly LesserPlan[];
  /** The best line, with every legal move at each turn. With dice, it is a typical game, as from `typicalLine`. */
  readonly line?: readonly ExplainedTurn<S>[];
  /** The value without each action, and without each of its items. */
  readonly without?: readonly Removal[];
  /** With dice: how best play ends. Where no win is certain, best play is that with the best chance. */
  readonly endings?: Endings;
  /** With dice: how long best play lasts. */
  readonly turns?: TurnDistribution;
  /** With dice: what the costs of its moves add up to, under any objective. */
  readonly cost?: TotalDistribution;
  /** With dice, under `'maxScore'`: what it scores. */
  readonly score?: TotalDistribution;
  /** Where there is no win: the longest that play can last. Absent in a game with `versus`. */
  readonly survival?: Survival;
  /** Where there is no win: the extreme values that each field reaches. */
  readonly extremes?: readonly Extreme[];
  /** What the analysis cost. */
  readonly stats: Stats;
}

type ExplanationParts = Mutable<Omit<Explanation, 'status' | 'objective' | 'stats'>>;

/**
 * Says how forgiving a game is, which moves matter, and why a hopeless game is hopeless. It visits every state of the
 * real game and uses no hint, because taking one item away can break a symmetry.
 *
 * @example
 * explain(spec, { plans: 3 }).optimalPlans;
 */
export function explain<S>(spec: GameSpec<S>, options?: ExplainOptions<NoInfer<S>>): Explanation<S>;
/**
 * Answers the same questions for a game of any size, by letting the bot play. Nothing in the result is a proof.
 *
 * @example
 * explain(spec, { simulate: true, moves: ['take plate'] }).without[0].difference;
 */
export function explain<S>(spec: GameSpec<S>, options: MeasureOptions<NoInfer<S>>): MeasuredExplanation<S>;
export function explain(
  spec: GameSpec,
  options: ExplainOptions | MeasureOptions = {},
): Explanation | MeasuredExplanation {
  return options.simulate ? explainMeasured(spec, options) : explainExactly(spec, options);
}

function explainExactly(spec: GameSpec, options: ExplainOptions): Explanation {
  const { plans = 0, maxTurns = DEFAULT_MAX_TURNS, simulate: _, ...rest } = options;
  validateCount('plans', plans, 0);
  validateCount('maxTurns', maxTurns, 1);
  const search = new Search(rulesOf(spec, 'explain', rest), withHints(rest, []), { engineName: 'dp' });
  const isPuzzle = !whyNoPlan(search.problem.facts);
  const parts: ExplanationParts = {};
  try {
    const stop = search.budget.attempt(() => {
      const visitAll = (): WholeGame => valueWholeGame(search, new Scratch(search.budget));
      const game = isPuzzle ? leaveTimeToSolve(search, visitAll) : visitAll();
      const loss = game.values.upper(ROOT);
      parts.value = worthOf(search.problem.rules, loss);
      const isHopeless = loss === search.problem.rules.stakes.worst;
      let distributions: Distributions | undefined;
      if (isHopeless) explainDefeat(game, maxTurns, parts);
      else if (search.problem.rules.hasLuck) distributions = explainPolicy(game, maxTurns, parts);
      else explainPlans(game, plans, maxTurns, parts);
      // With no opponent, taking a move away never helps.
      if (!isHopeless || search.problem.facts.opponent) parts.without = removals(game.values);
      // Last, because they can take the longest.
      if (distributions) addTotals(distributions, parts);
    });
    if (isPuzzle && parts.value === undefined && stop !== 'aborted') {
      search.budget.memory.release();
      Object.assign(parts, solvedParts(spec, afterSpending(rest, search.budget.clock.elapsed)));
    }
    const status = stop ? 'stopped' : parts.value === null ? 'unsolvable' : 'solved';
    const { objective } = search.problem.rules;
    return { status, objective, ...parts, ...(stop && { reason: stop }), stats: search.stats() } as Explanation;
  } finally {
    search.budget.memory.release();
  }
}

function explainPolicy(game: WholeGame, maxTurns: number, parts: ExplanationParts): Distributions {
  const distributions = new Distributions(game.values, maxTurns);
  parts.endings = distributions.endings;
  parts.line = explainLine(game, maxTurns, parts.endings);
  parts.turns = distributions.turns();
  return distributions;
}

function explainPlans(game: WholeGame, plans: number, maxTurns: number, parts: ExplanationParts): void {
  parts.line = explainLine(game, maxTurns);
  parts.optimalPlans = countPlans(game.values);
  if (plans > 0) Object.assign(parts, bestPlans(game, plans));
  parts.finalStates = countFinalStates(game.values);
}

function explainDefeat({ values: { topology } }: WholeGame, maxTurns: number, parts: ExplanationParts): void {
  const { hasLuck, simultaneous, stakes } = topology.search.problem.rules;
  if (hasLuck) {
    withVariant(topology, stakes.chanceOfSuccess(), FREE_TURNS, (gamble) => {
      if (gamble.upper(ROOT) === 0) return;
      const distributions = new Distributions(gamble, maxTurns);
      parts.endings = distributions.endings;
      parts.turns = distributions.turns();
      addTotals(distributions, parts);
    });
  } else {
    parts.optimalPlans = '0';
  }
  if (!stakes.isChance) parts.reason = whyNoWin(topology);
  if (!simultaneous) parts.survival = longestSurvival(topology, maxTurns);
  parts.extremes = extremesOf(topology);
}

function explainLine(game: WholeGame, maxTurns: number, endings?: Endings): ExplainedTurn[] {
  const { search } = game.values.topology;
  const line: ExplainedTurn[] = [];
  const best = bestMoves(game);
  const policy: Policy = (state) => {
    search.budget.clock.tick(1);
    return best(state);
  };
  for (const { from, step } of lineFrom(
    search.problem.rules,
    someOpenings(search.problem.rules, search.options.from),
    policy,
    {
      shares: endings,
    },
  )) {
    const position = positionIn(game, from);
    if (!position?.best)
      throw new RuleError('A move gave another result when run again, but rules must be pure.', { state: from });
    search.budget.clock.tick(position.moves.length);
    const { state, ending, probability, gain, changes } = step;
    const outcome = { state, ending, probability, gain };
    const played = position.round ? position.moves[step.index] : position.best;
    line.push(kept(search.budget, { state: from, ...position, best: played, outcome, changes }));
    if (line.length === maxTurns) break;
  }
  return line;
}
