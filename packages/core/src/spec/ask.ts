// Calls a game's rules on one state, and checks their results.

import { misfitAfter, refuseNewState } from './blame';
import { Interruption, RuleError, TurnwiseError } from './errors';
import { inDeclaredOrder, isAsDeclared } from './field-order';
import type { Ending, State } from './game-spec';
import { describeMisfit } from './misfit';
import type { OpaqueFields } from './opaque-fields';
import type { Rules } from './rules';
import { refuse } from './validate';
import { isWatched, watched } from './watch';

/** Copies a state that fits its fields. V8 gives parsed objects the layout of literals, so rules stay optimised. */
export function copyState(state: State, opaque: OpaqueFields | undefined): State {
  if (isWatched(state)) return watched(state, opaque?.state);
  return opaque ? opaque.map(state, (value) => value) : JSON.parse(JSON.stringify(state));
}

/** A state as a key would give it back, if it fits. Rules must see no other, or the generators would differ. */
export function asStored(rules: Rules, state: State): State {
  if (isAsDeclared(rules.state, state) || describeMisfit(rules.state, state)) return state;
  const copy = copyState(inDeclaredOrder(rules.state, state) as State, rules.opaque);
  return isWatched(state) ? watched(copy, rules.state) : copy;
}

/** Runs one of the user's rules. Whatever goes wrong becomes an error that names the rule. */
export function guard<T>(rule: string, run: () => T): T {
  try {
    return run();
  } catch (error) {
    if (error instanceof RuleError || error instanceof Interruption) throw error;
    const problem = error instanceof TurnwiseError ? `In ${rule}: ${error.message}` : `${rule} threw ${error}`;
    throw new RuleError(problem, undefined, { cause: error });
  }
}

/** What a test has answered. A promise would always count as true. */
export function holds(answer: unknown): boolean {
  if (answer instanceof Promise) throw new TurnwiseError('it returns a promise, but rules must be synchronous.');
  return Boolean(answer);
}

export function endingOf({ spec }: Rules, state: State): Ending | undefined {
  let test: Ending = 'won';
  try {
    if (holds(spec.won?.(state))) return test;
    test = 'lost';
    if (holds(spec.lost?.(state))) return test;
    test = 'ended';
    if (holds(spec.ended?.(state))) return test;
  } catch (error) {
    guard(test, () => {
      throw error;
    });
  }
}

export function isOpponentTurn({ spec }: Rules, state: State): boolean {
  return guard('isOpponentTurn', () => holds(spec.isOpponentTurn?.(state)));
}

/** The hints that put a number on a state. */
export const ESTIMATES = ['bound', 'guarantee'] as const;
export type NumericHint = (typeof ESTIMATES)[number];

export function boundOf({ spec }: Rules, state: State, hint: NumericHint | 'guess' = 'bound'): number {
  return guard(hint, () => {
    const bound = spec[hint]?.(state);
    return typeof bound === 'number' && !Number.isNaN(bound) ? bound : refuse('The result', bound, 'a number');
  });
}

/** The spec's `guess`, in the objective's units. `stakes.worth` turns it into a loss. */
export function guessOf(rules: Rules, state: State): number {
  return boundOf(rules, state, 'guess');
}

/** The representative of a state's symmetry class, as a copy. */
export function canonicalOf(rules: Rules, state: State): State {
  return rewritten(rules, state, 'canonical', (twin) => rules.spec.canonical?.(twin));
}

/** What a side sees of a state that fits its fields, as a copy. */
export function viewOf(rules: Rules, state: State, side: 0 | 1): State {
  return rewritten(rules, state, 'view', (view) => rules.spec.view?.(view, side));
}

function rewritten(rules: Rules, state: State, rule: string, rewrite: (copy: State) => unknown): State {
  const copy = copyState(state, rules.opaque);
  const returned = guard(rule, () => rewrite(copy));
  refuseNewState(rule, returned, copy, state);
  if (describeMisfit(rules.state, copy)) throw misfitAfter(rules, copy, rule);
  return asStored(rules, copy);
}

/** The sides that make choices: 0 is the player, and 1 the opponent. */
export function sidesIn({ spec, simultaneous }: Rules): readonly (0 | 1)[] {
  return spec.isOpponentTurn || simultaneous ? [0, 1] : [0];
}

export function scoreOf({ spec: { score } }: Rules, state: State, ending: Ending | undefined): number {
  if (!score || !ending || ending === 'lost') return 0;
  return guard('score', () => {
    const points = score(state);
    return Math.abs(points) <= Number.MAX_SAFE_INTEGER && typeof points === 'number'
      ? points
      : refuse('The result', points, 'a number below 2^53 in size');
  });
}
