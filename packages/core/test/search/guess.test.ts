import { alphaBeta, beam, check, defineSpec, dp, each, int, solve } from 'turnwise';
import { expect, test } from 'vitest';
import { Random } from '../../../testing/src/random';
import { randomScoreTable, randomTable } from '../../../testing/src/random-table';
import { specOfTable } from '../../../testing/src/table';
import { forSeeds, seedCount } from '../support/seeds';

test('a false guess changes no proven value', () => {
  forSeeds(seedCount(60), (seed) => {
    const random = new Random(seed);
    const table = seed % 2 ? randomTable(random) : randomScoreTable(random);
    const places = table.places.map((place) => ({ ...place, guess: random.pick([-Infinity, -7, 0, 2.5, Infinity]) }));
    const spec = specOfTable({ ...table, places });
    const truth = solve({ ...spec, guess: undefined }, { engine: dp, hints: false, audit: false });
    const engines = spec.chance ? [undefined] : [undefined, alphaBeta, ...(spec.isOpponentTurn ? [] : [beam])];
    for (const engine of engines) {
      const result = solve(spec, { engine, audit: false });
      expect([result.status, result.cost]).toEqual([truth.status, truth.cost]);
      if (truth.status === 'solved') expect(result.value).toBeCloseTo(truth.value, 5);
    }
  });
});

/** Take 1 to 3 stones. Whoever takes the last wins, so a multiple of 4 is lost for the mover. */
const nim = defineSpec({
  objective: 'winChance',
  state: { pile: int(0, 201), side: int(0, 1) },
  start: { pile: 201, side: 0 },
  isOpponentTurn: (s) => s.side === 1,
  actions: {
    take: each([3, 2, 1], {
      when: (s, count) => count <= s.pile,
      apply(s, count) {
        s.pile -= count;
        s.side = 1 - s.side;
      },
    }),
  },
  won: (s) => s.pile === 0 && s.side === 1,
  lost: (s) => s.pile === 0,
});

test('alpha-beta tries first the move that the guess likes', () => {
  const guided = solve({ ...nim, guess: (s) => (s.pile % 4 === 0 ? 2 * s.side - 1 : 0) });
  expect(guided.value).toBe(1);
  expect(guided.stats.expanded).toBeLessThan(0.7 * solve(nim).stats.expanded);
});

test('a guess that is not a number, or not pure, is a finding', () => {
  let calls = 0;
  for (const [guess, message] of [
    [() => NaN, 'In guess: The result is NaN'],
    [() => calls++, 'guess gave two results'],
    [(s) => s.pile--, 'guess changes the state'],
  ] as const) {
    expect(() => solve({ ...nim, guess })).toThrow(message);
    expect(check({ ...nim, guess }).problems[0].message).toContain(message);
  }
});

test('a guess leads a beam to a far goal', () => {
  const walk = defineSpec({
    state: { x: int(0, 999), y: int(0, 999) },
    start: { x: 0, y: 0 },
    actions: {
      east: { when: (s) => s.x < 999, apply: (s) => void s.x++ },
      north: { when: (s) => s.y < 999, apply: (s) => void s.y++ },
    },
    won: (s) => s.x === 90 && s.y === 110,
    guess: (s) => Math.abs(s.x - 90) + Math.abs(s.y - 110),
  });
  const result = solve(walk, { maxStates: 500 });
  expect([result.status, result.bestCost, result.plan?.length]).toEqual(['stopped', 200, 200]);
});
