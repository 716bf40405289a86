import { type Limits, withHints } from '../options';
import { turnsOf } from '../replay';
import type { Route } from '../result';
import { Search } from '../search';
import { Graph } from './graph';
import { MOST_MOVES, MOST_PLIES, QuickWins } from './quick-wins';

/** The moves that may be tried: so many for each state of the proof, and these few in any case. */
const MOVES_PER_STATE = 64;
const LEAST_MOVES = 2 ** 12;

/** A proof takes the first best line that it meets, however long. This finds the shortest, within a small budget. */
export function shortestRoute(proven: Search, route: Route, loss: number, signal: Limits['signal']): Route {
  const turns = turnsOf(proven.problem, route);
  if (turns < 2 || loss === proven.problem.rules.stakes.worst) return route;
  const { from, hints, maxMemory, audit } = proven.options;
  const search = new Search(proven.problem.rules, withHints({ from, hints, maxMemory, audit }, ['bound', 'canonical']));
  const moves = Math.min(MOST_MOVES, LEAST_MOVES + MOVES_PER_STATE * proven.counters.stored);
  let shortest: Route | undefined;
  try {
    search.budget.attempt(() => {
      // The opening is a ply too, so a line of `turns` plies has fewer turns.
      const quickWins = new QuickWins(new Graph(search).valuation, () => signal, moves, Math.min(turns, MOST_PLIES));
      shortest = quickWins.route(loss);
    });
  } finally {
    search.budget.memory.release();
  }
  return shortest ?? route;
}
