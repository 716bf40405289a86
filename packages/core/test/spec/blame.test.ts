import { analyse, defineSpec, each, int, play, record, solve } from 'turnwise';
import { expect, test } from 'vitest';

const nothing = () => {};
const overflow = (s) => (s.hp += 9);

test.each([
  [{ apply: [nothing, overflow, nothing] }, {}, /^After step 2 of go, hp is 10/],
  [{ apply: nothing }, { afterAction: overflow }, /^After afterAction \(following go\), hp is 10/],
  [{ apply: [overflow, (s) => (s.hp = 1)] }, { afterAction: [nothing, overflow] }, /^After step 2 of afterAction/],
])('a value that does not fit is put down to the step that left it so (%#)', (go, steps, message) => {
  const spec = defineSpec({
    state: { hp: int(0, 5) },
    start: { hp: 1 },
    actions: { go },
    won: (s) => s.hp === 0,
    ...steps,
  });
  expect(() => solve(spec)).toThrow(message);
});

test('a move has one name and one position, whatever the order of the keys in a given state', () => {
  const spec = defineSpec({
    objective: 'winChance',
    chance: true,
    state: { foes: record({ orc: int(0, 1), rat: int(0, 1) }) },
    start: { foes: { rat: 1, orc: 1 } },
    actions: {
      hit: each((s) => Object.keys(s.foes), { apply: (s, foe, turn) => (s.foes[turn.chance(0.9) ? foe : 'rat'] = 0) }),
    },
    won: (s) => s.foes.orc === 0,
    lost: (s) => s.foes.rat === 0,
  });
  const best = { label: 'hit orc', index: 0 };
  expect(solve(spec).policy(spec.start)).toMatchObject({ ...best, value: 0.9 });
  expect(analyse(spec).at(spec.start).best).toMatchObject(best);
  expect(play(spec).moves(spec.start)[0]).toMatchObject(best);
});
