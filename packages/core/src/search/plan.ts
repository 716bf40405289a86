import type { Step } from '../play/play';
import { RuleError } from '../spec/errors';
import type { State } from '../spec/game-spec';
import { replay } from './replay';
import type { Result, Route } from './result';
import type { Search } from './search';

/** Solves the same game from a real state with no symmetry, so that the answer names real moves as it is. */
export type SolveFrom = (state: State) => Result;

/** Replays a route, and checks that it loses what the search said. */
export function planOf(search: Search, route: Route, loss: number, solveFrom: SolveFrom): readonly Step[] {
  const [opening] = search.openings;
  let { steps, complete } = replay(search, route);
  if (!complete && search.uses.canonical) {
    const rest = solveFrom((steps.at(-1) ?? opening).state).plan;
    steps = [...steps, ...(rest ?? [])];
    complete = rest !== undefined;
  }

  const { stakes } = search.rules;
  const { ending } = steps.at(-1) ?? opening;
  const amounts = [stakes.loss(0, opening.gain), ...steps.map((step) => stakes.loss(step.cost, step.gain))];
  const last = ending ? stakes.endings[ending] : stakes.endlessIsDraw ? 0 : stakes.worst;
  const total = amounts.reduce((sum, amount) => sum + amount, 0) + last;
  const size = amounts.reduce((sum, amount) => sum + Math.abs(amount), 0);
  if (complete && !stakes.differ(total, loss, size)) return Object.freeze(steps);
  const suspect = search.uses.canonical ? 'canonical is false, or a rule is not pure' : 'a rule is not pure';
  const problem = `The plan worth ${stakes.worth(loss)} does not replay: ${suspect}. check() can find the place.`;
  throw new RuleError(problem, undefined);
}
