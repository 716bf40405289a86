import { isSameMove } from '../play/play';
import { showAnswer } from '../report/verdict';
import type { Policy, Result, Stopped } from '../search/result';
import type { Rules } from '../spec/rules';
import { type Answer, answerOf, type Position } from './reference';

export { showAnswer };

/** A game, with what is known to be true of it. */
export interface Truth {
  readonly rules: Rules;
  readonly answer: Answer;
  /** Absent in a game too big for the reference solver. */
  readonly positions?: readonly Position[];
}

/** What is wrong with a result, if anything. A stopped search is judged only on what it claims. */
export function faultIn(result: Result, truth: Truth): string | undefined {
  const { rules, answer, positions } = truth;
  if (result.status === 'stopped') return faultInStop(result, truth);
  if (!sameAnswer(rules, answerIn(result), answer)) {
    return `it answered ${showAnswer(answerIn(result))}, but the right answer is ${showAnswer(answer)}`;
  }
  // Building a plan replays it, and throws unless it earns the value.
  if (result.status === 'unsolvable' || result.plan || !positions) return undefined;
  return faultInPolicy(result.policy as Policy, positions, truth);
}

export function answerIn(result: Exclude<Result, Stopped>): Answer {
  return result.status === 'solved' ? { value: result.value } : { reason: result.reason };
}

export function sameAnswer(rules: Rules, a: Answer, b: Answer): boolean {
  if ('value' in a && 'value' in b) return !rules.stakes.differ(a.value, b.value);
  return 'reason' in a && 'reason' in b && a.reason === b.reason;
}

function faultInStop(
  { provenBound, bestCost = Infinity, plan }: Stopped,
  { rules, answer }: Truth,
): string | undefined {
  if (rules.objective !== 'minCost') return undefined;
  const least = 'value' in answer ? answer.value : Infinity;
  if (!rules.stakes.exceeds(provenBound, least) && !rules.stakes.exceeds(least, bestCost)) return undefined;
  const found = plan ? ` and found a plan for ${bestCost}` : '';
  return `it proved a bound of ${provenBound}${found}, but the right answer is ${showAnswer(answer)}`;
}

/** Holds one side to the policy, and lets the other do its best. Neither way may the value change. */
function faultInPolicy(policy: Policy, positions: readonly Position[], { rules, answer }: Truth): string | undefined {
  for (const side of rules.spec.isOpponentTurn ? [false, true] : [false]) {
    const bound = positions.map((position) => {
      if (!position.state || position.opponent !== side) return position;
      const best = policy(position.state);
      const moves = position.moves.filter((move) => isSameMove(move, best));
      return { ...position, moves };
    });
    const earned = answerOf(bound, rules.objective);
    if (earned && !sameAnswer(rules, earned, answer)) {
      const worth = 'value' in earned ? `earns ${showAnswer(earned)}` : 'may never reach a good ending';
      return `its value, ${showAnswer(answer)}, is right, but following its policy${side ? ' for the opponent' : ''} ${worth}`;
    }
  }
}
