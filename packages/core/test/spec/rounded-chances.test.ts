import fc from 'fast-check';
import { defineSpec, int, simulate, solve } from 'turnwise';
import { expect, test } from 'vitest';

/** One leap, which is a certain win unless the jumper can fall. */
const leap = (falls) =>
  defineSpec({
    chance: true,
    state: { at: int(0, 0) },
    start: { at: 0 },
    actions: { leap: { apply: (s, turn) => (s.at = falls(turn) ? -1 : 1) } },
    won: (s) => s.at > 0,
    lost: (s) => s.at < 0,
  });

const sampled = (spec) => simulate(spec, () => 'leap', { runs: 20, seed: 1 });
const rounded = (chance) => Math.round(chance * 1e12) / 1e12;

test.each([
  (turn) => !turn.chance(1 + 2 ** -52),
  (turn) => !turn.chance(0.6 + 0.3 + 0.1),
  (turn) => turn.chance(0.3 - 0.1 - 0.2),
  (turn) => turn.pick([true, false], [0.3 - 0.1 - 0.2, 1]),
  (turn) => turn.pick([false, true], [100, 100 - 70.2 - 29.8]),
])('a chance that rounding left beside 1, or below 0, is that end (%#)', (falls) => {
  expect(solve(leap(falls)).value).toBe(1);
  expect(sampled(leap(falls)).mean).toEqual(sampled(leap(() => false)).mean);
});

test.each([
  [(turn) => turn.chance(1 - 0.6 - 0.3 - 0.1), 0],
  [(turn) => turn.chance(0.5 ** 60), 0],
  [(turn) => turn.pick([false, true], [1, 1 - 0.6 - 0.3 - 0.1]), 0],
  [(turn) => turn.pick([false, true], [100, 100 - 70.1 - 29.9]), 0],
])('a chance that may be rounding or a rare outcome is refused (%#)', (falls, meant) => {
  for (const run of [solve, sampled]) expect(() => run(leap(falls))).toThrow(`may be ${meant} but for rounding`);
});

test.each([
  (turn) => turn.chance(1e-18),
  (turn) => turn.chance(0.5 ** 100),
  (turn) => turn.chance(Number.MIN_VALUE),
  (turn) => turn.chance(2 ** -30) && turn.chance(2 ** -30),
  (turn) => !turn.chance(1 - 1e-14),
  (turn) => turn.pick([false, true], [1, 1e-18]),
  (turn) => turn.pick([false, true], [2 ** 55, 1]),
  (turn) => turn.pick([false, true], [2 ** -55, 2 ** -55]),
])('a tiny risk that is meant rules out a certain win (%#)', (falls) => {
  expect(solve(leap(falls)).status).toBe('unsolvable');
});

test.each([
  (turn) => turn.chance(-1e-12),
  (turn) => turn.chance(1 + 1e-12),
  (turn) => turn.pick([false, true], [1, -1e-12]),
  (turn) => turn.pick([false, true], [1, NaN]),
  (turn) => turn.pick([false, true], [0, 0.3 - 0.1 - 0.2]),
])('more than rounding is out of range (%#)', (falls) => {
  expect(() => solve(leap(falls))).toThrow(/from 0 to 1|0 or more per item/);
});

test('thousandths that add up to 1 never make a risk, and the mend in the error works', () => {
  const cuts = fc.array(fc.integer({ min: 0, max: 1000 }), { minLength: 1, maxLength: 12 });
  const property = fc.property(cuts, (cuts) => {
    const ends = [...cuts, 1000].sort((a, b) => a - b);
    const parts = ends.map((end, at) => (end - (ends[at - 1] ?? 0)) / 1000);
    const sum = parts.reduce((total, part) => total + part);
    const rest = parts.reduce((left, part) => left - part, 1);
    for (const falls of [
      (turn, mend) => !turn.chance(mend(sum)),
      (turn, mend) => turn.chance(mend(rest)),
      (turn, mend) => turn.pick([false, true], [sum, mend(rest)]),
    ]) {
      const valueWith = (mend) => solve(leap((turn) => falls(turn, mend))).value;
      let value: unknown;
      try {
        value = valueWith(Number);
      } catch (error) {
        expect(error.message).toContain('but for rounding');
        value = valueWith(rounded);
      }
      expect(value).toBe(1);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
