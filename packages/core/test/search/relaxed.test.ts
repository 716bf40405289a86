import { array, defineSpec, each, int, record, relaxed, solve } from 'turnwise';
import { expect, test } from 'vitest';
import { Random } from '../../../testing/src/random';
import { randomTable } from '../../../testing/src/random-table';
import { unfold, valuesOf } from '../../../testing/src/reference';
import { specOfTable } from '../../../testing/src/table';
import { rulesOf } from '../../src/spec/rules';

const same = (s) => s;

/** A count down from `from`, by steps of 1 or 2. */
const countdown = (from: number, rest = {}) =>
  defineSpec({
    state: { left: int(1, from) },
    start: { left: from },
    actions: { step: each([1, 2], { apply: (s, size) => (s.left -= size) }) },
    won: (s) => s.left <= 0,
    ...rest,
  });

test('it gives the value of every state, under every objective, with dice and opponents, in any order', () => {
  const random = new Random(5);
  const kinds = new Set();
  for (let run = 0; run < 150; run++) {
    const spec = specOfTable(randomTable(random));
    const rules = rulesOf(spec);
    const positions = unfold(rules);
    const values = valuesOf(positions, rules.stakes);
    if (!values) continue;
    const valueOfState = relaxed(spec, same);
    const order = [...positions.entries()].filter(([, { state }]) => state);
    for (const [at, { state }] of random.chance(0.5) ? order.reverse() : order) {
      expect(rules.stakes.differ(valueOfState(state), values[at]), `game ${run}, position ${at}`).toBe(false);
    }
    kinds.add(`${rules.objective} ${rules.chance}`);
  }
  expect(kinds.size).toBe(6);
});

test('a finished state is worth its ending, even outside its fields', () => {
  expect(relaxed(countdown(5), same)({ left: -1 })).toBe(0);
  expect(relaxed(countdown(5, { objective: 'winChance' }), same)({ left: 0 })).toBe(1);
  expect(relaxed(countdown(5, { objective: 'maxScore', score: (s) => 7 + s.left }), same)({ left: -1 })).toBe(6);
});

test('the projected state may have more fields, and records of its own', () => {
  const easier = defineSpec({
    state: { foes: array(2, record({ hp: int(0, 9) })) },
    start: { foes: [{ hp: 1 }, { hp: 1 }] },
    actions: { hit: each(2, { when: (s, at) => s.foes[at].hp > 0, apply: (s, at) => s.foes[at].hp-- }) },
    won: (s) => s.foes.every((foe) => foe.hp === 0),
  });
  expect(relaxed(easier, same)({ mana: 3, foes: [{ hp: 4 }, { hp: 2 }] })).toBe(6);
});

test.each([
  ['states', { maxStates: 1000 }],
  ['memory', { maxMemory: 400_000 }],
  ['time', { timeLimit: 20 }],
])('the easier game stays inside the limit on %s', (reason, limits) => {
  const bound = relaxed(countdown(2 ** 30), (s) => ({ left: s.left * 2 ** 20 }));
  expect(solve(countdown(1000, { bound }), limits)).toMatchObject({ status: 'stopped', reason });
});

test('what a stopped search left half done does not mislead the next', () => {
  const spec = countdown(3000, { bound: relaxed(countdown(3000), same) });
  for (const maxStates of [10, 700, 2000]) expect(solve(spec, { maxStates }).status).toBe('stopped');
  expect(solve(spec).value).toBe(1500);
});

test('mistakes are named', () => {
  const solveWith = (bound) => () => solve(countdown(9, { bound }));
  expect(() => relaxed(countdown(5), undefined)).toThrow('The second argument of relaxed');
  expect(solveWith(relaxed(countdown(5), () => undefined))).toThrow('a state of the easier game');
  expect(solveWith(relaxed(countdown(5), same))).toThrow('project gives to relaxed, left is 9, but must be');
  const broken = countdown(9, { actions: { slip: { apply: (s) => (s.left += 0.5) } } });
  expect(solveWith(relaxed(broken, same))).toThrow(/In the easier game: After slip, left is 9.5/);
});
