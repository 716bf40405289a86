import fc from 'fast-check';
import { bfs, check, dijkstra, engines, idaStar, solve } from 'turnwise';
import { describe, expect, test } from 'vitest';
import { seedCount } from '../../core/test/support/seeds';
import doraemon from '../src';
import { battles, fewestTurns, startOf, turn } from './naive';

/** Plays the plan by the naive rules. */
function expectWin(battle, result, turns) {
  expect(result).toMatchObject({ status: 'solved', value: turns });
  expect(result.plan).toHaveLength(turns);
  let state = startOf(battle);
  for (const step of result.plan) {
    expect(Math.min(state.hp, state.enemies)).toBeGreaterThan(0);
    state = turn(battle, state, step.action);
    if (state.enemies > 0) expect(step.state).toEqual(state);
  }
  expect(state.enemies).toBe(0);
}

/** Returns the naive answer. */
function expectNaiveAnswer(battle, chosen) {
  const turns = fewestTurns(battle);
  for (const engine of chosen) {
    for (const hints of [true, false]) {
      const result = solve(doraemon.spec(battle), { engine, hints });
      if (turns === undefined) expect(result).toMatchObject({ status: 'unsolvable', reason: 'no-win' });
      else expectWin(battle, result, turns);
    }
  }
  return turns;
}

describe.each([false, true])('with overheal %s', (overheal) => {
  // ida-star tries every line of play, so it gets only the small battles.
  test.each([
    { size: 'small', mostEnemies: 7, chosen: engines },
    { size: 'larger', mostEnemies: 22, chosen: engines.filter((engine) => engine !== idaStar) },
  ])('engines agree with a naive solver on $size random battles, hints on and off', ({ mostEnemies, chosen }) => {
    const won = new Set();
    fc.assert(
      fc.property(battles(mostEnemies), (battle) => {
        won.add(expectNaiveAnswer({ ...battle, overheal }, chosen) !== undefined);
      }),
      { seed: 3446, numRuns: seedCount(40) },
    );
    expect(won).toEqual(new Set([true, false]));
  });
});

test('healing is capped at once, unless overheal is asked for', () => {
  const battle = { maxHp: 60, maxSp: 2, enemies: 19, skillKills: [1, 3] };
  expect(solve(doraemon.spec(battle)).status).toBe('unsolvable');
  expectWin({ ...battle, overheal: true }, solve(doraemon.spec({ ...battle, overheal: true })), 16);
});

test('the sample battle runs with no parameters', () => {
  const sample = { maxHp: 60, maxSp: 5, enemies: 14, skillKills: [1, 1, 4, 2, 6] };
  expectWin(sample, solve(doraemon.spec()), fewestTurns(sample));
});

describe('numbers far beyond the judge', () => {
  test.each([bfs, dijkstra])('$name needs few of the 268 million states of a long battle', (engine) => {
    const skillKills = Array.from({ length: 100 }, (_, at) => 1 + ((7919 * (at + 1)) % 10));
    const battle = { maxHp: 20_000, maxSp: 100, enemies: 400, skillKills };
    expectWin(battle, solve(doraemon.spec(battle), { engine, maxStates: 200_000 }), 46);
  });

  test.each(engines)('$name counts a billion hp to the last point', (engine) => {
    // 3k + 2 enemies: a strike leaves 3k + 1, which gives the second sp. Only the skill can then finish them.
    const battle = { maxSp: 2, enemies: 999_999_998, skillKills: [0, 1e9] };
    const [enough, short] = [999_999_998, 999_999_997].map((maxHp) => ({ ...battle, maxHp }));
    expectWin(enough, solve(doraemon.spec(enough), { engine }), 2);
    expect(solve(doraemon.spec(short), { engine }).status).toBe('unsolvable');
  });

  test('takes a table of a million entries', () => {
    const battle = { maxHp: 1e9, maxSp: 1e6, enemies: 500, skillKills: Array(1e6).fill(1) };
    expect(solve(doraemon.spec(battle)).value).toBe(500);
  });
});

test.each([
  [{ maxHp: 0 }, /maxHp.*from 1 to 1000000000, but got 0/],
  [{ enemies: 2.5 }, /enemies.*2\.5/],
  [{ maxHp: 1e9 + 1 }, /maxHp.*1000000001/],
  [{ skillKills: [1, -2] }, /skillKills.*-2 at \[1\]/],
  [{ maxSp: 3, skillKills: [1, 2] }, /2 entries, but maxSp is 3/],
  [{ maxHP: 5 }, /maxHP.*maxHp/s],
])('refuses %j', (params, message) => {
  expect(() => doraemon.spec(params)).toThrow(message);
});

test('the judge format reads to the end of the file, and writes turns or HELP!', () => {
  const numbers = [5, 2, 4, 2, 3, 9, 0, 1];
  const input = { int: () => numbers.shift(), atEnd: () => numbers.length === 0 };
  expect([...doraemon.judge.cases(input)]).toEqual([
    { maxHp: 5, maxSp: 2, enemies: 4, skillKills: [2, 3] },
    { maxHp: 9, maxSp: 0, enemies: 1, skillKills: [] },
  ]);
  expect(doraemon.judge.answer({ status: 'solved', value: 3 }, 1)).toBe('3');
  expect(doraemon.judge.answer({ status: 'unsolvable' }, 2)).toBe('HELP!');
});

test('the bound holds in long battles that turn on healing', () => {
  const values = [380, 420, 470, 520].flatMap((maxHp) =>
    [[1], [0, 2], [1, 1, 3]].map((skillKills) => {
      const spec = doraemon.spec({ maxHp, enemies: 85, skillKills });
      const { value } = solve(spec);
      expect(value).toBe(solve(spec, { hints: false }).value);
      return value;
    }),
  );
  expect(values.some((value) => value > 64)).toBe(true);
});

test('the table of turns is a true bound in every state, where some skills kill nobody', () => {
  const skillKills = fc.array(fc.nat(4), { maxLength: 30 });
  const battle = fc.record({
    maxHp: fc.integer({ min: 20, max: 90 }),
    enemies: fc.integer({ min: 12, max: 20 }),
    skillKills,
  });
  fc.assert(
    fc.property(battle, (params) => {
      const spec = doraemon.spec(params);
      expect(check(spec)).toMatchObject({ status: 'passed' });
    }),
    { seed: 3446, numRuns: 12 },
  );
});
