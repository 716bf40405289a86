import { type } from 'arktype';
import { defineGame, parseAxis, sweep } from 'turnwise';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { withSettings } from '../src/internal';

const refuseNine = <T extends { height: number }>(params: T): T => {
  if (params.height === 9) throw new Error('Nine is unlucky');
  return params;
};

const SCHEMAS = {
  valibot: {
    plain: v.object({
      height: v.optional(v.number(), 3),
      boss: v.optional(
        v.object({ hp: v.optional(v.number(), 5), moves: v.optional(v.array(v.object({ damage: v.number() }))) }),
        {},
      ),
      loot: v.optional(v.record(v.string(), v.number())),
    }),
    throwing: v.pipe(v.object({ height: v.number() }), v.transform(refuseNine)),
  },
  zod: {
    plain: z.object({
      height: z.number().default(3),
      boss: z
        .object({ hp: z.number().default(5), moves: z.array(z.object({ damage: z.number() })).optional() })
        .prefault({}),
      loot: z.record(z.string(), z.number()).optional(),
    }),
    throwing: z.object({ height: z.number() }).transform(refuseNine),
  },
  arktype: {
    plain: type({
      height: 'number = 3',
      boss: type({ hp: 'number = 5', 'moves?': type({ damage: 'number' }).array() }).default(() => ({})),
      'loot?': 'Record<string, number>',
    }),
    throwing: type({ height: 'number' }).pipe(refuseNine),
  },
};

const gameOf = (params) => defineGame({ name: 'tower', params, spec: (valid) => valid });

describe.each(Object.entries(SCHEMAS))('%s', (_, { plain, throwing }) => {
  const game = gameOf(plain);

  test('fills in defaults, and lets a record hold any key', () => {
    expect(game.spec()).toEqual({ height: 3, boss: { hp: 5 } });
    expect(game.spec({ height: 4, loot: { gold: 2 } })).toEqual({ height: 4, boss: { hp: 5 }, loot: { gold: 2 } });
    expect(game.spec(withSettings(game, {}, [{ path: ['boss', 'hp'], value: 8 }])).boss).toEqual({ hp: 8 });
  });

  test.each([
    [{ heigth: 9 }, /"heigth". Did you mean height\?/],
    [{ height: 1, boss: { hp: 1 }, heigth: 9 }, /"heigth"/],
    [{ boss: { hpp: 9 } }, /in boss: "hpp"/],
    [{ boss: { moves: [{ damage: 1, damge: 2 }] } }, /in boss.moves\[0\]: "damge"/],
    [{ height: 'tall' }, /^Parameter height: /],
  ])('refuses %j', (params, message) => expect(() => game.spec(params)).toThrow(message));

  test('refuses a sweep over an unknown name', () => {
    expect(() => sweep(game, [parseAxis('heigth=1..3')])).toThrow('Did you mean height?');
  });

  test("passes on a transform's own error", () => {
    expect(gameOf(throwing).spec({ height: 8 })).toEqual({ height: 8 });
    expect(() => gameOf(throwing).spec({ height: 9 })).toThrow('Nine is unlucky');
  });
});

test.each([
  v.objectAsync({
    height: v.pipeAsync(
      v.number(),
      v.checkAsync(async () => true),
    ),
  }),
  z.object({ height: z.number().refine(async () => true) }),
  z.object({ height: z.number() }).transform(async (params) => params),
])('an asynchronous schema is refused (%#)', (schema) => {
  expect(() => gameOf(schema).spec({ height: 1 })).toThrow('must be synchronous');
});
