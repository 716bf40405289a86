// A game that is cut off has no result, and nothing may take it for one.
import { defineGame, defineSpec, int, parseAxis, simulate, sweep, sweepGrid, sweepSvg, tune } from 'turnwise';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { measuredVerdictOf } from '../../workbench/src/report/measured';
import { showRowValue } from '../../workbench/src/report/sweep-text';
import { tuningVerdictOf } from '../../workbench/src/report/tuning';

/** A ferry makes `legs` crossings. It is seaworthy with the chance `fit`, and otherwise sinks on the last one. */
const ferry = defineGame({
  name: 'ferry',
  params: v.object({
    legs: v.optional(v.number(), 5),
    fit: v.optional(v.number(), 1),
    objective: v.optional(v.picklist(['winChance', 'minCost', 'maxScore']), 'winChance'),
  }),
  spec: ({ legs, fit, objective }) =>
    defineSpec({
      objective,
      chance: true,
      state: { left: int(-1, legs) },
      start: { left: legs },
      actions: {
        sail: {
          apply(s, turn) {
            if (objective === 'maxScore') turn.gain(1);
            s.left -= s.left > 1 || turn.chance(fit) ? 1 : 2;
          },
        },
      },
      won: (s) => s.left === 0,
      lost: (s) => s.left < 0,
    }),
});

const within = (maxTurns: number) => (spec) => simulate(spec, 'random', { runs: 1000, maxTurns });

/** Won on each turn with the chance 1/2, so always in the end. */
const knock = (more = {}) =>
  defineSpec({
    objective: 'winChance',
    chance: true,
    state: { open: int(0, 1) },
    start: { open: 0 },
    actions: {
      knock: {
        cost: 3,
        apply(s, turn) {
          s.open = turn.roll(0, 1);
        },
      },
    },
    won: (s) => s.open === 1,
    ...more,
  });

test('a long game is no draw', () => {
  const spec = defineSpec({
    objective: 'maxScore',
    endless: 'draw',
    state: { page: int(0, 30) },
    start: { page: 0 },
    actions: { read: { apply: (s) => void s.page++ } },
    ended: (s) => s.page === 30,
    score: () => 8,
  });
  const early = simulate(spec, () => 'read', { maxTurns: 29 });
  expect(early).toMatchObject({ mean: null, low: null, high: null, success: { low: 0, high: 1 } });
  expect(early.whenSuccessful).toBeUndefined();
  expect(simulate(spec, () => 'read', { maxTurns: 30 }).mean).toBe(8);
});

const carousel = (fare: number) =>
  defineSpec({
    objective: 'maxScore',
    endless: 'draw',
    state: { seat: int(0, 4) },
    start: { seat: 0 },
    actions: {
      ride: {
        apply(s, turn) {
          turn.gain(s.seat === 0 ? 5 : -fare);
          s.seat = (s.seat % 3) + 1;
        },
      },
      leave: {
        apply(s) {
          s.seat = 4;
        },
      },
    },
    ended: (s) => s.seat === 4,
  });
const rideOrLeave = (ride: number) => [
  { action: 'ride', probability: ride },
  { action: 'leave', probability: 1 - ride },
];

test('a repetition is a draw, and keeps what was gained before it', () => {
  const found = simulate(carousel(0), () => 'ride', { maxTurns: 4 });
  expect(found).toMatchObject({ mean: 5, endings: { ended: found.runs, unfinished: 0 }, turns: { mean: 4 } });
  const afterLuck = simulate(carousel(0), (s) => (s.seat === 0 ? rideOrLeave(0.5) : 'ride'), { runs: 2000 });
  expect(afterLuck.endings.unfinished).toBe(0);
  expect(afterLuck.mean).toBeCloseTo(2.5, 0);
});

test('a return to a state is no draw after a gain, or a move by lot', () => {
  expect(simulate(carousel(1), () => 'ride', { maxTurns: 20 })).toMatchObject({ mean: null, endings: { ended: 0 } });
  for (const player of ['random', (s: { seat: number }) => (s.seat === 2 ? rideOrLeave(0.9) : 'ride')] as const) {
    const { moves, runs } = simulate(carousel(0), player, { runs: 200 });
    expect(moves.find(({ action }) => action === 'leave')?.uses).toBe(runs);
  }
});

test('every interval holds the truth, and the words give no middle', () => {
  const found = within(1)(knock());
  expect([found.high, found.cost?.high]).toEqual([1, Infinity]);
  const { headline } = measuredVerdictOf(found, { player: 'it' });
  expect(headline).toMatch(/^it wins between 4\d(\.\d)?% and 100(\.0)?% of games/);
});

test.each(['winChance', 'minCost'])('a sweep for %s marks the points with such games', (objective) => {
  const axes = [parseAxis('legs=5,20')];
  const rows = sweep(ferry, axes, { params: { objective }, measure: within(10) });
  expect(rows.map(({ measured }) => measured?.unfinished)).toEqual([0, 1000]);
  const [[done, open]] = sweepGrid(axes, rows).cells;
  expect([done.kind, open.kind, open.label, open.measured]).toEqual(['measured', 'unfinished', '', undefined]);
  expect(showRowValue(rows[1])).toMatch(/between 0% and 100%; 1,000 of 1,000 games cut off after 10 turns$/);
  expect(sweepSvg(axes, rows)).toContain('legs 20: some games cut off');
  expect(sweepSvg(axes, rows)).not.toContain('failed');
});

describe('tune', () => {
  const legs = parseAxis('legs=2..40');

  test.each([
    ['winChance', 0.7],
    ['minCost', 30],
    ['maxScore', 30],
  ])('stops where %s depends on games that were cut off', (objective, target) => {
    const tuning = tune(ferry, legs, target, { params: { objective }, measure: within(10) });
    expect(tuning).toMatchObject({ status: 'stopped', found: [{ point: { legs: 40 } }] });
    expect(tuningVerdictOf(tuning).headline).toContain('at legs=40, games were cut off before it could tell');
  });

  test('goes on where they cannot change the side', () => {
    const door = defineGame({ name: 'door', params: v.object({ n: v.number() }), spec: () => knock() });
    const status = (target) => tune(door, parseAxis('n=1,2'), target, { measure: within(1) }).status;
    expect([status(0.2), status(0.5), status(0.8)]).toEqual(['not-crossed', 'stopped', 'stopped']);
  });

  test.each(['minCost', 'maxScore'])('finds a %s in spite of a few lost games, and says so', (objective) => {
    const tuning = tune(ferry, legs, 17, { params: { objective, fit: 0.99 }, measure: within(100) });
    expect(tuning).toMatchObject({ status: 'met', found: [{ point: { legs: 17 } }] });
    expect(tuningVerdictOf(tuning).details.join()).toContain('Where some games fail');
  });

  test('takes no cost from the few games of a player that mostly loses', () => {
    const params = { objective: 'minCost', fit: 0.01 };
    expect(tune(ferry, legs, 17, { params, measure: within(100) }).status).toBe('not-crossed');
  });

  test('meets no target with a single game, which gives no interval', () => {
    const measure = (spec) => simulate(spec, 'random', { runs: 1 });
    expect(tune(ferry, legs, 17, { params: { objective: 'minCost', fit: 0.999 }, measure }).status).toBe('stopped');
  });
});
