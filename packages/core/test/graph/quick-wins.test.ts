import fc from 'fast-check';
import { array, defineSpec, each, int, play, solve, typicalLine, versus } from 'turnwise';
import { expect, test } from 'vitest';
import { policyUntil } from '../../src/internal';

const WAYS = 6;

/** A tree of 6^11 lines. The player wins by taking way 5 on each of the first `turns` turns, whatever the replies. */
function hiddenWin(turns: number, more = {}) {
  const counter = { runs: 0 };
  const spec = defineSpec({
    objective: 'winChance',
    state: { path: int(0, 2 ** 30), ply: int(0, 11), fives: int(0, 6) },
    start: { path: 0, ply: 0, fives: 0 },
    isOpponentTurn: (s) => s.ply % 2 === 1,
    actions: {
      go: each(WAYS, {
        apply(s, way) {
          counter.runs++;
          if (way === 5 && s.ply === 2 * s.fives) s.fives++;
          s.path = WAYS * s.path + way;
          s.ply++;
        },
      }),
    },
    won: (s) => s.fives === turns,
    lost: (s) => s.ply === 11,
    ...more,
  });
  return { spec, counter };
}

test.each([
  ['an opponent', {}],
  ['one player', { isOpponentTurn: undefined }],
  ['dice', { isOpponentTurn: undefined, chance: true }],
])('a win in three plies behind the last move is found in a wide game with %s', (_, kind) => {
  const { spec } = hiddenWin(2, kind);
  const result = solve(spec, { maxStates: 12_000 });
  expect([result.status, result.value]).toEqual(['solved', 1]);
  expect((result.plan?.[0] ?? result.policy(spec.start)).item).toBe(5);
});

test('a policy plays out a near win for little more than the proof', () => {
  const { spec, counter } = hiddenWin(2);
  const { policy } = solve(spec, { audit: false });
  counter.runs = 0;
  expect([...typicalLine(spec, policy)].map(({ step }) => step.ending)).toEqual([undefined, undefined, 'won']);
  expect(counter.runs).toBeLessThan(1000);
});

test('a policy that solves on gives up at its signal, and is still right afterwards', () => {
  const { spec, counter } = hiddenWin(1, { lost: (s) => s.ply === 8 });
  const { policy } = solve(spec, { audit: false });
  const astray = { path: 0, ply: 2, fives: 0 };
  counter.runs = 0;
  const signal = {
    get aborted() {
      return counter.runs > 20;
    },
  };
  expect(policyUntil(policy, signal)(astray)).toBeUndefined();
  expect(counter.runs).toBeLessThan(200);
  expect(policy(astray).value).toBe(0);
});

test.each([
  ['winChance', {}],
  ['winChance', { bound: () => 1 }],
  ['maxScore', { score: () => 7, bound: () => 7 }],
] as const)('a plan for %s is not padded with moves that change nothing of note', (objective, more) => {
  const spec = defineSpec({
    objective,
    state: { hums: int(), locks: int(0, 9) },
    start: { hums: 0, locks: 9 },
    actions: { hum: { apply: (s) => void s.hums++ }, pick: { apply: (s) => void s.locks-- } },
    won: (s) => s.locks === 0,
    ...more,
  });
  expect(solve(spec).plan.map(({ action }) => action)).toEqual(Array(9).fill('pick'));
});

test('the winner hurries and the loser holds out, in a subtraction game whose lines never meet', () => {
  const takes = fc.uniqueArray(fc.integer({ min: 2, max: 6 }), { minLength: 1, maxLength: 3 });
  const property = fc.property(takes, fc.integer({ min: 1, max: 11 }), fc.boolean(), (others, pile, forScore) => {
    const sizes = [1, ...others];
    /** By pile: the length of best play, which is odd where the mover wins. */
    const lengths = [0];
    for (let left = 1; left <= pile; left++) {
      const after = sizes.filter((size) => size <= left).map((size) => lengths[left - size]);
      const wins = after.filter((length) => length % 2 === 0);
      lengths.push(1 + (wins.length > 0 ? Math.min(...wins) : Math.max(...after)));
    }
    const scored = {
      objective: 'maxScore',
      ended: (s) => s.pile === 0,
      score: (s) => (s.ply % 2 === 1 ? 1 : -1),
      endless: 'draw',
    };
    const forWin = { objective: 'winChance', won: (s) => s.pile === 0 && s.ply % 2 === 1, lost: (s) => s.pile === 0 };
    const spec = defineSpec({
      // Each move can be made in two ways, and the record of those keeps all lines apart.
      state: { pile: int(0, 11), ply: int(0, 11), record: array(11, int(0, 12)) },
      start: { pile, ply: 0, record: Array(11).fill(0) },
      isOpponentTurn: (s) => s.ply % 2 === 1,
      actions: {
        take: each([...sizes, ...sizes.map((size) => size + 6)], {
          when: (s, way) => ((way - 1) % 6) + 1 <= s.pile,
          apply(s, way) {
            s.pile -= ((way - 1) % 6) + 1;
            s.record[s.ply++] = way;
          },
        }),
      },
      ...(forScore ? scored : forWin),
    });
    expect([...typicalLine(spec, solve(spec, { audit: false }).policy)]).toHaveLength(lengths[pile]);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test('a stopped policy looks only so far into a round whose pairs have many outcomes', () => {
  let runs = 0;
  const spec = defineSpec({
    objective: 'winChance',
    chance: true,
    state: { at: int(0, 2 ** 30) },
    start: { at: 0 },
    actions: {
      clash: versus(8, 8, {
        apply(s, _mine, _theirs, turn) {
          runs++;
          s.at += turn.roll(1, 3000);
        },
      }),
    },
    won: (s) => s.at > 1e8,
  });
  const { policy } = solve(spec, { timeLimit: 0, audit: false });
  runs = 0;
  const { value, mix } = policy(play(spec).openings()[0].state);
  expect([value, mix.length]).toEqual([0, 8]);
  expect(runs).toBeLessThan(12_000);
});
