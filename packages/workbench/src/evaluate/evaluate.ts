import {
  type AnalysisOptions,
  type GameSpec,
  type Objective,
  type ResultBase,
  type State,
  type Stopped,
  type StopReason,
  type Strategy,
  solve,
  type ViewStrategy,
} from '@turnwise/core';
import {
  afterSpending,
  ROOT,
  refuse,
  rulesWithView,
  Search,
  Topology,
  type Valuation,
  validateCount,
  withHints,
} from '@turnwise/core/internal';
import { mixedVariant } from '../mixed-variant';
import { type Mutable, worthOf } from '../plain-data';
import { FREE_TURNS, withVariant } from '../variant';
import {
  addTotals,
  DEFAULT_MAX_TURNS,
  Distributions,
  type Endings,
  type TotalDistribution,
  type TurnDistribution,
} from './distribution';
import { followHidden } from './hidden';
import { StrategyReader } from './strategy';

/** Options of {@link evaluate}. */
export interface EvaluateOptions<S = State> extends AnalysisOptions<S> {
  /** With `'best'`, the strategy chooses nothing for the opponent, and meets the best reply. Default `'strategy'`. */
  readonly opponent?: 'strategy' | 'best';
  /** The most turns that the distribution lists. Default 10,000. No value depends on it. */
  readonly maxTurns?: number;
}

/** The result of {@link evaluate}, as plain data. Whatever it holds is exact; a part that was cut short is absent. */
export interface Evaluation extends ResultBase {
  /** `'stopped'` if a limit was met before every part was done. */
  readonly status: 'complete' | 'stopped';
  /** The limit that was met. */
  readonly reason?: StopReason;
  /** What the values measure. */
  readonly objective: Objective;
  /** What the strategy is worth. Null if it is not certain to win. */
  readonly value?: number | null;
  /** What best play on both sides is worth. Null if no win is certain. */
  readonly optimum?: number | null;
  /** In place of `optimum`, where two sides play with a `view`: the bracket that `solve` gives. */
  readonly bracket?: Pick<Stopped, 'bestValue' | 'provenBound'>;
  /** Who made the opponent's choices: the strategy, the best reply to it, or each in some states. Absent if none arose. */
  readonly opponent?: 'strategy' | 'best' | 'mixed';
  /** How play under the strategy ends. */
  readonly endings?: Endings;
  /** How long it lasts. */
  readonly turns?: TurnDistribution;
  /** What the costs of its moves add up to. Not with a `view`. */
  readonly cost?: TotalDistribution;
  /** Under `'maxScore'`, if it is sure of a score: what it scores. Not with a `view`. */
  readonly score?: TotalDistribution;
}

type EvaluationParts = Mutable<Pick<Evaluation, 'value' | 'opponent' | 'endings' | 'turns' | 'cost' | 'score'>>;

/**
 * The exact value of a fixed strategy, beside the optimum. Nothing is sampled. The strategy is asked only in states
 * that it can reach, so its value may be known where the optimum meets a limit. It takes every strategy
 * that `simulate` does.
 *
 * @example
 * evaluate(spec, (s) => (s.hp < 10 ? 'heal' : 'strike')).value;
 */
export function evaluate<S>(
  spec: GameSpec<S>,
  strategy: ViewStrategy<NoInfer<S>> | 'random',
  options: EvaluateOptions<NoInfer<S>> = {},
): Evaluation {
  const { opponent = 'strategy', maxTurns = DEFAULT_MAX_TURNS, ...rest } = options as EvaluateOptions;
  if (typeof strategy !== 'function' && strategy !== 'random')
    refuse('The strategy', strategy, "a function from a state to a move, or 'random'");
  if (opponent !== 'strategy' && opponent !== 'best') refuse('Option opponent', opponent, "'strategy' or 'best'");
  validateCount('maxTurns', maxTurns, 1);

  // A strategy need not treat symmetric twins alike, so it is followed through the real states.
  const search = new Search(rulesWithView(spec, rest), withHints(rest, []), { engineName: 'dp' });
  const { objective } = search.problem.rules;
  const parts: EvaluationParts = {};
  let reason: StopReason | undefined;
  try {
    reason = search.budget.attempt(() =>
      spec.view && !rest.faceUp
        ? Object.assign(parts, followHidden(search, strategy as ViewStrategy | 'random', opponent === 'strategy'))
        : follow(search, strategy as Strategy | 'random', opponent === 'strategy', maxTurns, parts),
    );
  } finally {
    search.budget.memory.release();
  }
  if (reason) return { status: 'stopped', reason, objective, ...parts, stats: search.stats(), assumes: [] };

  const best = solve(
    spec as GameSpec,
    afterSpending(
      withHints(rest, search.problem.rules.spec.view ? [] : ['bound', 'guarantee', 'canonical']),
      search.budget.clock.elapsed,
    ),
  );
  const base = { objective, ...parts, stats: search.stats(), assumes: best.assumes };
  if (best.reason === 'tolerance')
    return { status: 'complete', ...base, bracket: { bestValue: best.bestValue, provenBound: best.provenBound } };
  if (best.status === 'stopped') return { status: 'stopped', reason: best.reason, ...base };
  return { status: 'complete', ...base, optimum: best.value ?? null };
}

function follow(
  search: Search,
  strategy: Strategy | 'random',
  asksForOpponent: boolean,
  maxTurns: number,
  parts: EvaluationParts,
): void {
  const { rules } = search.problem;
  const topology = new Topology(search, { keepsMoves: true });
  const reader = new StrategyReader(topology, strategy, asksForOpponent);
  const variant = { ...mixedVariant(topology, reader.keeps, reader.mix), lottery: reader.lottery };
  const describe = (played: Valuation): void => {
    const distributions = new Distributions(played, maxTurns);
    parts.endings = distributions.endings;
    parts.turns = distributions.turns();
    addTotals(distributions, parts);
  };
  withVariant(topology, rules.stakes, variant, (played) => {
    topology.expander.finish();
    reader.finish();
    parts.value = worthOf(rules, played.upper(ROOT));
    if (reader.leadsOpponent) parts.opponent = reader.freesOpponent ? 'mixed' : 'strategy';
    else if (reader.freesOpponent) parts.opponent = 'best';
    if (parts.value !== null || !reader.freesOpponent) describe(played);
    // Any risk spoils a certain win. The reply that matters is the one that leaves the least chance.
    else withVariant(topology, rules.stakes.chanceOfSuccess(), { ...FREE_TURNS, ...variant }, describe);
  });
}
