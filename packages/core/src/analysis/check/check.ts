import { whyNoPathSearch } from '../../search/contract';
import { HINTS, type Limits } from '../../search/options';
import { Search } from '../../search/search';
import type { StopReason } from '../../search/stopped';
import { RuleError, TurnwiseError, unknownName } from '../../spec/errors';
import type { GameSpec, Hint, State } from '../../spec/game-spec';
import { copyState } from '../../spec/interpreter';
import { type Rules, rulesOf } from '../../spec/rules';
import { refuteBound, refuteBoundSoFar } from './bound';
import { findRepresentatives, refuteCanonical } from './canonical';
import { Inversions } from './inversions';
import { refutePrefer, suggestPrefer } from './prefer';
import { declaredPreferences } from './preferences';
import { PuritySweep } from './purity';
import type { CheckReport, Problem, Suggestion } from './report';
import { Survey } from './survey';

/** Options of {@link check}. */
export interface CheckOptions<S = State> extends Limits<S> {
  /** The most states to hold at once. Default 2,000,000. */
  readonly maxStates?: number;
  /** A state in which a choice is due, to check from in place of the start. */
  readonly from?: S;
}

export const CHECK_OPTIONS = ['from', 'maxStates', 'maxMemory', 'timeLimit', 'signal', 'onProgress'];
const DEFAULT_MAX_STATES = 2_000_000;
/** Purity is the slowest test. Past this many states it waits until the hints are tested. */
const EARLY_PURITY = 10_000;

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
  return new Check(rulesOf(spec)).run(options as CheckOptions) as CheckReport<S>;
}

class Check {
  private readonly declared: Hint[];
  private readonly tested: Hint[] = [];
  private readonly suggestions: Suggestion[] = [];
  private problems: Problem[] = [];
  private stoppedBy: StopReason | undefined;
  private search: Search | undefined;
  private survey: Survey | undefined;
  private purity: PuritySweep | undefined;
  private inversions: Inversions | undefined;

  constructor(private readonly rules: Rules) {
    this.declared = HINTS.filter((hint) =>
      hint === 'prefer' ? declaredPreferences(rules.state).size : rules.spec[hint],
    );
  }

  run(options: CheckOptions): CheckReport {
    try {
      const maxStates = options.maxStates ?? DEFAULT_MAX_STATES;
      this.search = new Search(this.rules, { ...options, maxStates, hints: false });
      this.search.engineName = 'check';
      this.testAll(this.search);
    } catch (error) {
      // Before the search exists, any other error is about the options.
      if (!(error instanceof (this.search ? TurnwiseError : RuleError))) throw error;
      // Values that came from faulty rules prove nothing about the hints.
      this.problems = [problemOf(error)];
      this.tested.length = 0;
    }
    try {
      return this.report();
    } finally {
      this.search?.memory.release();
    }
  }

  private testAll(search: Search): void {
    this.stoppedBy = search.attempt(() => {
      const survey = new Survey(search);
      const purity = new PuritySweep(survey);
      this.survey = survey;
      this.purity = purity;
      survey.findReachable((node) => purity.runTo(Math.min(node + 1, EARLY_PURITY)));
      this.testHints(survey);
    });
    const { survey, purity, inversions } = this;
    if (!survey || !purity) return;

    const canGoOn = this.stoppedBy !== 'time' && this.stoppedBy !== 'aborted';
    if (canGoOn && this.stoppedBy && this.rules.spec.bound && !this.tested.includes('bound')) {
      search.attempt(() => this.problems.push(...refuteBoundSoFar(survey)));
    }
    if (canGoOn) this.stoppedBy = search.attempt(() => purity.runTo(survey.expandedEnd)) ?? this.stoppedBy;
    purity.finish();

    if (this.stoppedBy || this.problems.length > 0 || !inversions || whyNoPathSearch(search.facts)) return;
    // Every claim has been tested by now, so a limit only cuts the advice short.
    search.attempt(() => {
      for (const suggestion of suggestPrefer(survey, inversions)) this.suggestions.push(suggestion);
    });
  }

  private testHints(survey: Survey): void {
    const test = (hint: Hint, refute: () => Problem[]) => {
      if (!this.declared.includes(hint)) return;
      this.problems.push(...refute());
      this.tested.push(hint);
    };
    const symmetric = this.declared.includes('canonical');
    if (symmetric) this.problems.push(...findRepresentatives(survey));
    if (this.problems.length > 0) return;

    survey.settle();
    test('canonical', () => refuteCanonical(survey));
    // A false symmetry leads to states that the other hints were never meant for.
    const nodes = survey.storedNodes(symmetric && this.problems.length === 0);
    test('bound', () => refuteBound(survey, nodes, (node) => survey.values.value(node)));
    const inversions = new Inversions(survey, nodes);
    this.inversions = inversions;
    test('prefer', () => refutePrefer(survey, inversions));
  }

  private report(): CheckReport {
    const { survey, purity, problems, stoppedBy } = this;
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
        ranges: survey?.statesBefore(survey.expandedEnd) ?? 0,
        purity: survey?.statesBefore(purity?.end ?? 0) ?? 0,
        hints: this.declared.filter((hint) => this.tested.includes(hint)),
        ...(stoppedBy && { stoppedBy }),
      },
      stats: this.search?.stats() ?? { engine: 'check', stored: 0, expanded: 0, pruned: 0, bytes: 0, ms: 0 },
    };
  }
}

function problemOf(error: TurnwiseError): Problem {
  if (!(error instanceof RuleError)) return { kind: 'rule', message: error.message, witnesses: [] };
  const { problem, site } = error;
  const witnesses = site ? [{ state: copyState(site.state as State), ...(site.moves && { moves: site.moves }) }] : [];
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
