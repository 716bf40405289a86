import { type Prepare, repeats } from '../checker/checker';
import type { Step } from '../play/play';
import { AuditError } from '../spec/errors';
import type { Ending, State } from '../spec/game-spec';
import { playAlong, stepsAlong, turnsOf } from './replay';
import type { Result, Route } from './result';
import type { Search } from './search';

/** Solves the same game from a real state with no symmetry, so that the answer names real moves as it is. */
export type SolveFrom = (state: State) => Result;

/** Replays a route, and throws after the last step unless it has lost what the search said. */
export function* planOf(search: Search, route: Route, loss: number, solveFrom: SolveFrom): Generator<Step> {
  const tally = new Tally(search);
  let { state } = search.opening;
  let turnsLeft = turnsOf(search, route);
  for (const step of stepsAlong(search, route)) {
    tally.add(step.cost, step.gain, step.ending);
    state = step.state;
    turnsLeft--;
    yield step;
  }
  const rest = turnsLeft === 0 ? [] : search.uses.canonical ? solveFrom(state).plan : undefined;
  for (const step of rest ?? []) {
    tally.add(step.cost, step.gain, step.ending);
    yield step;
  }
  if (rest && tally.comesTo(loss)) return;
  const { canonical } = search.uses;
  const suspect = canonical ? 'canonical is false, or a rule is not pure' : 'a rule is not pure';
  const problem = `The plan worth ${search.rules.stakes.worth(loss)} does not replay: ${suspect}. check() can find the place.`;
  throw new AuditError(problem, canonical ? ['canonical'] : []);
}

/** A longer plan is replayed only so far before its value is returned, and to its end when it is read. */
const MOST_TURNS_REPLAYED = 2 ** 14;

/** Whether a route plays out as the search said. It builds no plan. */
export function replays(search: Search, route: Route, loss: number): boolean {
  return repeats((prepare) => playsOut(search, route, loss, prepare));
}

function playsOut(search: Search, route: Route, loss: number, prepare: Prepare): boolean {
  const tally = new Tally(search);
  let turns = 0;
  for (const { cost, outcome } of playAlong(search, route, prepare)) {
    tally.add(cost, outcome.gain, outcome.ending);
    if (++turns === MOST_TURNS_REPLAYED) return true;
  }
  return turns === turnsOf(search, route) && tally.comesTo(loss);
}

/** What a line of play has lost so far. */
class Tally {
  private total = 0;
  /** The size of the amounts, which may cancel. */
  private size = 0;
  private ending: Ending | undefined = undefined;

  constructor(private readonly search: Search) {
    const { gain, ending } = search.opening;
    this.add(0, gain, ending);
  }

  add(cost: number, gain: number, ending: Ending | undefined): void {
    const amount = this.search.rules.stakes.loss(cost, gain);
    this.total += amount;
    this.size += Math.abs(amount);
    this.ending = ending;
  }

  comesTo(loss: number): boolean {
    const { stakes } = this.search.rules;
    const last = this.ending ? stakes.endings[this.ending] : stakes.endlessIsDraw ? 0 : stakes.worst;
    return !stakes.differ(this.total + last, loss, this.size);
  }
}
