// Where lines of play are worth merging: before a step that has many outcomes. A few short random games find those
// steps. Any answer is safe, because merging changes no result.

import { RandomPlayouts } from './random-playouts';
import type { ActionRule, Rules } from './rules';

/** A place between two steps of a move. */
export interface Pause {
  /** Undefined before a step that every move shares. */
  readonly action: ActionRule | undefined;
  /** The step that follows, numbered as by `stepAt`. */
  readonly at: number;
  /** The step has only a few outcomes, so lines merge here only in a large search by `dp`. */
  readonly isSmall: boolean;
}

/** What the random playouts of a spec showed. */
export interface PausePlan {
  /** The places at which its lines merge. */
  readonly pauses: readonly Pause[];
  /** A rule that changes a constant may do so only once. If that was in these games, nobody else will see it. */
  readonly isRepeatable: boolean;
}

/** Storing a state costs about as much as five outcomes. */
const MANY_OUTCOMES = 12;
/** A round has a move for every pair of items, so far more lines meet in each state. */
const MANY_AFTER_A_ROUND = 3;
/** To run a reducer again costs more than to store its result. */
const MANY_WITH_OPAQUE = 2;
const NO_PAUSES: PausePlan = { pauses: [], isRepeatable: true };

const plans = new WeakMap<Rules, PausePlan>();

export function pausePlanOf(rules: Rules): PausePlan {
  if (!rules.chance) return NO_PAUSES;
  const plan = plans.get(rules) ?? planPauses(rules);
  plans.set(rules, plan);
  return plan;
}

/** The pauses at which lines always merge. */
export function largePausesOf(rules: Rules): Pause[] {
  return pausePlanOf(rules).pauses.filter((pause) => !pause.isSmall);
}

function planPauses(rules: Rules): PausePlan {
  // A step that takes only the state cannot roll.
  const laterSteps = [...rules.steps, ...rules.actions.flatMap(({ steps }) => steps.slice(1))];
  if (laterSteps.every((step) => step.length === 1)) return NO_PAUSES;
  const { breadths, record } = new RandomPlayouts(rules);
  const pauses: Pause[] = [];
  const many = rules.opaque ? MANY_WITH_OPAQUE : rules.simultaneous ? MANY_AFTER_A_ROUND : MANY_OUTCOMES;
  /** Walks back from the end of the move, counting the outcomes up to the next pause. */
  const place = (action: ActionRule | undefined, first: number, last: number, rest: number): number => {
    for (let at = last; at >= first; at--) {
      const step = rules.stepAt(action, at);
      // A step that its author set apart, and that no playout met, is taken to roll.
      const breadth = breadths.get(step) ?? (action && step.length !== 1 ? MANY_OUTCOMES : 1);
      rest *= breadth;
      const isSmall = rest < many;
      if (breadth === 1 || (isSmall && action)) continue;
      pauses.push({ action, at, isSmall });
      if (!isSmall) rest = 1;
    }
    return rest;
  };
  const shared = place(undefined, 0, rules.steps.length - 1, 1);
  for (const action of rules.actions) place(action, 1 - action.steps.length, -1, shared);
  return { pauses, isRepeatable: new RandomPlayouts(rules).record === record };
}
