import { engines, solve } from '../../engines/solve';
import type { Engine } from '../../search/contract';
import { type Limits, type SolveOptions, validateOptions } from '../../search/options';
import type { Result } from '../../search/result';
import { TurnwiseError, unknownName } from '../../spec/errors';
import type { GameSpec, Hint, State } from '../../spec/game-spec';
import { type Rules, rulesOf } from '../../spec/rules';
import { showList, showNumber } from '../../spec/sentences';
import { refuse } from '../../spec/validate';
import { CHECK_OPTIONS, type CheckOptions, check } from './check';

/** Options of {@link confirmHints}. */
export interface ConfirmOptions<S = State> extends Limits<S> {
  /** In milliseconds. Default 250. After a contradiction, each search for the hint at fault gets as long again. */
  readonly timeLimit?: number;
  /** The `from` of the first solve. */
  readonly from?: S;
  /** The engine of the first solve, if it is not built in. It helps to find the hint at fault. */
  readonly engine?: Engine;
}

/** Whether a result stands without its hints. It is plain data. */
export interface Confirmation {
  /**
   * - `'no-hints'`: the result relied on none.
   * - `'confirmed'`: a search without hints gave the same answer. The hints may still be false elsewhere.
   * - `'unconfirmed'`: the answer still rests on the hints.
   * - `'contradicted'`: the answer is wrong.
   */
  readonly status: 'no-hints' | 'confirmed' | 'unconfirmed' | 'contradicted';
  /** The hints at fault if the result is contradicted, and otherwise those that it relied on. */
  readonly hints: readonly Hint[];
  /** The same in words. */
  readonly message: string;
}

const DEFAULT_TIME_LIMIT = 250;

/**
 * Solves a game again without hints, inside a small budget, and compares the answers.
 *
 * @example
 * const result = solve(spec);
 * console.log(confirmHints(spec, result).message);
 */
export function confirmHints<S>(
  spec: GameSpec<S>,
  result: Result<S>,
  options?: ConfirmOptions<NoInfer<S>>,
): Confirmation;
export function confirmHints(spec: GameSpec, result: Result, options: ConfirmOptions = {}): Confirmation {
  const rules = rulesOf(spec);
  if (!Array.isArray(result?.assumes)) refuse('The result to confirm', result, 'a result of solve');
  const hints = [...result.assumes];
  if (hints.length === 0) return { status: 'no-hints', hints, message: 'The answer relies on no hint.' };
  const named = `the ${nameHints(hints)}`;
  const unconfirmed = (why: string): Confirmation => ({
    status: 'unconfirmed',
    hints,
    message: `The answer rests on ${named}: ${why}`,
  });
  if (result.status === 'stopped') return unconfirmed('the search was stopped, so there is no proof to confirm.');

  const { engine = engines.find(({ name }) => name === result.stats.engine), ...rest } = options;
  const limits = { ...rest, timeLimit: rest.timeLimit ?? DEFAULT_TIME_LIMIT };
  for (const name in rest)
    if (!CHECK_OPTIONS.includes(name)) throw unknownName('option', name, [...CHECK_OPTIONS, 'engine']);
  validateOptions({ ...limits, engine });
  const plain = trySolve(spec, { ...limits, hints: false });
  // A hint may rightly keep a search away from states in which the rules fail.
  if (plain instanceof TurnwiseError) return unconfirmed(`a search without hints fails. ${plain.message}`);
  if (!conflict(rules, result, plain)) {
    if (plain.status === 'stopped') return unconfirmed('a search without hints did not finish within its budget.');
    return { status: 'confirmed', hints, message: `The answer is confirmed by a search without ${named}.` };
  }

  return contradiction(rules, result, plain, engine, limits);
}

/** Finds the hint at fault. Where the budget does not settle that, it names those without which the answer changes. */
function contradiction(
  rules: Rules,
  result: Result,
  plain: Result,
  engine: Engine | undefined,
  limits: CheckOptions,
): Confirmation {
  const { spec } = rules;
  const hints = [...result.assumes];
  const solveWith = (only: Hint[]) => trySolve(spec, { ...limits, engine, hints: only });
  let guilty = hints.length === 1 ? hints : hints.filter((hint) => conflict(rules, solveWith([hint]), plain));
  // A false hint may do harm only beside a true one, as `prefer` does between states that `canonical` brings together.
  if (guilty.length === 0) {
    const { problems } = check(spec, limits);
    guilty = hints.filter((hint) => problems.some(({ kind }) => kind === hint));
  }
  const answers = `With hints the answer is ${showAnswer(result)}, and without them it is ${showAnswer(plain)}.`;
  if (guilty.length > 0) {
    const verdict = `${nameHints(guilty)} ${guilty.length > 1 ? 'are' : 'is'} false`;
    return { status: 'contradicted', hints: guilty, message: `The ${verdict}. ${answers}` };
  }

  const changesAnswer = (hint: Hint) => conflict(rules, result, solveWith(hints.filter((other) => other !== hint)));
  const needed = hints.filter(changesAnswer);
  const suspects = needed.length > 0 ? needed : hints;
  return {
    status: 'contradicted',
    hints: suspects,
    message: `The hint ${showList(suspects, 'or')} is false. ${answers}`,
  };
}

function nameHints(hints: readonly Hint[]): string {
  return `${hints.length > 1 ? 'hints' : 'hint'} ${showList(hints)}`;
}

type Attempt = Result | TurnwiseError;

function trySolve(spec: GameSpec, options: SolveOptions): Attempt {
  try {
    return solve(spec, options);
  } catch (error) {
    if (error instanceof TurnwiseError) return error;
    throw error;
  }
}

/** Whether `other` rules out what `answer` claims to have proven. A stopped search knows a range for the cost. */
function conflict(rules: Rules, answer: Attempt, other: Attempt): boolean {
  if (answer instanceof TurnwiseError || other instanceof TurnwiseError || answer.status === 'stopped') return false;
  if (other.status === 'stopped') {
    if (rules.objective !== 'minCost') return false;
    const cost = answer.value ?? Infinity;
    return rules.stakes.exceeds(cost, other.bestCost ?? Infinity) || rules.stakes.exceeds(other.provenBound, cost);
  }
  if (answer.status === 'solved' && other.status === 'solved') return rules.stakes.differ(answer.value, other.value);
  return answer.reason !== other.reason;
}

function showAnswer(result: Result): string {
  if (result.status === 'solved') return showNumber(result.value);
  if (result.status === 'unsolvable') return `unsolvable (${result.reason})`;
  const least = showNumber(result.provenBound);
  return result.bestCost === undefined ? `at least ${least}` : `from ${least} to ${showNumber(result.bestCost)}`;
}
