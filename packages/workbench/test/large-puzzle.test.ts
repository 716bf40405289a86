import { defineSpec, each, explain, int } from 'turnwise';
import { expect, test } from 'vitest';

test('explain gives the value and a plan of a puzzle that is too large to visit', () => {
  const spec = defineSpec({
    state: { total: int(0, 10 ** 9) },
    start: { total: 0 },
    actions: {
      add: each([1, 7], {
        when: (s) => s.total < 10 ** 8,
        apply(s, amount) {
          s.total += amount;
        },
      }),
    },
    won: (s) => s.total === 23,
  });
  const { status, value, plans, assumes } = explain(spec, { maxStates: 500 });
  expect([status, value, assumes]).toEqual(['stopped', 5, []]);
  expect(plans?.[0].map(({ label }) => label).sort()).toEqual(['add 1', 'add 1', 'add 7', 'add 7', 'add 7']);
});
