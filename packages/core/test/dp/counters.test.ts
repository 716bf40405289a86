import { bool, defineSpec, int, play, solve } from 'turnwise';
import { expect, test } from 'vitest';

/** Hit a foe before the turns run out. `padding` moves its hit points within the key, and rules out a direct table. */
const race = (padding, step) =>
  defineSpec({
    objective: 'winChance',
    chance: true,
    state: {
      ...padding,
      foe: int(1, 400 * step),
      turns: int(0, 60),
      spare: int(0, 31),
      more: int(0, 31),
      flag: bool(),
    },
    start: {
      ...Object.fromEntries(Object.keys(padding).map((name) => [name, 0])),
      foe: 200 * step,
      turns: 52,
      spare: 0,
      more: 0,
      flag: false,
    },
    actions: {
      jab: { apply: (s, turn) => (s.foe -= step * turn.roll(3, 4)) },
      swing: { apply: (s, turn) => (s.foe -= step * turn.roll(0, 7)) },
    },
    afterAction: (s) => s.turns--,
    won: (s) => s.foe <= 0,
    lost: (s) => s.turns === 0,
  });

const known = new Map();
function chance(foe, turns) {
  if (foe <= 0 || turns === 0) return foe <= 0 ? 1 : 0;
  const mean = (hits) => hits.reduce((sum, hit) => sum + chance(foe - hit, turns - 1), 0) / hits.length;
  const key = `${foe} ${turns}`;
  if (!known.has(key)) known.set(key, Math.max(mean([3, 4]), mean([0, 1, 2, 3, 4, 5, 6, 7])));
  return known.get(key);
}

const bytes = (count) => Object.fromEntries(Array.from({ length: count }, (_, at) => [`byte${at}`, int(0, 255)]));

test.each([
  ['first in the key', 0, 1],
  ['in the second word', 4, 1],
  ['in the third word', 8, 1],
  ['always a multiple of 16', 1, 16],
])('dice on hit points that are %s give the value of a plain recursion', (_, padding, step) => {
  const spec = race(bytes(padding), step);
  const { value, policy } = solve(spec);
  expect(value).toBeGreaterThan(0.01);
  expect(value).toBeCloseTo(chance(200, 52), 12);
  for (const { state } of play(spec).outcomes(spec.start, { action: 'swing' }))
    expect(policy(state).value).toBeCloseTo(chance(state.foe / step, state.turns), 12);
});
