import { defineGame } from 'turnwise';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { withSettings } from '../src/params/settings';
import { nearestName } from '../src/spec/errors';

const parser = (params) => defineGame({ name: 'test', params, spec: (valid) => valid }).spec;

const hero = v.object({ hp: v.optional(v.number(), 5), title: v.optional(v.string()) });

describe('an unknown name is refused', () => {
  const parse = parser(v.object({ boss: v.optional(hero, {}), party: v.optional(v.array(hero), []) }));

  test.each([
    [{ bos: {} }, 'Unknown parameter "bos". Did you mean boss? Use one of: boss, party.'],
    [{ boss: { titel: 'x' } }, 'Unknown parameter in boss: "titel". Did you mean title? Use one of: hp, title.'],
    [{ party: [{}, { colour: 1 }] }, 'Unknown parameter in party[1]: "colour". Use one of: hp, title.'],
    [Object.freeze({ boss: Object.freeze({ toString: 1 }) }), 'Unknown parameter in boss: "toString"'],
  ])('%j', (given, message) => expect(() => parse(given)).toThrow(message));

  test('behind a transform', () => {
    const doubled = parser(
      v.object({
        boss: v.pipe(
          hero,
          v.transform(({ hp }) => hp * 2),
        ),
      }),
    );
    expect(doubled({ boss: { hp: 4, title: 'x' } })).toEqual({ boss: 8 });
    expect(() => doubled({ boss: { hpp: 4 } })).toThrow('Did you mean hp?');
  });

  test('in an object with no prototype', () => {
    expect(() => parse({ boss: Object.assign(Object.create(null), { hpp: 1 }) })).toThrow('Did you mean hp?');
  });

  test('by a schema from no library', () => {
    const schema = { '~standard': { version: 1, validate: ({ hp = 1 }) => ({ value: { life: hp } }) } };
    expect(parser(schema)({ hp: 3 })).toEqual({ life: 3 });
    expect(() => parser(schema)({ life: 3 })).toThrow('Unknown parameter "life". Use one of: hp.');
  });

  test('ahead of the missing name that it was meant to be', () => {
    const strict = parser(v.object({ damage: v.number() }));
    expect(() => strict({ damge: 1 })).toThrow('Did you mean damage?');
    expect(() => strict({})).toThrow('Parameter damage is missing');
  });

  test('by a game with no parameters', () => {
    expect(() => parser(undefined)({ hp: 1 })).toThrow('Unknown parameter "hp". There are none.');
  });
});

test('names that a schema takes without listing them are kept', () => {
  const parse = parser(
    v.pipe(
      v.object({ prices: v.record(v.string(), v.number()), notes: v.any() }),
      v.transform(({ prices, notes }) => [Object.values(prices), Object.keys(notes).length]),
    ),
  );
  expect(parse({ prices: { axe: 3 }, notes: { a: 1 } })).toEqual([[3], 1]);
});

test('a wrong value is not blamed on a name that a record takes', () => {
  const parse = parser(v.objectWithRest({ hp: v.number() }, v.number()));
  expect(() => parse({ hp: 'x', hp2: 1 })).toThrow('Parameter hp: ');
});

test('settings edit a copy, and start from the defaults', () => {
  const game = { params: v.object({ party: v.optional(v.array(hero), [{ hp: 1 }]), boss: v.optional(hero) }) };
  const given = Object.freeze({ boss: Object.freeze({ hp: 2 }) });
  const settings = [
    { path: ['party', 1, 'hp'], value: 7 },
    { path: ['boss', 'title'], value: 'Ogre' },
  ];
  expect(withSettings(game, given, settings)).toEqual({
    party: [{ hp: 1 }, { hp: 7 }],
    boss: { hp: 2, title: 'Ogre' },
  });
});

test.each([
  ['max_hp', 'maxHp'],
  ['enemeis', 'enemies'],
  ['maxSpp', 'maxSp'],
  ['speed', undefined],
  ['x', undefined],
])('the name nearest to %s is %s', (name, nearest) => {
  expect(nearestName(name, ['maxHp', 'maxSp', 'enemies', 'y'])).toBe(nearest);
});
