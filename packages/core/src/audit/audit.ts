// A false hint is the user's mistake, but a wrong "solved" is ours. The rules are watched while a search runs (see
// `RuleWatch`), and its hints are tested here, before anyone sees the result.

import { someOpenings } from '../play/roll';
import { FOR_HINTS, priceOfMove, SHARE_FOR_HINTS } from '../search/allowance';
import type { SearchProblem } from '../search/problem';
import type { Policy, ResultBase, Route } from '../search/result';
import type { Search } from '../search/search';
import { AuditError, TurnwiseError } from '../spec/errors';
import type { Hint, State } from '../spec/game-spec';
import type { ClaimedAnswer } from './answer';
import { WorkBudget } from './budget';
import { endOfPolicy, endOfRoute, testEndgame } from './endgame';
import { HintAuditor } from './hint-auditor';

/** With less than this, a test would hardly get started. Tiny solves that share an audit add up their allowances. */
const LEAST_WORK = { whole: FOR_HINTS / 128, light: FOR_HINTS / 1024 };

/** The best play that a search found. `knownMove` must not search. */
export interface AuditedPlay {
  readonly route?: Route;
  readonly knownMove?: Policy;
}

/** Runs a search with its audit. Once rules have been found at fault, every later search of them gets a full allowance. */
export function remembersFindings<T>(search: Search, work: (search: Search) => T): T {
  try {
    return work(search);
  } catch (error) {
    if (!(error instanceof AuditError)) throw error;
    search.allowance?.distrust();
    // Play may refute several hints together. A survey can tell which one is false.
    if (!search.incumbent.proof && error.hints.length > 1)
      auditorOf(search, error.hints, FOR_HINTS).survey(search.options.from, 2 / 3);
    throw error;
  }
}

/**
 * Tests the hints behind an answer, as far as the allowance goes. It throws if one is false, and returns whether the
 * answer and its play are now known to stand without them.
 */
export function auditHints(search: Search, answer: ClaimedAnswer, hints: readonly Hint[], play: AuditedPlay): boolean {
  const { allowance, options } = search;
  const { clock } = search.budget;
  if (!allowance) return false;
  const ownWork = clock.work * priceOfMove(search.problem.codec);
  // Without its hints a search only grows, so one that took more than the whole allowance is not of a small game.
  const isLarge = ownWork > FOR_HINTS;
  const earned = ownWork * (isLarge ? shareOfLarge(search) : allowance.isLight ? 0 : SHARE_FOR_HINTS.small);
  const work = earned + (isLarge ? allowance.hints / 4 : allowance.hints);
  allowance.hints += earned;
  if (
    work < LEAST_WORK[allowance.isLight ? 'light' : 'whole'] ||
    (hints.length === 0 && (isLarge || !mayHideNegativeCost(search.problem)))
  )
    return false;

  const auditor = auditorOf(search, hints, work);
  // A survey brings in the graph, whose code a path search has had no need to compile.
  const isLight = allowance.isLight && !isLarge;
  try {
    if (hints.length === 0) return auditor.survey(options.from, 1 / 4);
    const plain = isLarge ? undefined : auditor.compare(options.from, answer, 1 / 2);
    if (plain && !(plain instanceof TurnwiseError) && plain.status !== 'stopped') {
      // A plan that earns the right value is a best one. A policy also answers for states off its line.
      if (play.knownMove) return auditor.survey(options.from, 3 / 4);
      if (!isLight && work > FOR_HINTS / 2) auditor.survey(options.from, 1 / 4);
      return true;
    }
    if (isLight) return false;
    const states = endOfPlay(search, play);
    if (states.length > 0) testEndgame(auditor, hints, states);
    else auditor.survey(options.from, 1 / 2);
    return false;
  } finally {
    allowance.hints = Math.min(FOR_HINTS, allowance.hints - auditor.budget.spent);
  }
}

/** What a result says of the hints that its search used. */
export function standingOf(hints: readonly Hint[], stands: boolean): Pick<ResultBase, 'assumes' | 'confirmed'> {
  return stands && hints.length > 0 ? { assumes: [], confirmed: hints } : { assumes: hints };
}

function shareOfLarge({ counters: { engineName } }: Search): number {
  // A move of bfs takes a fraction of the time of one of the audit's.
  return engineName.startsWith('bfs') ? SHARE_FOR_HINTS.large / 4 : SHARE_FOR_HINTS.large;
}

function auditorOf(search: Search, hints: readonly Hint[], work: number): HintAuditor<WorkBudget> {
  const budget = new WorkBudget(work, FOR_HINTS, priceOfMove(search.problem.codec), search.budget.limitsLeft());
  return new HintAuditor(search.problem.rules, hints, budget, search.options.engine);
}

function mayHideNegativeCost({ rules }: SearchProblem): boolean {
  return rules.stakes.countsCost && rules.actions.some(({ cost }) => typeof cost === 'function');
}

function endOfPlay(search: Search, { route, knownMove }: AuditedPlay): State[] {
  if (route) return endOfRoute(search.problem, route);
  return knownMove
    ? endOfPolicy(search.problem.rules, someOpenings(search.problem.rules, search.options.from), knownMove)
    : [];
}
