import { type Prepare, repeats } from '../checker/checker';
import type { Step } from '../play/play';
import { AuditError } from '../spec/errors';
import type { Ending, State } from '../spec/game-spec';
import type { SearchProblem } from './problem';
import { playAlong, stepsAlong, turnsOf } from './replay';
import type { Result, Route } from './result';

/** Solves the same game from a real state with no symmetry, so that the answer names real moves as it is. */
export type SolveFrom = (state: State) => Result;

/** Replays a route, and throws after the last step unless it has lost what the search said. */
export function* planOf(problem: SearchProblem, route: Route, loss: number, solveFrom: SolveFrom): Generator<Step> {
  const sum = new RunningLoss(problem);
  let { state } = problem.opening;
  let turnsLeft = turnsOf(problem, route);
  for (const step of stepsAlong(problem, route)) {
    sum.add(step.cost, step.gain, step.ending);
    state = step.state;
    turnsLeft--;
    yield step;
  }
  const rest = turnsLeft === 0 ? [] : problem.uses.canonical ? solveFrom(state).plan : undefined;
  for (const step of rest ?? []) {
    sum.add(step.cost, step.gain, step.ending);
    yield step;
  }
  if (rest && sum.comesTo(loss)) return;
  const { canonical } = problem.uses;
  const suspect = canonical ? 'canonical is false, or a rule is not pure' : 'a rule is not pure';
  const message = `The plan worth ${problem.rules.stakes.worth(loss)} does not replay: ${suspect}. check() can find the place.`;
  throw new AuditError(message, canonical ? ['canonical'] : []);
}

/** A longer plan is replayed only so far before its value is returned, and to its end when it is read. */
const MOST_TURNS_REPLAYED = 2 ** 14;

/** Whether a route plays out as the search said. It builds no plan. */
export function replays(problem: SearchProblem, route: Route, loss: number): boolean {
  return repeats((prepare) => playsOut(problem, route, loss, prepare), problem.rules.opaque);
}

function playsOut(problem: SearchProblem, route: Route, loss: number, prepare: Prepare): boolean {
  const sum = new RunningLoss(problem);
  let turns = 0;
  for (const { cost, outcome } of playAlong(problem, route, prepare)) {
    sum.add(cost, outcome.gain, outcome.ending);
    if (++turns === MOST_TURNS_REPLAYED) return true;
  }
  return turns === turnsOf(problem, route) && sum.comesTo(loss);
}

/** What a line of play has lost so far. */
class RunningLoss {
  private total = 0;
  /** The size of the amounts, which may cancel. */
  private size = 0;
  private ending: Ending | undefined = undefined;

  constructor(private readonly problem: SearchProblem) {
    const { gain, ending } = problem.opening;
    this.add(0, gain, ending);
  }

  add(cost: number, gain: number, ending: Ending | undefined): void {
    const amount = this.problem.rules.stakes.loss(cost, gain);
    this.total += amount;
    this.size += Math.abs(amount);
    this.ending = ending;
  }

  comesTo(loss: number): boolean {
    const { stakes } = this.problem.rules;
    const last = this.ending ? stakes.endings[this.ending] : stakes.endlessIsDraw ? 0 : stakes.worst;
    return !stakes.differ(this.total + last, loss, this.size);
  }
}
