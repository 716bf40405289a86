import type { Hint } from '../../spec/game-spec';
import { shortestRoute } from '../graph/shortest-route';
import { planOf, type SolveFrom } from '../plan';
import type { Proof } from '../proof';
import { replay } from '../replay';
import type { Route } from '../result';
import type { Search } from '../search';

/** What the trees of one search have shown between them. */
export function pathProof(search: Search, solveFrom: SolveFrom): Proof {
  const { loss, tieCost, gap, usedPrefer } = search.incumbent;
  const { uses, rules } = search.problem;
  const { stakes, spec } = rules;
  const assumes: Hint[] = [];
  if (usedPrefer) assumes.push('prefer');
  if (uses.bound) assumes.push('bound');
  if (uses.canonical) assumes.push('canonical');

  const lower = stakes.clamp(loss.lower);
  const upper = stakes.clamp(loss.upper);
  const isSolved = lower >= upper;
  // A game that cannot be won is solved too, with the chance 0, even if no play ends it.
  const route = search.incumbent.route() ?? (isSolved ? { keys: [], ending: undefined } : undefined);
  const hasPlan = route && (isSolved || upper < stakes.worst);
  const mayBePadded = isSolved && !stakes.countsCost && !spec.tieBreak && !search.options.engine;
  const deadline = mayBePadded ? search.budget.spareTime() : undefined;
  let shortest: Route | undefined;
  const buildPlan = hasPlan
    ? () => {
        shortest ??= deadline ? shortestRoute(search, route, upper, deadline()) : route;
        return planOf(search.problem, shortest, upper, solveFrom);
      }
    : undefined;
  if (!spec.tieBreak || upper === Infinity) return { lower, upper, assumes, route, buildPlan };
  const tieIsOpen = !gap.isClosed || !(stakes.countsCost || tieCost);
  return { lower, upper, assumes, route, buildPlan, cost: gap.upper, tieIsOpen };
}

/** Whether the trees have proven the best value, and a `tieBreak` asks for more. */
export function isTieDue({ problem, incumbent: { loss, tieCost } }: Search): boolean {
  const { spec, stakes } = problem.rules;
  if (!spec.tieBreak || stakes.countsCost || tieCost) return false;
  return loss.isClosed && stakes.clamp(loss.upper) < Infinity;
}

/** Turns the search into one for the cheapest play of the best value. The plan in hand is the one to beat. */
export function startTieBreak({ problem, incumbent }: Search): void {
  const route = incumbent.route();
  const line = route && replay(problem, route);
  const cost = line?.complete ? line.steps.reduce((sum, step) => sum + step.cost, 0) : Infinity;
  incumbent.startTieBreak(problem.rules.stakes.clamp(incumbent.loss.upper), cost);
}
