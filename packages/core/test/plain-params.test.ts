import * as v from 'valibot';
import { expect, expectTypeOf, test } from 'vitest';
import { defineGame } from '../src';

const defaults = {
  hp: 20,
  hard: false,
  boss: { name: 'ogre', armour: 2 },
  cards: [{ cost: 1 }, { cost: 2, rare: true }],
};
const game = defineGame({ name: 'plain', params: defaults, spec: (params) => params });

test('types follow from the defaults', () => {
  const inline = defineGame({ name: 'inline', params: { hp: 20, hard: false }, spec: (params) => params });
  expectTypeOf(inline.spec()).toEqualTypeOf<{ hp: number; hard: boolean }>();
  // @ts-expect-error hp is a number
  expect(() => inline.spec({ hp: '3' })).toThrow('Parameter hp: expected a number, as in 20, but got "3".');
});

test('what is left out comes from a copy of the defaults, at any depth outside a list', () => {
  expect(game.spec()).toEqual(defaults);
  expect(game.spec().cards).not.toBe(defaults.cards);
  expect(game.spec({ hard: true, boss: { armour: 0 }, cards: [{ cost: 9 }] })).toStrictEqual({
    hp: 20,
    hard: true,
    boss: { name: 'ogre', armour: 0 },
    cards: [{ cost: 9 }],
  });
});

test.each([
  [{ hpp: 3 }, /hpp.*Did you mean "?hp/],
  [{ boss: { armor: 3 } }, /boss.*armor.*Did you mean "?armour/],
  [{ cards: [{ cost: 1, rar: true }] }, /cards\[0\].*rar.*Did you mean "?rare/],
  [{ hp: Number.NaN }, /hp: expected a number/],
  [{ hp: null }, /hp: expected a number/],
  [{ hard: 1 }, /hard: expected true or false/],
  [{ boss: [] }, /boss: expected an object/],
  [{ cards: [{ rare: true }] }, /cards\[0\].cost is missing/],
  [{ cards: [{ cost: 1, rare: 'yes' }] }, /cards\[0\].rare: expected/],
])('%j is refused', (given, message) => {
  expect(() => game.spec(given as never)).toThrow(message);
});

test('null, an empty list and an empty object take anything of their kind', () => {
  const params = { seed: null as number | null, banned: [] as string[], prices: {} as Record<string, number> };
  const given = { seed: 4, banned: ['bolt'], prices: { bolt: 3 } };
  expect(defineGame({ name: 'open', params, spec: (all) => all }).spec(given)).toEqual(given);
});

test('a schema among the defaults is refused', () => {
  expect(() => defineGame({ name: 'mixed', params: { hp: v.number() }, spec: () => 0 })).toThrow(/hp is a schema/);
});
