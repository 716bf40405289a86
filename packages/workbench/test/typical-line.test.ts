import fc from 'fast-check';
import {
  alphaBeta,
  array,
  bool,
  defineSpec,
  dp,
  type Engine,
  each,
  explain,
  type GameSpec,
  int,
  laoStar,
  type Policy,
  play,
  solve,
  typicalLine,
} from 'turnwise';
import { expect, test } from 'vitest';
import { follow, placeOf, specOf, tables } from './tables';

/** Each swing's likeliest result is a miss, yet the fighter mostly wins. */
const fight = (hp: number) =>
  defineSpec({
    objective: 'winChance',
    chance: true,
    state: { hp: int(1, hp), foe: int(1, 40) },
    start: { hp, foe: 40 },
    actions: {
      swing: {
        apply(s, turn) {
          s.foe -= turn.chance(0.6) ? turn.roll(1, 12) : 0;
          if (s.foe > 0) s.hp--;
        },
      },
    },
    won: (s) => s.foe <= 0,
    lost: (s) => s.hp <= 0,
  });

const lineOf = <S>(spec: GameSpec<S>, options = {}) => [...typicalLine(spec, solve(spec, options).policy as Policy<S>)];

test.each([6, 9, 10, 11, 16])('with %i hp, the line ends as most games do', (hp) => {
  const spec = fight(hp);
  expect(lineOf(spec).at(-1)?.step.ending).toBe((solve(spec).value ?? 0) > 0.5 ? 'won' : 'lost');
});

test.each([0.495, 0.505])('a win chance of %f is told from an even one', (chance) => {
  const spec = {
    ...fight(1),
    actions: { bet: { apply: (s, turn) => void Object.assign(s, turn.chance(chance) ? { foe: 0 } : { hp: 0 }) } },
  } as ReturnType<typeof fight>;
  expect(lineOf(spec)[0].step.ending).toBe(chance > 0.5 ? 'won' : 'lost');
});

test('its length and its score are near the median, and every step is a real one', () => {
  const spec = defineSpec({
    objective: 'maxScore',
    chance: true,
    state: { lives: int(1, 5) },
    start: { lives: 5 },
    actions: {
      dig: {
        apply(s, turn) {
          turn.gain(turn.chance(0.5) ? turn.roll(1, 3) + turn.roll(1, 3) : 0);
          if (turn.chance(0.25)) s.lives--;
        },
      },
    },
    ended: (s) => s.lives === 0,
  });
  const line = lineOf(spec);
  const { turns, score, line: explained } = explain(spec);
  const total = line.reduce((sum, { step }) => sum + step.gain, 0);
  const shorter = turns?.probabilities.slice(0, line.length).reduce((sum, share) => sum + share);
  const poorer = score?.totals.reduce((sum, other) => sum + (other.total < total ? other.probability : 0), 0);
  for (const share of [shorter, poorer]) expect(Math.abs((share ?? 0) - 0.5)).toBeLessThan(0.15);
  for (const { from, step } of line) expect(play(spec).outcomes(from, step)).toContainEqual(step);
  expect(lineOf(spec)).toEqual(line);
  expect(explained?.map(({ outcome }) => outcome.gain)).toEqual(line.map(({ step }) => step.gain));
});

test('in random games it ends as following the policy most often does', () => {
  fc.assert(
    fc.property(tables({ chance: true, cycles: true }), (table) => {
      const spec = specOf(table);
      const { policy } = solve(spec);
      if (!policy) return;
      const { won, lost, ended, endless } = follow(table, (room) =>
        placeOf(policy({ room }) ?? { action: 'first', index: 0 }),
      );
      const last = [...typicalLine(spec, policy)].at(-1)?.step ?? { state: spec.start, ending: undefined };
      const ending = last.ending ?? (play(spec).moves(last.state).length === 0 ? 'lost' : 'endless');
      expect({ won, lost, ended, endless }[ending]).toBeGreaterThan(Math.max(won, lost, ended, endless) - 0.1);
    }),
    { seed: 7, numRuns: 60 },
  );
});

test('a stopped search proves little, yet its line ends as its policy really does', () => {
  const spec = fight(16);
  expect(solve(spec, { maxStates: 30 })).toMatchObject({ status: 'stopped', bestValue: expect.closeTo(0, 0) });
  expect(lineOf(spec, { maxStates: 30 }).at(-1)?.step.ending).toBe('won');
});

test('a search that leaves most states unvalued gives the line that dp gives', () => {
  const dicey = { ...fight(14), bound: () => 1 };
  const rolls = (engine: Engine) => lineOf(dicey, { engine }).map(({ step }) => step.state);
  expect(rolls(laoStar)).toEqual(rolls(dp));

  const nim = defineSpec({
    objective: 'winChance',
    state: { left: int(0, 21), theirs: bool() },
    start: { left: 21, theirs: false },
    actions: {
      take: each([1, 2, 3], {
        when: (s, count) => count <= s.left,
        apply: (s, count) => void Object.assign(s, { left: s.left - count, theirs: !s.theirs }),
      }),
    },
    isOpponentTurn: (s) => s.theirs,
    won: (s) => s.left === 0 && s.theirs,
    lost: (s) => s.left === 0,
  });
  const left = lineOf(nim, { engine: alphaBeta }).flatMap(({ from, step }) => (from.theirs ? [] : step.state.left));
  expect(left).toEqual([20, 16, 12, 8, 4, 0]);
});

test('a move with millions of outcomes is rolled, and never listed, by a stopped policy and its line', () => {
  let runs = 0;
  const blow = (hero: number) => (s, turn) => {
    runs++;
    s.hp[hero] -= turn.roll(1, 200);
  };
  const spec = defineSpec({
    objective: 'winChance',
    chance: true,
    state: { hp: array(3, int(1, 999)), foe: int(1, 3) },
    start: { hp: [999, 999, 999], foe: 3 },
    actions: { fight: { apply: [blow(0), blow(1), blow(2), (s) => void s.foe--] } },
    won: (s) => s.foe === 0,
  });
  const { policy } = solve(spec, { maxStates: 500 });
  runs = 0;
  const line = [...typicalLine(spec, policy as Policy<typeof spec.start>)];
  expect(line.map(({ step }) => [step.ending, Math.round(1 / step.probability)])).toEqual([
    [undefined, 8e6],
    [undefined, 8e6],
    ['won', 8e6],
  ]);
  expect(runs).toBeLessThan(100_000);
});
