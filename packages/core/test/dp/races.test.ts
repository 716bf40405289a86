import { defineSpec, int, solve } from 'turnwise';
import { expect, test } from 'vitest';

const GOAL = 16;

/** Creep one square, or leap three at the risk of going back to the start. With `mayWait`, either side may stall. */
const race = (mayWait: boolean) =>
  defineSpec({
    objective: 'winChance',
    chance: true,
    state: { mover: int(0, GOAL + 2), other: int(0, GOAL + 2), side: int(0, 1) },
    start: { mover: 0, other: 0, side: 0 },
    isOpponentTurn: (s) => s.side === 1,
    actions: {
      wait: { when: () => mayWait, apply() {} },
      creep: { apply: (s, turn) => void (turn.chance(0.8) && s.mover++) },
      leap: {
        apply(s, turn) {
          s.mover = turn.chance(0.7) ? s.mover + 3 : 0;
        },
      },
    },
    afterAction(s) {
      [s.mover, s.other, s.side] = [s.other, s.mover, 1 - s.side];
    },
    won: (s) => s.other >= GOAL && s.side === 1,
    lost: (s) => s.other >= GOAL,
  });

/** The first player's chance, by plain value iteration from below. */
function iterated(mayWait: boolean): number {
  const values = new Float64Array(2 * GOAL * GOAL);
  for (let sweep = 0; sweep < 400; sweep++) {
    for (let at = 0; at < values.length; at++) {
      const [side, mover, other] = [at % 2, (at >> 1) % GOAL, Math.floor(at / 2 / GOAL)];
      const after = (to: number) => (to >= GOAL ? 1 - side : values[2 * (to * GOAL + other) + 1 - side]);
      const moves = [0.8 * after(mover + 1) + 0.2 * after(mover), 0.7 * after(mover + 3) + 0.3 * after(0)];
      values[at] = (side ? Math.min : Math.max)(...moves, ...(mayWait ? [after(mover)] : []));
    }
  }
  return values[0];
}

test.each([false, true])('a large cycle with dice and an opponent has its exact value (waiting: %s)', (mayWait) => {
  const result = solve(race(mayWait));
  expect(result.stats.stored).toBeGreaterThan(400);
  expect(result.value).toBeCloseTo(iterated(mayWait), 11);
});
