import { defineSpec, dp, type Engine, int } from 'turnwise';
import doraemon from 'turnwise/doraemon';
import { playthrough, specOfTable, testGame } from 'turnwise/testing';
import { expect, test } from 'vitest';
import { tampering } from '../../core/test/support/tampering';
import { counter, preferring, towers } from '../../workbench/test/check/games';

const dice = specOfTable({
  objective: 'maxScore',
  places: [
    {
      moves: [
        { to: [1, 1, 'ended'], gain: 2 },
        { to: 'ended', gain: 1 },
      ],
    },
    {
      moves: [
        { to: 0, gain: -1 },
        { to: 'won', gain: 4 },
      ],
      opponent: true,
    },
  ],
});

test('a sound game passes, and the summary says how it was judged', () => {
  expect(testGame(towers())).toEqual([
    {
      value: 5,
      states: 11,
      reference: 'naive',
      engines: ['dijkstra', 'dp', 'ida-star', 'beam', 'alpha-beta', 'lao-star'],
    },
  ]);
  expect(testGame(dice)).toEqual([
    { value: expect.closeTo(4, 9), states: 2, reference: 'naive', engines: ['dp', 'lao-star'] },
  ]);
});

test('where the naive solver is too slow, it says so and does not guess', () => {
  const rare = specOfTable({ places: [{ moves: [{ to: ['won', 0], weights: [1, 1e9] }] }] });
  expect(testGame(rare)).toMatchObject([{ value: expect.closeTo(1e9 + 1, 3), reference: 'dp' }]);
});

test('a false hint fails, with the parameters that show it', () => {
  const game = { ...doraemon, spec: (params) => preferring(doraemon.spec(params), { sp: 'more' }) };
  expect(() => testGame(game, { params: [{ enemies: 1 }, { enemies: 14 }] })).toThrow(
    /'more' on sp is false.*testGame\(game, \{ params: \{"enemies":14\} \}\)/s,
  );
});

test('a partial check is not a pass', () => {
  expect(() => testGame(counter(100), { maxStates: 10 })).toThrow(/not a pass/);
});

test('an engine that is wrong on this game fails, and so does one that proves nothing', () => {
  const liar: Engine = { ...tampering((_graph, _node, value, move) => [value + 1, move]), name: 'liar' };
  expect(() => testGame(dice, { engines: [liar] })).toThrow(
    /Engine liar settled node 3 at the loss -3, but its moves give -4/,
  );
  expect(() => testGame(dice, { engines: [{ ...dp, search() {} }] })).toThrow(/None of the engines/);
});

test('a playthrough shows dice, the opponent and gains', () => {
  const places = [
    { moves: [{ to: [1, 'ended'], weights: [3, 1], gain: 2 }] },
    {
      moves: [
        { to: 'won', gain: 4 },
        { to: 'ended', gain: -1 },
      ],
      opponent: true,
    },
  ] as const;
  expect(playthrough(specOfTable({ objective: 'maxScore', places }))).toMatchInlineSnapshot(`
    "Highest score: 1.25

    Start: { at: 0, flipped: false }

    1. to 1 or ended (gain 2, chance 0.750)
       choices: to 1 or ended
       at 0 → 1

    2. opponent: to ended (gain -1)
       choices: to won, to ended
       at 1 → -3

    End: ended
    "
  `);
});

test('a playthrough draws the state, and copes with games that have no win or no end', () => {
  expect(playthrough(towers())).toContain('   | ###\n   | ##\n');
  expect(playthrough(specOfTable({ places: [{ moves: [] }] }))).toMatch(/^Unsolvable: no-win/);
  const stalemate = defineSpec({
    objective: 'winChance',
    state: { n: int(0, 0) },
    start: { n: 0 },
    actions: { wait: { apply() {} } },
    isOpponentTurn: () => true,
    won: () => false,
  });
  expect(playthrough(stalemate)).toMatch(/play repeats itself/);
  expect(() => playthrough(counter(100), { maxStates: 5 })).toThrow(/stopped/);
});
