import { defineSpec, int, solve } from 'turnwise';
import { expect, test } from 'vitest';

/** A siege with three stones, and the numbers of stones that `look` has been run on. */
function siege(overrides, actions = {}) {
  const seen = new Set();
  const look = (s) => seen.add(s.stones) && true;
  const spec = defineSpec({
    objective: 'winChance',
    chance: true,
    state: { stones: int(0, 3), wall: int(1, 9) },
    start: { stones: 3, wall: 9 },
    actions: { ...actions, dig: { when: look, apply: (s) => s.wall-- } },
    afterAction: (s, turn) => (s.wall -= turn.roll(0, 1)),
    won: (s) => s.wall <= 0,
    ...overrides,
  });
  return { spec, seen };
}

test('no rule runs on what a rejected move left', () => {
  const hurl = {
    apply(s, turn) {
      s.stones -= 2;
      if (s.stones < 0) turn.reject();
    },
  };
  const { spec, seen } = siege({}, { hurl });
  expect(solve(spec).value).toBe(1);
  expect(seen).toEqual(new Set([3, 1]));
});

test('no move is tried from a state that does not fit its fields', () => {
  const { spec, seen } = siege({}, { hurl: { apply: (s) => (s.stones -= 2) } });
  expect(() => solve(spec)).toThrow(/stones is -1/);
  expect(seen).not.toContain(-1);
});

test('no move is tried from a start at which play has ended', () => {
  const { spec, seen } = siege({ start: { stones: 3, wall: 0 } });
  expect(solve(spec).value).toBe(1);
  expect(seen.size).toBe(0);
});
