import { check, defineSpec, dp, each, evaluate, explain, explore, int, laoStar, play, solve } from 'turnwise';
import { describe, expect, test } from 'vitest';
import { inOneStep, randomFight } from '../support/random-fight';
import { forSeeds, seedCount } from '../support/seeds';

const SEEDS = seedCount(6);

/** A value with every number in it matched to eight digits. */
function roughly(value) {
  if (typeof value === 'number' && Number.isFinite(value)) return expect.closeTo(value, 8);
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(roughly);
  return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, roughly(part)]));
}

describe.each(Array.from({ length: SEEDS }, (_, seed) => seed))('random fight %i', (seed) => {
  const spec = randomFight(seed);
  const plain = inOneStep(spec);
  const options = { audit: false };

  test('merging changes no value, policy, ending or distribution', () => {
    const states = [];
    const observer = (event) => event.type === 'store' && states.push(event.state);
    const expected = solve(plain, { ...options, engine: dp, observer });
    for (const engine of [dp, laoStar]) {
      const found = solve(spec, { ...options, engine });
      expect(found.value).toBeCloseTo(expected.value, 9);
      if (engine === dp) expect(found.stats.stored).toBeGreaterThan(expected.stats.stored);
      for (const state of states.slice(0, 8))
        expect(found.policy(state).value).toBeCloseTo(expected.policy(state).value, 9);
    }
    const { policy } = solve(spec, options);
    const [merged, apart] = [spec, plain].map((game) => {
      const { value, endings, turns, cost, score } = evaluate(game, policy, options);
      const likely = (amounts) => amounts?.totals.filter(({ probability }) => probability > 1e-5);
      return { value, endings, turns: turns.probabilities.slice(0, 6), cost: likely(cost), score: likely(score) };
    });
    expect(merged).toEqual(roughly(apart));
    expect(merged.value).toBeCloseTo(expected.value, 9);
  });

  test.runIf(seed < 2)('nobody sees a state between steps', () => {
    const seen = (game) => {
      const states = new Set();
      solve(game, { ...options, hints: [], observer: ({ state }) => state && states.add(JSON.stringify(state)) });
      return [...states].sort();
    };
    expect(seen(spec)).toEqual(seen(plain));
    expect(explore(spec, options).byDepth).toEqual(explore(plain, options).byDepth);
    expect(check(spec)).toMatchObject({ problems: [], coverage: { states: seen(plain).length } });
    expect(explain(spec, options).without).toEqual(roughly(explain(plain, options).without));
  });
});

test('merging changes no value where both sides choose at once', () => {
  forSeeds(SEEDS / 2, (seed) => {
    const spec = randomFight(seed, { simultaneous: true });
    const [merged, apart] = [spec, inOneStep(spec)].map((game) => solve(game, { audit: false }));
    expect(merged.stats.stored).toBeGreaterThan(apart.stats.stored);
    expect(merged.value, `seed ${seed}`).toBeCloseTo(apart.value, 8);
  });
});

const rays = (ray, count = 5) =>
  defineSpec({
    objective: 'winChance',
    chance: true,
    state: { foe: int(1, 60), casts: int(0, 1) },
    start: { foe: 60, casts: 1 },
    actions: { rays: { apply: [...Array(count).fill(ray), (s) => s.casts--] } },
    won: (s) => s.foe <= 0,
    lost: (s) => s.casts === 0,
  });

test('steps that have millions of outcomes together are solved, and played, a step at a time', () => {
  const spec = rays((s, turn) => (s.foe -= turn.roll(1, 20)));
  const inOneRoll = rays((s, turn) => (s.foe -= turn.dice(5, 20)), 1);
  expect(solve(spec).value).toBeCloseTo(solve(inOneRoll).value, 12);
  expect(play(spec).moves(spec.start)).toHaveLength(1);
});

test('an error between steps names the step, and the state in which the move began', () => {
  const spec = rays((s, turn) => {
    if (s.foe === 3) throw new Error('too close');
    s.foe -= turn.roll(1, 20);
  });
  expect(() => solve(spec, { audit: false })).toThrow(/step \d of apply of rays threw Error: too close.*foe: 60/s);
});

test('a pause at which no lines meet is given up, and the value stays', () => {
  const spec = defineSpec({
    objective: 'maxScore',
    chance: true,
    state: { at: int(0, 5000) },
    start: { at: 0 },
    actions: { walk: each(1, { apply: [(s) => s.at++, (_, __, turn) => turn.gain(Math.sign(turn.roll(1, 12)))] }) },
    ended: (s) => s.at === 5000,
  });
  const { value, stats } = solve(spec);
  expect(value).toBe(4999);
  // The score's distribution runs each node again, from before the pause closed and from after.
  expect(evaluate(spec, () => 'walk', { maxTurns: 6000 }).score.totals).toEqual(
    roughly([{ total: 4999, probability: 1 }]),
  );
  expect(stats.stored).toBeLessThan(7500);
});

test('a constant that a rule changes only once is found, though the trial games come first', () => {
  const potion = { isFull: true };
  const spec = rays((s, turn) => {
    s.foe -= turn.roll(1, 20) + (potion.isFull ? 9 : 0);
    potion.isFull = false;
  });
  expect(() => solve(spec)).toThrow(/must be pure/);
});
