import type { Hint } from '../../spec/game-spec';
import { planOf, type SolveFrom } from '../plan';
import type { Proof } from '../proof';
import type { Search } from '../search';

/** What the trees of one search have shown between them. */
export interface TreeFindings {
  /** No win costs less. */
  readonly provenBound: number;
  readonly usedPrefer: boolean;
  readonly usedTree: boolean;
}

export function pathProof(search: Search, trees: TreeFindings, solveFrom: SolveFrom): Proof {
  const { bestCost, uses } = search;
  const { ideal, worst } = search.rules.stakes;
  if (!trees.usedTree) return { lower: ideal, upper: worst, assumes: [] };
  const assumes: Hint[] = [];
  if (trees.usedPrefer) assumes.push('prefer');
  if (uses.bound) assumes.push('bound');
  if (uses.canonical) assumes.push('canonical');
  const route = search.bestRoute();
  const buildPlan = route && (() => planOf(search, route, bestCost, solveFrom));
  return { lower: trees.provenBound, upper: bestCost, assumes, buildPlan };
}
