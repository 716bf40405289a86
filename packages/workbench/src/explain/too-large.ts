// `solve` may prove a puzzle from a few of the states that are too many to visit.
import { type GameSpec, type SolveOptions, solve } from '@turnwise/core';
import { type Search, SearchStopped } from '@turnwise/core/internal';
import { namedMove } from '../plain-data';

/** A visit that takes more of the time limit would leave too little for the other parts anyway. */
const SHARE_FOR_VISIT = 3 / 4;
const EXPANSIONS_BETWEEN_LOOKS = 256;

/** Runs `visit`, and stops it early enough for `solve` to have a turn. */
export function leaveTimeToSolve<T>({ budget, counters, options }: Search, visit: () => T): T {
  budget.pause = () => {
    if (budget.clock.elapsed > SHARE_FOR_VISIT * (options.timeLimit ?? Infinity)) throw new SearchStopped('time');
    budget.nextPause = counters.expanded + EXPANSIONS_BETWEEN_LOOKS;
  };
  budget.nextPause = 0;
  const visited = visit();
  budget.nextPause = Infinity;
  return visited;
}

/** The parts of an explanation that `solve` can prove. */
export function solvedParts(spec: GameSpec, options: SolveOptions) {
  const result = solve(spec, options);
  if (result.status !== 'solved' || !result.plan) return {};
  return { value: result.value, plans: [result.plan.map(namedMove)], assumes: result.assumes };
}
