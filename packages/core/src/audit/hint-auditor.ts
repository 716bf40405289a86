import { runSearch } from '../engines/solve';
import { nameHints } from '../report/hints';
import { showProblem } from '../report/problem-text';
import { showAnswer } from '../report/verdict';
import type { Engine } from '../search/contract';
import type { Result } from '../search/result';
import { Search } from '../search/search';
import { AuditError, RuleError, TurnwiseError } from '../spec/errors';
import type { Hint, State } from '../spec/game-spec';
import type { Rules } from '../spec/rules';
import { showList, showNumber } from '../spec/sentences';
import { type ClaimedAnswer, conflict } from './answer';
import type { AuditBudget } from './budget';
import { HintTests } from './hints/hint-tests';
import type { Problem } from './hints/report';
import { Survey } from './hints/survey';

/** A survey keeps and values every move, which takes this many times as long as only trying it. */
const SURVEY_WEIGHT = 2;

/**
 * The two ways to test hints from a state: solve again without them, or value every state that follows. Each throws an
 * {@link AuditError} if it refutes a hint. A hint may rightly keep a search away from states in which the rules fail,
 * so such a failure only ends the test.
 */
export class HintAuditor<B extends AuditBudget = AuditBudget> {
  constructor(
    private readonly rules: Rules,
    private readonly hints: readonly Hint[],
    readonly budget: B,
    private readonly engine?: Engine,
  ) {}

  solve(from: State | undefined, hints: readonly Hint[], share: number): Result | TurnwiseError {
    const engine = hints.length > 0 ? this.engine : undefined;
    const search = new Search(this.rules, { ...this.budget.take(share), from, hints, engine, audit: false });
    try {
      const result = runSearch(search);
      // Nobody will ask its policy.
      search.budget.memory.release();
      return result;
    } catch (error) {
      return this.excuse(error);
    }
  }

  /** Solves without hints, and holds the result against `answer`. */
  compare(from: State | undefined, answer: ClaimedAnswer, share: number): Result | TurnwiseError {
    const plain = this.solve(from, [], share);
    if (this.clash(answer, plain)) throw this.blame(from, answer, plain as Result);
    return plain;
  }

  /** Tests the hints in as many states as it can, and returns whether those were all that follow `from`. */
  survey(from: State | undefined, share: number): boolean {
    const { problems, isWhole } = this.problemsFrom(from, share);
    if (problems.length > 0) throw new AuditError(this.show(from, problems), this.guiltyOf(problems));
    return isWhole;
  }

  private problemsFrom(from: State | undefined, share: number): { problems: Problem[]; isWhole: boolean } {
    const search = new Search(this.rules, {
      ...this.budget.take(share, SURVEY_WEIGHT),
      from,
      hints: false,
      audit: false,
    });
    const completes = (work: () => void): boolean => {
      try {
        return search.budget.attempt(work) === undefined;
      } catch (error) {
        return !this.excuse(error);
      }
    };
    let tests: HintTests | undefined;
    try {
      const isWhole = completes(() => {
        const survey = new Survey(search);
        tests = new HintTests(survey, this.hints);
        survey.findReachable();
        if (this.hints.length > 0) tests.testAll();
      });
      this.budget.extend(1 / 2);
      if (!isWhole) completes(() => tests?.testSoFar());
      return { problems: tests?.problems ?? [], isWhole };
    } finally {
      search.budget.memory.release();
    }
  }

  /** A path search takes it on trust that what lies beyond its best win costs no less. */
  private excuse(error: unknown): TurnwiseError {
    if (!(error instanceof TurnwiseError)) throw error;
    if (error instanceof RuleError && this.rules.stakes.countsCost && NEGATIVE_COST.test(error.problem)) {
      throw new AuditError(error.problem, [], error.site);
    }
    return error;
  }

  private clash(a: ClaimedAnswer | TurnwiseError, b: ClaimedAnswer | TurnwiseError): boolean {
    return !(a instanceof TurnwiseError || b instanceof TurnwiseError) && conflict(this.rules.stakes, a, b);
  }

  /** Finds the hint at fault. Where the budget does not settle that, it names those without which the answer changes. */
  private blame(from: State | undefined, answer: ClaimedAnswer, plain: Result): AuditError {
    const { hints, budget } = this;
    const solveWith = (only: readonly Hint[]): Result | TurnwiseError => {
      budget.renew();
      return this.solve(from, only, 1);
    };
    budget.renew();
    const { problems } = this.problemsFrom(from, 2 / 3);
    let guilty = problems.length > 0 ? this.guiltyOf(problems) : hints;
    if (problems.length === 0 && hints.length > 1)
      guilty = hints.filter((hint) => this.clash(solveWith([hint]), plain));

    let verdict = `${nameHints(guilty).replace('t', 'T')} ${guilty.length > 1 ? 'are' : 'is'} false.`;
    if (guilty.length === 0) {
      // A false hint may do harm only beside a true one, as `prefer` does between states that `canonical` joins.
      const needed = hints.filter((hint) => this.clash(answer, solveWith(hints.filter((other) => other !== hint))));
      guilty = needed.length > 0 ? needed : hints;
      verdict = `The hint ${showList(guilty, 'or')} is false.`;
    }
    const answers = `With hints the answer is ${this.word(answer)}, and without them it is ${this.word(plain)}.`;
    if (problems.length > 0) return new AuditError(`${verdict} ${answers}\n${this.show(from, problems)}`, guilty);
    return new AuditError(`${verdict} ${answers}`, guilty, from && { state: from });
  }

  private word(answer: ClaimedAnswer): string {
    const tie = answer.cost === undefined ? '' : ` at a cost of ${showNumber(answer.cost)}`;
    return showAnswer(answer, this.rules.spec) + tie;
  }

  private guiltyOf(problems: readonly Problem[]): Hint[] {
    return this.hints.filter((hint) => problems.some(({ kind }) => kind === hint));
  }

  /** A survey knows the moves to a state only from where it began. */
  private show(from: State | undefined, problems: readonly Problem[]): string {
    const shown = problems.map((problem) =>
      from ? { ...problem, witnesses: problem.witnesses.map(({ moves: _, ...witness }) => witness) } : problem,
    );
    return shown.flatMap((problem) => showProblem(problem, this.rules.objective)).join('\n');
  }
}

const NEGATIVE_COST = /The cost of .* is -/;
