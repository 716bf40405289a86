// The conformance of a game with a `view`, which no engine is given.
import { type GameSpec, type Limits, solve, type ViewStrategy } from '@turnwise/core';
import { type Rules, showAnswer } from '@turnwise/core/internal';
import { evaluate } from '@turnwise/workbench';

/** Fails unless the policy, followed view by view against the best reply, earns what `solve` says. Returns the result. */
export function testHidden({ spec, stakes }: Rules, limits: Limits, fail: (fault: string) => never) {
  const result = solve(spec as GameSpec, { ...limits, hints: false });
  if (result.status === 'unsolvable') return result;
  if (result.status === 'stopped' && result.reason !== 'tolerance') fail(`solve met the limit on ${result.reason}.`);
  const claimed = result.status === 'stopped' ? result.bestValue : result.value;
  const options = { ...limits, hints: false, opponent: 'best', tolerance: Infinity } as const;
  const { value } = evaluate(spec, result.policy as ViewStrategy, options);
  if (typeof value !== 'number' || stakes.differ(value, claimed))
    fail(`Its value is ${showAnswer(result, spec)}, but the policy earns ${value}.`);
  return result;
}
