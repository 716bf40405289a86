import { engines } from '../engines/solve';
import { someOpenings } from '../play/roll';
import { confirmedWithout, nameHints } from '../report/hints';
import type { Engine } from '../search/contract';
import { LIMITS, type Limits, validateOptions } from '../search/options';
import type { Result } from '../search/result';
import { AuditError, TurnwiseError, unknownName } from '../spec/errors';
import type { GameSpec, Hint, State } from '../spec/game-spec';
import { type Rules, rulesOf } from '../spec/rules';
import { refuse } from '../spec/validate';
import { TimeBudget } from './budget';
import { endOfPolicy, lastStates, testEndgame } from './endgame';
import { HintAuditor } from './hint-auditor';

/** Options of {@link confirmHints}. */
export interface ConfirmOptions<S = State> extends Limits<S> {
  /** In milliseconds. Default 250. The endgame gets as long again, and so does each search for the hint at fault. */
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
   * - `'contradicted'`: a hint is false, so the answer cannot be trusted.
   */
  readonly status: 'no-hints' | 'confirmed' | 'unconfirmed' | 'contradicted';
  /** The hints at fault if the result is contradicted, and otherwise those that it relied on. */
  readonly hints: readonly Hint[];
  /** The same in words. */
  readonly message: string;
}

const DEFAULT_TIME_LIMIT = 250;
const OPTIONS = ['from', ...LIMITS, 'engine'];

/**
 * Audits a result's hints with a budget of your own. It solves the game again without them and compares the answers. If
 * that does not finish, it tests them in the endgame.
 *
 * @param spec The game that was solved.
 * @param result What `solve` returned.
 * @param options The budget, and the `from` and `engine` of the first solve.
 * @example
 * const result = solve(spec);
 * console.log(confirmHints(spec, result, { timeLimit: 60_000 }).message);
 */
export function confirmHints<S>(
  spec: GameSpec<S>,
  result: Result<S>,
  options?: ConfirmOptions<NoInfer<S>>,
): Confirmation;
export function confirmHints(spec: GameSpec, result: Result, options: ConfirmOptions = {}): Confirmation {
  const rules = rulesOf(spec, 'confirmHints');
  if (!Array.isArray(result?.assumes)) refuse('The result to confirm', result, 'a result of solve');
  const known = confirmationOf(result);
  if (known.status !== 'unconfirmed') return known;
  const { hints } = known;

  for (const name in options) if (!OPTIONS.includes(name)) throw unknownName('option', name, OPTIONS);
  validateOptions(options);
  const { engine = engines.find(({ name }) => name === result.stats.engine.split('+')[0]), from, ...limits } = options;
  const auditor = new HintAuditor(rules, hints, new TimeBudget(limits.timeLimit ?? DEFAULT_TIME_LIMIT, limits), engine);
  try {
    const doubt = doubtAbout(rules, result, auditor, from);
    if (!doubt) return { status: 'confirmed', hints, message: confirmedWithout(hints) };
    return { status: 'unconfirmed', hints, message: `The answer rests on ${nameHints(hints)}: ${doubt}` };
  } catch (error) {
    if (!(error instanceof AuditError) || error.hints.length === 0) throw error;
    return { status: 'contradicted', hints: error.hints, message: error.message };
  }
}

/** What a solve's own audit has shown of its hints. */
export function confirmationOf({ status, assumes, confirmed }: Result): Confirmation {
  const hints = [...(confirmed ?? assumes)];
  if (hints.length === 0) return { status: 'no-hints', hints, message: 'The answer relies on no hint.' };
  if (confirmed && status !== 'stopped') return { status: 'confirmed', hints, message: confirmedWithout(hints) };
  return { status: 'unconfirmed', hints, message: `The answer rests on ${nameHints(hints)}.` };
}

function doubtAbout(rules: Rules, result: Result, auditor: HintAuditor, from: State | undefined): string | undefined {
  const plain = auditor.compare(from, result, 1);
  if (plain instanceof TurnwiseError) return `a search without hints fails. ${plain.message}`;
  if (plain.status === 'stopped') {
    auditor.budget.renew();
    const { plan = [], policy } = result;
    const states = policy
      ? endOfPolicy(rules, someOpenings(rules, from), policy)
      : lastStates(plan.length, (place) => plan[place - 1].state);
    testEndgame(auditor, result.assumes, states);
  }
  if (result.status === 'stopped') return 'the search was stopped, so there is no proof to confirm.';
  return plain.status === 'stopped' ? 'a search without hints did not finish within its budget.' : undefined;
}
