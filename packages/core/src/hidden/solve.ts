import { HINTS } from '../search/options';
import type { Result, UnsolvableReason } from '../search/result';
import { resultOf } from '../search/run';
import type { Search } from '../search/search';
import { RuleError, TooManyOutcomes, TurnwiseError } from '../spec/errors';
import { Beliefs } from './beliefs';
import { Equilibrium } from './equilibrium';
import { refuseFixedSecret, refuseSecretStart } from './known-start';
import { ObservedGraph } from './observed-graph';
import { type Decide, policyBy } from './policy';

const DEFAULT_TOLERANCE = 1e-4;

/** Solves a game with a `view`: exactly for one player, and to within the tolerance for two sides. */
export function solveHidden(search: Search): Result {
  refuseOptions(search);
  const { budget, problem, counters } = search;
  const { stakes } = problem.rules;
  const gap = search.incumbent.loss;
  let graph: ObservedGraph | undefined;
  let solver: { readonly decide: Decide | undefined } | undefined;
  let reason: UnsolvableReason = 'no-certain-win';
  let policyHoldsMemory = false;
  counters.engineName = problem.facts.opponent ? 'cfr' : 'beliefs';
  try {
    const stop = budget.attempt(() => {
      graph = new ObservedGraph(search);
      graph.refuseEndless();
      graph.expander.finish();
      refuseFixedSecret(graph);
      if (problem.facts.opponent) {
        const equilibrium = new Equilibrium(graph);
        solver = equilibrium;
        equilibrium.narrow(gap, search.options.tolerance ?? DEFAULT_TOLERANCE);
        if (gap.lower === Infinity && equilibrium.canBeShutOut()) reason = 'no-forced-win';
      } else {
        const beliefs = new Beliefs(graph);
        gap.lower = gap.upper = stakes.clamp(beliefs.solve());
        solver = { decide: (view, past) => beliefs.decide(view, past) };
      }
      if (!graph.canSucceed) reason = 'no-win';
    });
    search.liftLimits();
    const policy = graph && solver?.decide && policyBy(graph, solver.decide);
    const bounds = { lower: stakes.clamp(gap.lower), upper: stakes.clamp(gap.upper) };
    const result = resultOf(search, { ...bounds, assumes: [], policy, reason }, stop ?? 'tolerance');
    policyHoldsMemory = result.policy !== undefined;
    return result;
  } catch (error) {
    if (!(error instanceof RuleError && error.cause instanceof TooManyOutcomes)) throw error;
    throw new TurnwiseError(`This game is too large to solve: measure it with simulate and bot. ${error.message}`);
  } finally {
    if (!policyHoldsMemory) budget.memory.release();
  }
}

/** Engines, hints and the observer all deal in whole states. */
function refuseOptions({ options: { engine, observer, from }, problem }: Search): void {
  const hint = HINTS.find((each) => problem.uses[each]);
  const [what, mend] = engine
    ? [`Engine ${engine.name}`, 'Name no engine']
    : hint
      ? [`The hint ${hint}`, 'Remove it, or pass hints: false (--no-hints)']
      : [observer && 'Option observer', 'Remove it'];
  if (what) {
    throw new TurnwiseError(
      `${what} has no meaning in a game with a view. ${mend}. To solve the game face up, pass faceUp: true (--face-up).`,
    );
  }
  refuseSecretStart(problem.rules, from);
}
