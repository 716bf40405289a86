// Error messages that name the step at fault.
import { RuleError } from './errors';
import type { State } from './game-spec';
import { describeMisfit } from './misfit';
import type { ActionRule, Rules } from './rules';

/** A step as its author would find it, as in "step 2 of afterAction". */
export function stepName(
  { steps, firstOpeningStep }: Rules,
  action: ActionRule | undefined,
  at: number,
  apply: string,
): string {
  const [list, first, end] =
    at < 0
      ? [apply, -(action?.steps.length ?? 0), 0]
      : at < firstOpeningStep
        ? ['afterAction', 0, firstOpeningStep]
        : ['beforeAction', firstOpeningStep, steps.length];
  return end - first > 1 ? `step ${at - first + 1} of ${list}` : list;
}

export function nameOfStep(rules: Rules, action: ActionRule | undefined, at: number): string {
  return stepName(rules, action, at, `apply of ${action?.name}`) + (action && at >= 0 ? ` (after ${action.name})` : '');
}

export function misfitAfter(rules: Rules, state: State, culprit: string): RuleError {
  return new RuleError(
    `After ${culprit}, ${describeMisfit(rules.state, state)}. Mend the rule or the field.`,
    undefined,
  );
}

/** An arrow rule may return anything by accident, as `(s) => s.deck.pop()` does. A whole new state is a mistake. */
export function refuseNewState(rule: string, returned: unknown, state: State, before: State): void {
  if (typeof returned !== 'object' || returned === null || returned === state) return;
  if (returned instanceof Promise) throw new RuleError(`${rule} is async, but rules must be synchronous.`, undefined);
  // An assignment to an opaque field returns its value, which may have any keys.
  if (Object.values(state).includes(returned)) return;
  const names = Object.keys(returned);
  if (names.length === 0 || !names.every((name) => Object.hasOwn(state, name))) return;
  if (names.length < Object.keys(state).length && JSON.stringify(state) !== JSON.stringify(before)) return;
  throw new RuleError(`${rule} returns a new state. Change the state in place instead.`, undefined);
}
