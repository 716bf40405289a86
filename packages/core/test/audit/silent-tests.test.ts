import { defineSpec, each, int, simulate, solve } from 'turnwise';
import { expect, test } from 'vitest';

/** A safe whose code is 2, 2, 2, 2, 2, 2. Random play all but never finds it. */
const safe = (opens: (right: number) => unknown) =>
  defineSpec({
    objective: 'winChance',
    state: { right: int(0, 6), tries: int(0, 6) },
    start: { right: 0, tries: 0 },
    actions: {
      dial: each(5, {
        when: (s) => s.tries < 6,
        apply(s, digit) {
          s.tries++;
          if (digit === 2) s.right++;
        },
      }),
    },
    won: (s) => opens(s.right) as boolean,
  });

test('a test that returns nothing for "no" passes, though no game that is played comes to where it holds', () => {
  const spec = safe((right) => right === 6 || undefined);
  expect(simulate(spec, () => ({ action: 'dial', item: 0 })).mean).toBe(0);
  expect(solve(spec, { from: { right: 0, tries: 3 } }).value).toBe(0);
});

test('one that returns nothing anywhere is refused', () => {
  const spec = safe(() => undefined);
  expect(() => simulate(spec, 'random', { runs: 10 })).toThrow(/won never returns a value/);
});
