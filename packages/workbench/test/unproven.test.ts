import { defineGame, defineSpec, each, type GameSpec, int } from '@turnwise/core';
import { showEstimate } from '@turnwise/core/internal';
import { learn, simulate } from '@turnwise/players';
import { expect, test } from 'vitest';
import { analyse, type Measure, parseAxis, tune } from '../src';
import { Coach, tuningVerdictOf } from '../src/internal';

/** At each step one key of `keys` fits. It shows only at the end whether all did. */
const locks = (keys: number, steps = 8) =>
  defineSpec({
    objective: 'maxScore',
    chance: true,
    state: { step: int(0, steps), lock: int(0, 199), fits: int(0, 1) },
    start: { step: 0, lock: 0, fits: 0 },
    beforeAction(s, turn) {
      if (s.step % 2 === 0) s.lock = turn.roll(0, 199);
    },
    actions: {
      key: each((s) => (s.step % 2 === 0 ? keys : 1), {
        apply(s, key, turn) {
          if (s.step++ % 2 === 0) s.lock ^= key;
          else turn.gain(Number(Math.imul(s.lock * s.lock, 0x9e3779b1) > 0));
        },
      }),
    },
    ended: (s) => s.step === steps,
  });

test('a learner says whether it was still learning, and so does its simulation', () => {
  const spec = locks(2);
  const [novice, master] = [200, 4000].map((games) => learn(spec, { games }));
  expect([novice.isImproving, master.isImproving]).toEqual([true, false]);
  const [early, late] = [novice, master].map((player) => simulate(spec, player, { runs: 300 }));
  expect([early.isImproving, late.isImproving]).toEqual([true, undefined]);
  expect(early.high).toBeLessThan(late.low as number);
});

test('tune does not settle on a player that is still learning', () => {
  const game = defineGame({ name: 'locks', params: { steps: 2 }, spec: ({ steps }) => locks(2, steps) });
  const measure =
    (isImproving: boolean): Measure =>
    (spec) =>
      simulate(
        spec,
        Object.assign(() => ({ action: 'key', index: 0 }), { isImproving }),
        { runs: 200 },
      );
  const [settled, unsettled] = [false, true].map((isImproving) =>
    tune(game, parseAxis('steps=2..20:6'), 2.7, { measure: measure(isImproving) as Measure<unknown> }),
  );
  expect([settled.status, unsettled.status]).toEqual(['crossed', 'stopped']);
  expect(tuningVerdictOf(unsettled).headline).toContain('still learning');
});

test('where nothing is proven, the bot picks the move and gives each a value', () => {
  const climb = defineSpec({
    objective: 'winChance',
    chance: true,
    state: { height: int(0, 30) },
    start: { height: 0 },
    actions: {
      climb: each([0.5, 0.99], {
        apply(s, grip, turn) {
          s.height = turn.chance(grip) ? s.height + 1 : 30;
        },
      }),
    },
    won: (s) => s.height === 20,
    lost: (s) => s.height === 30,
  }) as GameSpec;
  const limits = { maxStates: 2, timeLimit: 60_000 };
  const coach = new Coach(climb, limits, analyse(climb, limits));
  const here = coach.at(climb.start);
  expect([here.value, here.best?.label]).toEqual([undefined, 'climb 0.99']);
  expect(showEstimate(climb, here)).toMatch(/^win chance (between .*, )?about 82%$/);
  expect(coach.moves(climb.start).map(({ estimate }) => estimate)).toEqual([
    expect.closeTo(0.5 * 0.99 ** 19, 6),
    expect.closeTo(0.99 ** 20, 6),
  ]);
});
