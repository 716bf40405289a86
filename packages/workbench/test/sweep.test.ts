import { defineGame, defineSpec, int, parseAxis, sweep, sweepGrid, sweepSize, sweepSvg } from 'turnwise';
import * as v from 'valibot';
import { expect, test } from 'vitest';

/** The fight takes ceil(hp / damage) turns, and the hero has three. */
const fight = defineGame({
  name: 'fight',
  params: v.object({
    damage: v.optional(v.pipe(v.number(), v.minValue(1)), 2),
    foe: v.optional(v.object({ hp: v.number(), name: v.string() }), { hp: 6, name: 'rat' }),
  }),
  spec: ({ damage, foe }) =>
    defineSpec({
      state: { foe: int(1, foe.hp), turns: int(0, 2) },
      start: { foe: foe.hp, turns: 0 },
      actions: { hit: { apply: (s) => void Object.assign(s, { foe: s.foe - damage, turns: s.turns + 1 }) } },
      won: (s) => s.foe <= 0,
      lost: (s) => s.turns === 3,
    }),
});

test.each([
  ['hp=1..3', [1, 2, 3]],
  ['hp=10..20:4', [10, 14, 18]],
  ['hp=0..0.4:0.1', [0, 0.1, 0.2, 0.3, 0.4]],
  ['hp=0.3..0:0.1', [0.3, 0.2, 0.1, 0]],
  ['hp=1..-1', [1, 0, -1]],
  ['hp=1e-7..3e-7:1e-7', [1e-7, 2e-7, 3e-7]],
  [' hp = 5, true, rat ', [5, true, 'rat']],
])('the axis %s', (text, values) => {
  expect(parseAxis(text)).toEqual({ key: 'hp', values });
});

test('a malformed or enormous axis is refused', () => {
  for (const text of [
    'hp',
    'hp=',
    '=1..2',
    'hp=1..',
    'hp=1...3',
    'hp=a..b',
    'hp=1,,2',
    'hp=1..5:0',
    'hp=1..5:-1',
    'hp=1:5',
    'hp=1-5',
  ]) {
    expect(() => parseAxis(text), text).toThrow(/must be/);
  }
  expect(() => parseAxis('hp=1..1e15')).toThrow(/past the limit/);
  expect(() => sweepSize(['a=1..1e4', 'b=1..1e4'].map(parseAxis))).toThrow(/past the limit/);
});

test('one parameter cannot be varied twice, however it is spelt', () => {
  const size = (...keys) => sweepSize(keys.map((key) => ({ key, values: [1, 2] })));
  expect(() => size('a', 'a')).toThrow(/varied twice/);
  expect(() => size('a.0.b', 'a[0].b')).toThrow(/varied twice/);
  expect(() => size('a.b', 'c', 'a')).toThrow(/varied twice/);
  expect(() => size('a', 'a.b')).toThrow(/varied twice/);
  expect(size('a.0', 'a[1]', 'ab')).toBe(8);
  for (const key of ['', 'a..b', 'a.__proto__']) expect(() => size(key)).toThrow(/must be a parameter's name/);
});

test('solves every combination in order, and a point that fails loses no other', () => {
  const rows = sweep(fight, ['damage=0..3', 'foe.hp=1..9'].map(parseAxis));
  expect(rows).toHaveLength(36);
  for (const [at, row] of rows.entries()) {
    const [damage, hp] = [Math.floor(at / 9), (at % 9) + 1];
    const turns = Math.ceil(hp / damage);
    const status = damage === 0 ? 'error' : turns > 3 ? 'unsolvable' : 'solved';
    expect(row).toMatchObject({ point: { damage, 'foe.hp': hp }, status, value: turns > 3 ? null : turns });
  }
});

test('a limit applies to each point', () => {
  const rows = sweep(fight, [parseAxis('damage=2,6,2')], { maxStates: 1 });
  expect(rows.map(({ status }) => status)).toEqual(['stopped', 'solved', 'stopped']);
});

test('a misspelt parameter is refused before any point is solved', () => {
  expect(() => sweep(fight, [parseAxis('damge=1..2')])).toThrow(/Unknown parameter "damge"/);
  expect(() => sweep(fight, [parseAxis('foe.hpp=1..2')])).toThrow(/Unknown parameter in foe: "hpp"/);
  expect(() => sweep(fight, [parseAxis('damage.x=1..2')])).toThrow(/Cannot set damage.x/);
});

test('the edge of winnability runs only between proven results', () => {
  const axes = ['damage=0..2', 'foe.hp=3..4'].map(parseAxis);
  const { cells } = sweepGrid(axes, sweep(fight, axes).reverse());
  expect(cells.map((line) => line.map(({ kind, edgeAfterX, edgeAfterY }) => [kind, edgeAfterX, edgeAfterY]))).toEqual([
    [
      ['error', false, false],
      ['winnable', false, true],
      ['winnable', false, false],
    ],
    [
      ['error', false, false],
      ['hopeless', true, false],
      ['winnable', false, false],
    ],
  ]);
});

test('pictures keep names as text, and hold no bad number whatever rows are missing', () => {
  for (const texts of [['foe.name=<b>,a&b'], ['damage=1..3', 'foe.name=<b>,a&b']]) {
    const axes = texts.map(parseAxis);
    const rows = sweep(fight, axes);
    for (let count = 0; count <= rows.length; count++) {
      const svg = sweepSvg(axes, rows.slice(0, count), '</title><script>\0');
      expect(svg).not.toMatch(/<b>|<script|a&b|\0|NaN|Infinity|undefined/);
      expect(svg).toContain('>&#60;b&#62;</text>');
    }
  }
});
