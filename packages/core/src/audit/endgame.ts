// In a game too large to test whole, little lies ahead of the last states of the best line. Those can be tested exactly.

import type { SearchProblem } from '../search/problem';
import type { Policy, Route } from '../search/result';
import { TurnwiseError } from '../spec/errors';
import type { Hint, State } from '../spec/game-spec';
import { type Outcome, offeredMoves, runsOf } from '../spec/interpreter';
import { stateText } from '../spec/opaque-fields';
import type { Rules } from '../spec/rules';
import type { HintAuditor } from './hint-auditor';

const LONGEST_POLICY_LINE = 256;
/** A line goes on by the likeliest of so many outcomes. */
const OUTCOMES_TRIED = 32;

/** Tests the hints from each state in turn, for as long as the budget lasts. Call it with the last states first. */
export function testEndgame(auditor: HintAuditor, hints: readonly Hint[], states: readonly State[]): void {
  // Where moves can be undone, every state has the whole game ahead of it. A search that ends at a win does not mind.
  const halfway = auditor.budget.left / 2;
  // A budget of time shrinks between any two readings, and may pass the halfway mark in the middle of a test.
  const share = (): number => {
    const { left } = auditor.budget;
    return left > halfway ? 1 - halfway / left : 0;
  };
  for (const state of states) {
    if (share() === 0) break;
    const hinted = auditor.solve(state, hints, share() / 2);
    if (hinted instanceof TurnwiseError || hinted.status === 'stopped') break;
    const plain = auditor.compare(state, hinted, share());
    if (plain instanceof TurnwiseError || plain.status === 'stopped') break;
  }
  for (const state of states) if (!auditor.survey(state, 1 / 2)) break;
}

/** Some states of a line, from its last backwards in ever longer steps, so that each repeats little of the work before. */
export function lastStates(length: number, stateAt: (place: number) => State): State[] {
  const states: State[] = [];
  for (let back = 1; back < length; back += Math.ceil(back / 3)) states.push(stateAt(length - back));
  return states;
}

export function endOfRoute({ codec }: SearchProblem, { keys }: Route): State[] {
  return lastStates(keys.length / codec.width, (place) => codec.decode(keys, place * codec.width));
}

/** The end of a likely game under a policy. Where that knows no move, any will do: each state must only be reachable. */
export function endOfPolicy(rules: Rules, openings: readonly Outcome[], policy: Policy): State[] {
  const line = new Map<string, State>();
  const likeliestNew = (outcomes: Iterable<Outcome>): Outcome | undefined => {
    let best: Outcome | undefined;
    let tried = 0;
    for (const outcome of outcomes) {
      const isBetter = !best || outcome.probability > best.probability;
      if (isBetter && !line.has(stateText(outcome.state, rules.opaque))) best = outcome;
      if (++tried === OUTCOMES_TRIED) break;
    }
    return best;
  };
  try {
    for (let next = likeliestNew(openings); next && !next.ending && line.size < LONGEST_POLICY_LINE; ) {
      const { state } = next;
      line.set(stateText(state, rules.opaque), state);
      const chosen = policy(state);
      const moves = offeredMoves(rules, state);
      const move = moves.find(({ action, index }) => action.name === chosen?.action && index === chosen.index);
      next =
        moves.length > 0
          ? likeliestNew(runsOf(rules, { state, move: move ?? moves[line.size % moves.length] }))
          : undefined;
    }
  } catch (error) {
    // The line may have left the states that the search had need of.
    if (!(error instanceof TurnwiseError)) throw error;
  }
  const states = [...line.values()];
  return lastStates(states.length, (place) => states[place]);
}
