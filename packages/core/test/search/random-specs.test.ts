import { array, defineSpec, each, engines, explore, int, solve } from 'turnwise';
import { expect, test } from 'vitest';
import { naiveSolve, replayPlan } from '../support/naive';
import { hash, randomSource, randomSpec } from '../support/random-spec';
import { forSeeds, seedCount } from '../support/seeds';

const SEEDS = seedCount(60);

function expectAllEnginesFind(spec, value, seed) {
  // Where moves are free or nothing wins, ida-star must walk every path, so it gets only the small games.
  const isSmall = explore(spec).states <= 9;
  for (const engine of engines) {
    if (engine.name === 'ida-star' && !isSmall) continue;
    if (engine.name === 'bfs' && new Set(Object.values(spec.actions).flatMap(possibleCosts)).size > 1) continue;
    const result = solve(spec, { engine });
    const where = `seed ${seed}, ${engine.name}`;
    expect([result.status, result.value], where).toEqual(
      value < Infinity ? ['solved', value] : ['unsolvable', undefined],
    );
    if (result.plan) expect(replayPlan(spec, result.plan), where).toBe(value);
  }
}

function possibleCosts(entry) {
  const { cost = 1 } = entry.action ?? entry;
  return typeof cost === 'number' ? [cost] : [NaN, 0];
}

test('every engine and explore agree with a naive solver on random specs', () => {
  let wins = 0;
  forSeeds(SEEDS, (seed) => {
    const spec = randomSpec(seed);
    const { value, byDepth } = naiveSolve(spec);
    if (value > 0 && value < Infinity) wins++;
    expectAllEnginesFind(spec, value, seed);
    expect(explore(spec).byDepth, `seed ${seed}`).toEqual(byDepth);
  });
  expect(wins).toBeGreaterThan(SEEDS / 8);
});

test('a true but inconsistent bound changes no answer', () => {
  forSeeds(SEEDS / 2, (seed) => {
    const spec = randomSpec(seed);
    const { value, costFrom } = naiveSolve(spec);
    const bound = (s) => (hash(JSON.stringify(s)) % 2 ? costFrom(s) : 0);
    expectAllEnginesFind({ ...spec, bound }, value, seed);
  });
});

test('prefer changes no answer, with free moves and fields spread over words', () => {
  forSeeds(SEEDS, (seed) => {
    const random = randomSource(seed);
    const wide = random(2) ? 2 ** 20 : 0;
    // Every move is monotone in gold and in debt, so both hints are true.
    const trade = () => ({ from: random(3), to: random(4), gold: random(5) - 2, debt: random(5) - 2, cost: random(3) });
    const spec = defineSpec({
      state: { gold: int(-wide, 5, { prefer: 'more' }), at: int(0, 3), debt: int(0, 4 + wide, { prefer: 'less' }) },
      start: { gold: 2, at: 0, debt: 2 },
      actions: {
        trade: each(Array.from({ length: 9 }, trade), {
          when: (s, t) => s.at === t.from && s.gold + t.gold >= 0 && s.debt + t.debt <= 4,
          cost: (_, t) => t.cost,
          apply(s, t) {
            s.at = t.to === 3 && s.gold < 4 ? 0 : t.to;
            s.gold = Math.min(5, s.gold + t.gold);
            s.debt = Math.max(0, s.debt + t.debt);
          },
        }),
        rest: { apply() {} },
      },
      won: (s) => s.at === 3,
    });
    expectAllEnginesFind(spec, naiveSolve(spec).value, seed);
  });
});

test.each([
  ['full', (s) => s.piles.sort()],
  ['partial', (s) => s.piles.sort((a, b) => (a & 1) - (b & 1))],
])('a %s canonical changes no answer, and plans name real moves', (_, canonical) => {
  forSeeds(SEEDS / 4, (seed) => {
    const random = randomSource(seed);
    const spec = defineSpec({
      state: { piles: array(3, int(0, 4)) },
      start: { piles: [random(5), random(5), random(5)] },
      actions: {
        take: each([0, 1, 2], { when: (s, at) => s.piles[at] > 0, apply: (s, at) => s.piles[at]-- }),
        halve: each([0, 1, 2], { when: (s, at) => s.piles[at] === 4, apply: (s, at) => (s.piles[at] = 1) }),
      },
      won: (s) => s.piles.every((pile) => pile === 0),
      canonical,
    });
    expectAllEnginesFind(spec, naiveSolve(spec).value, seed);
  });
});
