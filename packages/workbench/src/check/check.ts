import {
  type CheckReport,
  type GameSpec,
  type Hint,
  type Limits,
  type Problem,
  RuleError,
  type State,
  type StopReason,
  type Suggestion,
  TurnwiseError,
  unknownName,
} from '@turnwise/core';
import { whyNoPlan } from '@turnwise/core/engine';
import {
  copyState,
  declaredPreferences,
  HINTS,
  HintTests,
  LIMITS,
  type Rules,
  rulesWithView,
  Search,
  Survey,
} from '@turnwise/core/internal';
import { testOffers } from './offers';
import { suggestPrefer } from './suggest';

/** Options of {@link check}. */
export interface CheckOptions<S = State> extends Limits<S> {
  /** The most states to hold at once. Default 2,000,000. */
  readonly maxStates?: number;
  /** A state in which a choice is due, to check from in place of the start. */
  readonly from?: S;
}

const CHECK_OPTIONS = ['from', ...LIMITS];
const DEFAULT_MAX_STATES = 2_000_000;

/**
 * Tests a game's hints against the true value of every reachable state, and its rules for purity and ranges. A fault in
 * a hint or a rule is reported, not thrown.
 *
 * @example
 * const report = check(spec);
 * if (report.status !== 'passed') console.log(formatCheck(report));
 */
export function check<S>(spec: GameSpec<S>, options: CheckOptions<NoInfer<S>> = {}): CheckReport<S> {
  for (const name in options) if (!CHECK_OPTIONS.includes(name)) throw unknownName('option', name, CHECK_OPTIONS);
  return new Check(rulesWithView(spec)).run(options as CheckOptions) as CheckReport<S>;
}

class Check {
  private readonly declared: Hint[];
  private readonly suggestions: Suggestion[] = [];
  private faultyRule: Problem | undefined;
  private stoppedBy: StopReason | undefined;
  private search: Search | undefined;
  private survey: Survey | undefined;
  private tests: HintTests | undefined;

  constructor(private readonly rules: Rules) {
    this.declared = HINTS.filter((hint) =>
      hint === 'prefer' ? declaredPreferences(rules.state).size : rules.spec[hint],
    );
  }

  run(options: CheckOptions): CheckReport {
    try {
      const maxStates = options.maxStates ?? DEFAULT_MAX_STATES;
      this.search = new Search(
        this.rules,
        { ...options, maxStates, hints: false },
        { engineName: 'check', watchesEveryState: true },
      );
      this.testAll(this.search);
    } catch (error) {
      // Before the search exists, any other error is about the options.
      if (!(error instanceof (this.search ? TurnwiseError : RuleError))) throw error;
      // Values that came from faulty rules prove nothing about the hints.
      this.faultyRule = problemOf(this.rules, error);
      this.tests = undefined;
    }
    try {
      return this.report();
    } finally {
      this.search?.budget.memory.release();
    }
  }

  private testAll(search: Search): void {
    this.stoppedBy = search.budget.attempt(() => {
      this.survey = new Survey(search);
      this.tests = new HintTests(this.survey, this.declared);
      this.survey.findReachable();
      this.tests.testAll();
    });
    const { survey, tests, stoppedBy } = this;
    if (!survey || !tests) return;
    survey.graph.expander.finish();
    if (stoppedBy === 'states' || stoppedBy === 'memory' || stoppedBy === 'incomplete')
      search.budget.attempt(() => tests.testSoFar());

    if (this.rules.spec.view) {
      const limit = testOffers(search, search.problem.from);
      this.stoppedBy ??= limit;
      return;
    }

    const { problems, inversions } = tests;
    if (stoppedBy || problems.length > 0 || !inversions || whyNoPlan(search.problem.facts)) return;
    // Every claim has been tested by now, so a limit only cuts the advice short.
    search.budget.attempt(() => {
      for (const suggestion of suggestPrefer(survey, inversions)) this.suggestions.push(suggestion);
    });
  }

  private report(): CheckReport {
    const { survey, tests, faultyRule, stoppedBy } = this;
    const problems = faultyRule ? [faultyRule] : (tests?.problems ?? []);
    const expanded = survey?.statesBefore(survey.expandedEnd) ?? 0;
    const allFound = survey !== undefined && survey.reachableEnd < Infinity;
    return {
      status: problems.length > 0 ? 'failed' : stoppedBy ? 'partial' : 'passed',
      objective: this.rules.objective,
      hints: this.declared,
      problems,
      neverLegal: allFound ? neverLegal(survey) : [],
      suggestions: this.suggestions,
      coverage: {
        states: survey?.statesBefore(survey.reachableEnd) ?? 0,
        allFound,
        ranges: expanded,
        purity: expanded,
        hints: this.declared.filter((hint) => tests?.tested.includes(hint)),
        ...(this.rules.spec.view && { view: !stoppedBy && !faultyRule }),
        ...(stoppedBy && { stoppedBy }),
      },
      stats: this.search?.stats() ?? { engine: 'check', stored: 0, expanded: 0, pruned: 0, bytes: 0, ms: 0 },
    };
  }
}

function problemOf({ opaque }: Rules, error: TurnwiseError): Problem {
  if (!(error instanceof RuleError)) return { kind: 'rule', message: error.message, witnesses: [] };
  const { problem, site } = error;
  const witnesses = site
    ? [{ state: copyState(site.state as State, opaque), ...(site.moves && { moves: site.moves }) }]
    : [];
  return { kind: 'rule', message: problem, witnesses };
}

function neverLegal({ graph, rules, reachableEnd }: Survey): string[] {
  const unused = new Set(rules.actions.map((action) => action.name));
  for (const node of graph.stateNodes(reachableEnd)) {
    if (unused.size === 0) break;
    for (let move = graph.firstMove(node); move < graph.endMove(node); move++) unused.delete(graph.actionName(move));
  }
  return [...unused];
}
