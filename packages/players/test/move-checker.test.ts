import { defineSpec, each, int, simulate } from 'turnwise';
import { expect, test } from 'vitest';

test.each(['random', () => ({ action: 'stake', item: 1 })] as const)(
  'a when that leaves its item for apply is refused, under %s',
  (player) => {
    let amount = 0;
    const spec = defineSpec({
      objective: 'maxScore',
      state: { round: int(0, 3) },
      start: { round: 0 },
      actions: {
        stake: each([1, 5], {
          when(_, item) {
            amount = item;
            return true;
          },
          apply(s, _, turn) {
            s.round++;
            turn.gain(amount);
          },
        }),
      },
      ended: (s) => s.round === 3,
    });
    expect(() => simulate(spec, player, { runs: 100 })).toThrow(/must be pure/);
  },
);

test.each([1, 2, 3, 4, 5, 6])('a misspelt field in 1 short game of 30 is found, with seed %i', (seed) => {
  const spec = defineSpec({
    objective: 'maxScore',
    chance: true,
    state: { opened: int(0, 1) },
    start: { opened: 0 },
    actions: {
      open: {
        apply(s, turn) {
          if (turn.chance(1 / 30) && !(s as { opend?: number }).opend) turn.gain(100);
          s.opened = 1;
        },
      },
    },
    ended: (s) => s.opened === 1,
  });
  expect(() => simulate(spec, () => 'open', { seed })).toThrow(/reads opend/);
});
