// Never run: types.test.ts hands this file to the type checker.
import {
  type Action,
  array,
  bool,
  defineGame,
  defineSpec,
  die,
  each,
  type GameSpec,
  int,
  list,
  oneOf,
  record,
  type StateOf,
  type Step,
  solve,
  type Turn,
  versus,
} from 'turnwise';
import * as v from 'valibot';
import { expectTypeOf } from 'vitest';

const state = {
  hp: int(0, 9),
  mood: oneOf('calm', 'angry'),
  party: array(2, record({ up: bool() })),
  bag: list(3, int()),
};
type Expected = { hp: number; mood: 'calm' | 'angry'; party: { up: boolean }[]; bag: number[] };
expectTypeOf<StateOf<typeof state>>().toEqualTypeOf<Expected>();

const rest: Action<StateOf<typeof state>> = { apply: (s) => s.hp++ };
const bleed = (s: StateOf<typeof state>, turn: Turn) => turn.gain(s.hp--);

const spec = defineSpec({
  state,
  start: { hp: 9, mood: 'calm', party: [], bag: [] },
  actions: {
    rest,
    cast: each([{ mana: 3 }], {
      when: (s, spell) => s.hp > spell.mana,
      cost: (_, spell) => spell.mana,
      apply(s, spell, turn) {
        expectTypeOf(s).toEqualTypeOf<Expected>();
        expectTypeOf(spell).toEqualTypeOf<{ mana: number }>();
        expectTypeOf(turn.pick(['a'])).toEqualTypeOf<string>();
        // @ts-expect-error: a misspelt field
        s.hpp = 1;
      },
    }),
    wake: each((s) => s.party, { apply: (_, member) => expectTypeOf(member).toEqualTypeOf<{ up: boolean }>() }),
    count: each(3, { apply: (_, index) => expectTypeOf(index).toEqualTypeOf<number>() }),
    aim: each((s) => s.bag.length, { apply: (s, index) => s.bag[index]++ }),
    // @ts-expect-error: not one of the choices
    sulk: { apply: (s) => (s.mood = 'sad') },
  },
  afterAction: [bleed, (s) => s.bag.pop()],
  won: (s) => s.hp > 9,
});
expectTypeOf<StateOf<typeof spec>>().toEqualTypeOf<Expected>();
expectTypeOf(spec).toExtend<GameSpec<Expected>>();

const result = solve(spec);
if (result.status === 'solved') expectTypeOf(result.plan).toEqualTypeOf<readonly Step<Expected>[]>();
// @ts-expect-error: from is a whole state
solve(spec, { from: { hp: 1 } });
// @ts-expect-error: start lacks a field
defineSpec({ state: { a: int(), b: int() }, start: { a: 1 }, actions: {} });
// @ts-expect-error: a misspelt member
defineSpec({ state: { a: int() }, start: { a: 1 }, actions: {}, wonn: () => true });

const duel = solve(defineSpec({ state: { a: bool() }, start: { a: true }, actions: {}, isOpponentTurn: (s) => s.a }));
if (duel.status === 'solved') expectTypeOf(duel.policy?.({ a: true })?.value).toEqualTypeOf<number | undefined>();
// @ts-expect-error: with an opponent there may be no plan
if (duel.status === 'solved') duel.plan.length;

const attack = die((turn) => (turn.chance(0.5) ? 'hit' : 'miss'));
const rounds = solve(
  defineSpec({
    state: { hp: int(0, 9) },
    start: { hp: 9 },
    actions: {
      rays: { apply: [(s) => s.hp--, (_, turn) => expectTypeOf(turn.roll(attack)).toEqualTypeOf<'hit' | 'miss'>()] },
      volley: each(['near'], {
        apply: [(s, aim, turn) => (s.hp -= aim.length + turn.dice(2, 6) + turn.draw([1], 1)[0])],
      }),
      // @ts-expect-error: a misspelt field in a step
      slip: { apply: [(s) => s.hpp--] },
      round: versus(['strike', 'guard'], (s) => s.hp, {
        apply: [
          (s, mine, theirs) =>
            expectTypeOf([s.hp, mine, theirs] as const).toEqualTypeOf<readonly [number, 'strike' | 'guard', number]>(),
        ],
      }),
    },
  }),
);
// @ts-expect-error: where both sides choose at once there is no plan
if (rounds.status === 'solved') rounds.plan.length;

const game = defineGame({
  name: 'duel',
  params: v.object({ ogreHp: v.optional(v.number(), 45) }),
  spec: (p) =>
    defineSpec({ state: { ogre: int(0, p.ogreHp) }, start: { ogre: p.ogreHp }, actions: {}, won: (s) => s.ogre === 0 }),
});
expectTypeOf(game.spec().start).toEqualTypeOf<{ ogre: number }>();
// @ts-expect-error: a parameter of the wrong type
game.spec({ ogreHp: '3' });
