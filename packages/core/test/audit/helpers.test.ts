// Rules may hand records to any helper, and are still watched.
import { isDeepStrictEqual } from 'node:util';
import { produce } from 'immer';
import { array, defineSpec, dijkstra, dp, each, explore, int, record, simulate, solve } from 'turnwise';
import { describe, expect, test } from 'vitest';

const SIDE = 400;
/** 160,000 states, far more than the audit looks at one by one. */
const grid = (more) =>
  defineSpec({
    state: { at: record({ x: int(0, SIDE), y: int(0, SIDE) }) },
    start: { at: { x: 0, y: 0 } },
    actions: {
      east: { when: (s) => s.at.x < SIDE, apply: (s) => void s.at.x++ },
      north: { when: (s) => s.at.y < SIDE, apply: (s) => void s.at.y++ },
    },
    won: (s) => s.at.x === SIDE && s.at.y === SIDE,
    ...more,
  });

describe('a helper that compares prototypes, and only late in a large game', () => {
  const same = (a, b) => isDeepStrictEqual(a, b);
  const won = (s) => s.at.x === 377 && same(s.at, { x: 377, y: 391 });

  test.each([undefined, dijkstra, dp])('is solved right', (engine) => {
    expect(solve(grid({ won }), { engine }).value).toBe(377 + 391);
  });

  test('is played right', () => {
    expect(simulate(grid({ won }), (s) => (s.at.x < 377 ? 'east' : 'north'), { runs: 3 }).mean).toBe(377 + 391);
  });

  test('may guard a rule that would otherwise fail', () => {
    const afterAction = (s) => {
      if (s.at.x === 2 && s.at.y === 2 && !same(s.at, { x: 2, y: 2 })) s.at.x = -1;
    };
    expect(solve(grid({ afterAction })).value).toBe(2 * SIDE);
  });
});

describe('a misspelt field is caught in a large game', () => {
  const isStuck = (at) => at.stuk === true;

  test.each([
    ['in a helper, in one early state', (s) => s.at.x === 10 && s.at.y === 16 && isStuck(s.at)],
    ['in a helper, in some late states', (s) => s.at.x + s.at.y > 700 && isStuck(s.at)],
    ['in the rule itself, in one late state of the best line', (s) => s.at.x + s.at.y === 799 && s.stuk],
  ])('%s', (_, lost) => {
    expect(() => solve(grid({ lost }))).toThrow(/reads stuk/);
  });
});

describe('a key that a helper adds to a plain record', () => {
  const mark = (s) => Object.assign(s, { marked: true });
  const unmark = (s) => delete s.marked;

  test('is an error if it stays, even in one late state', () => {
    const afterAction = (s) => void (s.at.x === 377 && s.at.y === 391 && mark(s));
    expect(() => solve(grid({ afterAction }))).toThrow(/marked is true/);
  });

  test('does not reach the next move, where an ending kept it from being deleted', () => {
    const spec = grid({
      afterAction: [(s) => void (s.at.x === 390 && s.at.y === 380 && mark(s)), (s) => void unmark(s)],
      lost: (s) => 'marked' in s,
    });
    const finished = explore(grid({ lost: (s) => s.at.x === 390 && s.at.y === 380 }));
    expect(explore(spec).states).toBe(finished.states);
    expect(solve({ ...spec, won: (s) => s.at.x === 389 && s.at.y === 381 }).value).toBe(770);
  });
});

test('a clone that a helper makes may lack fields', () => {
  const cloneOf = (record) => {
    const clone = Object.create(Object.getPrototypeOf(record));
    for (const name in record) if (clone[name] === undefined) clone[name] = record[name];
    return clone;
  };
  expect(solve(grid({ won: (s) => cloneOf(s.at).x === 9 })).value).toBe(9);
});

describe('a helper that freezes its result', () => {
  const duel = (chance) =>
    defineSpec({
      chance,
      state: { imps: array(3, record({ hp: int(0, 4) })) },
      start: { imps: [{ hp: 4 }, { hp: 2 }, { hp: 3 }] },
      actions: {
        zap: each(3, {
          when: (s, at) => s.imps[at].hp > 0,
          apply(s, at, turn) {
            if (!chance || turn.chance(0.5)) s.imps = produce(s.imps, (imps) => void imps[at].hp--);
          },
        }),
      },
      won: (s) => s.imps.every(({ hp }) => hp === 0),
    });

  test.each([undefined, dijkstra, dp])('is solved right', (engine) => {
    expect(solve(duel(false), { engine }).plan).toHaveLength(9);
  });

  test('is solved and played right with dice', () => {
    expect(solve(duel(true)).value).toBeCloseTo(18, 9);
    const { low, high } = simulate(duel(true), 'random', { runs: 300 });
    expect([low < 18, high > 18]).toEqual([true, true]);
  });
});
