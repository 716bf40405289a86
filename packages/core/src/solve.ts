import { auditHints, remembersFindings, standingOf } from './audit/audit';
import { StaleCache } from './compile/cache/lookup';
import { runSearch } from './engines/solve';
import { solveHidden } from './hidden/solve';
import { afterSpending } from './search/analysis-options';
import type { SolveOptions } from './search/options';
import { replays } from './search/plan';
import type { Proof } from './search/proof';
import type { PlanResult, Result } from './search/result';
import { Search } from './search/search';
import type { GameSpec, SoloSpec } from './spec/game-spec';
import { rulesWithView } from './spec/rules';

const NO_OPTIONS: SolveOptions = {};

/**
 * Finds the best plan, and proves it best. It audits the game, and throws an {@link AuditError} on a finding.
 *
 * @param spec The game's rules.
 * @param options Limits, the engine, the hints to use and the state to play from.
 * @example
 * const result = solve(spec, { timeLimit: 1000 });
 * if (result.status === 'solved') console.log(result.plan.map((step) => step.label));
 */
export function solve<S>(spec: SoloSpec<S>, options?: SolveOptions<NoInfer<S>>): PlanResult<S>;
/**
 * Finds the best play, and proves it best: a plan or, with chance or an opponent, a policy. Where two sides play with a
 * `view`, it brackets the value to within `tolerance`.
 *
 * @param spec The game's rules.
 * @param options Limits, the engine, the hints to use and the state to play from.
 * @example
 * const { value, policy } = solve(spec);
 * console.log(value, policy?.(spec.start)?.label);
 */
export function solve<S>(spec: GameSpec<S>, options?: SolveOptions<NoInfer<S>>): Result<S>;
export function solve(spec: GameSpec, options: SolveOptions = NO_OPTIONS): Result {
  return solveSearch(new Search(rulesWithView(spec, options), options));
}

/** For a caller that wants the search's proof too. */
export function solveSearch(search: Search): Result {
  search.canStartAgain = search.setup.mayUseCache !== false;
  try {
    return remembersFindings(search, search.problem.rules.spec.view ? solveHidden : runAudited);
  } catch (error) {
    if (!(error instanceof StaleCache)) throw error;
    const options = afterSpending(search.options, search.budget.clock.elapsed);
    return solveSearch(new Search(search.problem.rules, options, { ...search.setup, mayUseCache: false }));
  }
}

function runAudited(search: Search): Result {
  const result = runSearch(search);
  const { allowance } = search;
  const { isWatched } = search.counters;
  if (!allowance) return result;
  const proof = search.incumbent.proof as Proof;
  const isSuspect = isWatched && proof.route !== undefined && !replays(search.problem, proof.route, proof.upper);
  // Building the plan explains a replay that fails. Under `canonical`, a test of the hints explains it better.
  if (isSuspect && !search.problem.uses.canonical) void result.plan;
  const stands = auditHints(search, result, result.assumes, proof);
  if (isSuspect) void result.plan;
  return stands ? Object.assign(result, standingOf(result.assumes, true)) : result;
}
