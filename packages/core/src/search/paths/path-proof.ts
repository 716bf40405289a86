import type { Hint } from '../../spec/game-spec';
import { shortestRoute } from '../graph/shortest-route';
import { planOf, type SolveFrom } from '../plan';
import type { Proof } from '../proof';
import { replay } from '../replay';
import type { Route } from '../result';
import type { Search } from '../search';

/** What the trees of one search have shown between them. */
export function pathProof(search: Search, solveFrom: SolveFrom): Proof {
  const { bestCost, provenBound, leastLoss, uses, rules } = search;
  const { stakes, spec } = rules;
  const assumes: Hint[] = [];
  if (search.usedPrefer) assumes.push('prefer');
  if (uses.bound) assumes.push('bound');
  if (uses.canonical) assumes.push('canonical');

  const lower = leastLoss ?? stakes.clamp(provenBound);
  const upper = leastLoss ?? stakes.clamp(bestCost);
  const isSolved = lower >= upper;
  // A game that cannot be won is solved too, with the chance 0, even if no play ends it.
  const route = search.bestRoute() ?? (isSolved ? { keys: [], ending: undefined } : undefined);
  const hasPlan = route && (isSolved || upper < stakes.worst);
  const mayBePadded = isSolved && !stakes.countsCost && !spec.tieBreak && !search.options.engine;
  const deadline = mayBePadded ? search.spareTime() : undefined;
  let shortest: Route | undefined;
  const buildPlan = hasPlan
    ? () => {
        shortest ??= deadline ? shortestRoute(search, route, upper, deadline()) : route;
        return planOf(search, shortest, upper, solveFrom);
      }
    : undefined;
  if (!spec.tieBreak || upper === Infinity) return { lower, upper, assumes, route, buildPlan };
  const tieIsOpen = provenBound < bestCost || !(stakes.countsCost || leastLoss !== undefined);
  return { lower, upper, assumes, route, buildPlan, cost: bestCost, tieIsOpen };
}

/** Whether the trees have proven the best value, and a `tieBreak` asks for more. */
export function isTieDue({ rules, provenBound, bestCost, leastLoss }: Search): boolean {
  const { spec, stakes } = rules;
  if (!spec.tieBreak || stakes.countsCost || leastLoss !== undefined) return false;
  return provenBound >= bestCost && stakes.clamp(bestCost) < Infinity;
}

/** Turns the search into one for the cheapest play of the best value. The plan in hand is the one to beat. */
export function turnToTie(search: Search): void {
  const route = search.bestRoute();
  const line = route && replay(search, route);
  search.leastLoss = search.rules.stakes.clamp(search.bestCost);
  search.provenBound = 0;
  search.bestCost = line?.complete ? line.steps.reduce((sum, step) => sum + step.cost, 0) : Infinity;
}

/** Turns it back, if it was turned, for an engine that finds the value and the cost together. */
export function turnFromTie(search: Search): void {
  if (search.leastLoss === undefined) return;
  search.provenBound = search.bestCost = search.leastLoss;
  search.leastLoss = undefined;
}
