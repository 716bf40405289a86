// Rules that hand records to a helper run on plain ones, and are still watched.
import { isDeepStrictEqual } from 'node:util';
import { defineSpec, dijkstra, dp, explore, int, record, simulate, solve } from 'turnwise';
import { describe, expect, test } from 'vitest';
import { callsOut, fieldsNamedBy, onlyReads } from '../../src/spec/rule-text';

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

describe('a misspelt field is caught in a game on plain records', () => {
  const isStuck = (at) => at.stuk === true;
  const noop = (_) => false;

  test.each([
    ['in a helper, in one early state', (s) => s.at.x === 50 && s.at.y === 60 && isStuck(s.at)],
    ['in a helper, in some late states', (s) => s.at.x + s.at.y > 700 && isStuck(s.at)],
    ['in the rule itself, in one late state', (s) => noop(s) || (s.at.x === 377 && s.at.y === 391 && s.stuk)],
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

describe('the text of a function', () => {
  test.each([
    ['(s) => s.foes.every((foe) => foe.hp <= Math.max(0, s.floor))', false],
    ['apply(s) { for (const foe of s.foes) if (foe.hp > 0) foe.hp--; }', false],
    ['s => isOver(s)', true],
    ['(s) => s.foes.every(isDead)', true],
    ['(s) => checks[s.stage]?.(s)', true],
    ['(s) => tag`text`', true],
    ['function () { [native code] }', true],
  ])('%s calls out: %s', (text, expected) => expect(callsOut(text)).toBe(expected));

  test.each([
    ['(s) => f(s.hp, s.mana)', false],
    ['apply() {}', false],
    ['({ hp, mana: left }) => f(hp, left)', false],
    ['(s) => f(s)', true],
    ['(s) => f(...[s])', true],
    ['(s) => s?.hp', true],
    ['(...all) => f(all[0])', true],
    ['function (s) { return f(arguments[0]); }', true],
  ])('%s uses its state whole: %s', (text, expected) => expect(fieldsNamedBy(text).usesWhole).toBe(expected));

  test.each([
    ['(s) => { for (let at = 2; at >= 0; at--) if (s.hp[at] <= 9 || s.hp[at] === 0) return at; }', true],
    ['(s) => (s.hp[0] = 1)', false],
    ['(s) => (s.hp >>= 1)', false],
    ['(s) => (s.plan ??= 1)', false],
    ['(s) => s.hp++', false],
    ['(s) => --s.hp', false],
    ['(s) => { const { hp } = s.hero; hp[0]--; }', false],
    ['(s) => ([s.a, s.b] = [1, 2])', false],
    ['(s) => s.hp.sort()[0]', false],
    ['(s) => (last = s)', false],
    ['(s) => delete s.hp', false],
  ])('%s only reads: %s', (text, expected) => expect(onlyReads(text)).toBe(expected));
});
