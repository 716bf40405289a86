import { dp, type Policy, type Result, type Stopped, showValue } from '@turnwise/core';
import { isSameMove, type Rules, runSearch, Search, showAnswer } from '@turnwise/core/internal';
import { heldToMix, withoutHopeless } from './mixes';
import { type Answer, answerOf, type ListedState, valuesOf } from './reference';

/** A game, with what is known to be true of it. */
export interface Truth {
  readonly rules: Rules;
  readonly answer: Answer;
  /** Absent in a game too big for the reference solver. */
  readonly positions?: readonly ListedState[];
  /** The value of each of those. */
  readonly values?: readonly number[];
  /** Under `tieBreak`, the least cost of a play that earns the answer. */
  readonly cost?: number;
}

/** For {@link Truth.cost}. It comes from the whole game, which no engine or hint has a say in. */
export function leastCostOf(rules: Rules): number | undefined {
  if (!rules.spec.tieBreak) return undefined;
  const { cost } = runSearch(new Search(rules, { engine: dp, hints: false, audit: false })) as { cost?: number };
  return cost;
}

/** What is wrong with a result, if anything. A stopped search is judged only on what it claims. */
export function faultIn(result: Result, truth: Truth): string | undefined {
  const { rules, answer, positions } = truth;
  if (result.status === 'stopped') return faultInStop(result, truth);
  if (!sameAnswer(rules, answerIn(result), answer)) {
    return `it answered ${showAnswer(answerIn(result))}, but the right answer is ${showAnswer(answer)}`;
  }
  const { cost = 0 } = truth;
  if (result.status === 'solved' && truth.cost !== undefined && rules.stakes.differ(result.cost ?? Infinity, cost)) {
    return `its value is right, but it puts the least cost that earns it at ${result.cost}, and not at ${cost}`;
  }
  // Building a plan replays it, and throws unless it earns the value.
  if (result.status === 'unsolvable' || result.plan || !positions) return undefined;
  return faultInPolicy(result.policy as Policy, positions, truth);
}

/** The same for a search under a tight limit, which may prove that there is no win without finding out why. */
export function faultUnderLimit(result: Result, truth: Truth): string | undefined {
  return result.status === 'unsolvable' && 'reason' in truth.answer ? undefined : faultIn(result, truth);
}

export function answerIn(result: Exclude<Result, Stopped>): Answer {
  return result.status === 'solved' ? { value: result.value } : { reason: result.reason };
}

export function sameAnswer(rules: Rules, a: Answer, b: Answer): boolean {
  if ('value' in a && 'value' in b) return !rules.stakes.differ(a.value, b.value);
  return 'reason' in a && 'reason' in b && a.reason === b.reason;
}

function lossOf({ stakes }: Rules, answer: Answer): number {
  return 'value' in answer ? stakes.worth(answer.value) : Infinity;
}

/** The bracket must hold the answer, and the play that comes with it must earn its end. */
function faultInStop(
  { provenBound, bestValue, policy }: Stopped,
  { rules, answer, positions }: Truth,
): string | undefined {
  const { stakes } = rules;
  const truth = lossOf(rules, answer);
  if (stakes.exceeds(stakes.worth(provenBound), truth) || stakes.exceeds(truth, stakes.worth(bestValue))) {
    return `it proved a bound of ${provenBound} and found play worth ${bestValue}, but the right answer is ${showAnswer(answer)}`;
  }
  const earned = policy && positions && answerOf(heldTo(policy, positions, false), rules.stakes);
  if (earned && stakes.exceeds(lossOf(rules, earned), stakes.worth(bestValue))) {
    return `it stopped with play worth ${bestValue}, but following its policy earns ${showAnswer(earned)}`;
  }
}

/** Holds one side to the policy, and lets the other do its best. Neither way may the value of any position change. */
function faultInPolicy(
  policy: Policy,
  positions: readonly ListedState[],
  { rules, answer, values = [] }: Truth,
): string | undefined {
  for (const side of rules.spec.isOpponentTurn || rules.simultaneous ? [false, true] : [false]) {
    const earned =
      valuesOf(heldTo(policy, side ? withoutHopeless(positions, rules.stakes) : positions, side), rules.stakes) ??
      values;
    const at = values.findIndex((value, position) => rules.stakes.differ(value, earned[position]));
    if (at < 0) continue;
    const where = at === 0 ? '' : ` from ${showValue(positions[at].state)}`;
    const worth = Number.isFinite(earned[at])
      ? `earns ${earned[at]}, not ${values[at]}`
      : 'may never reach a good ending';
    return `its value, ${showAnswer(answer)}, is right, but following its policy${side ? ' for the opponent' : ''}${where} ${worth}`;
  }
}

/** The game in which one side has only the policy's moves. */
function heldTo(policy: Policy, positions: readonly ListedState[], opponent: boolean): ListedState[] {
  return positions.map((position) => {
    if (!position.state || (position.opponent !== opponent && !position.columns)) return position;
    const best = policy(position.state);
    if (position.columns) return heldToMix(position, (opponent ? best?.opponentMix : best?.mix) ?? [], opponent);
    return { ...position, moves: position.moves.filter((move) => isSameMove(move, best)) };
  });
}
