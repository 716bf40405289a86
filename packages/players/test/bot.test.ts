import { array, bool, bot, defineSpec, each, evaluate, int, list, mcts, simulate, solve, versus } from 'turnwise';
import { PlayerKit, SamplingBudget } from 'turnwise/player';
import { expect, test } from 'vitest';
import { botWith } from '../src/bot/bot';
import { walk } from './games';

/** The player scores with these chances, by its side and the keeper's. Only a mix earns the value, which is 0.5. */
const SCORES = [
  [0.1, 0.9],
  [0.7, 0.3],
];
const penalty = defineSpec({
  objective: 'winChance',
  chance: true,
  state: { stage: int(0, 3) },
  start: { stage: 0 },
  actions: {
    kick: versus(2, 2, {
      apply(s, mine, theirs, turn) {
        s.stage = turn.chance(SCORES[mine][theirs]) ? 1 : 2;
      },
    }),
  },
  won: (s) => s.stage === 1,
  lost: (s) => s.stage === 2,
});

/** A gift now shuts the door on a prize three moves on. */
const bait = defineSpec({
  objective: 'maxScore',
  state: { at: int(0, 4), took: bool() },
  start: { at: 0, took: false },
  actions: {
    go: each([true, false], {
      apply(s, takes, turn) {
        if (takes && s.at === 0) turn.gain(1);
        s.took ||= takes && s.at === 0;
        if (++s.at === 4 && !s.took) turn.gain(5);
      },
    }),
  },
  ended: (s) => s.at === 4,
  guess: () => 0,
});

test('advice in a small game is proven, and agrees with solve', () => {
  const spec = walk();
  const from = (at) => (at >= 10 ? 0 : solve(spec, { from: { at } }).value);
  const dash = 1 + [7, 8, 9, 10, 11].reduce((sum, at) => sum + from(at) / 5, 0);
  expect(bot(spec).advise({ at: 7 })).toMatchObject([
    { label: 'dash', value: expect.closeTo(dash, 9), proven: true },
    { label: 'step', value: expect.closeTo(1 + from(8), 9), proven: true },
    { label: 'rest', value: expect.closeTo(1 + from(7), 9), proven: true },
  ]);
  expect(bot(spec).advise({ at: 10 })).toEqual([]);
});

test('a false guess changes no proven move or value', () => {
  const player = bot({ ...bait, guess: (s) => (s.took ? 100 : 0) });
  expect(player(bait.start).item).toBe(false);
  expect(player.advise(bait.start).map(({ value, proven }) => [value, proven])).toEqual([
    [5, true],
    [1, true],
  ]);
});

test('more effort sees further, and an estimate is never called proven', () => {
  const advice = (effort) => bot(bait, { effort, games: 0, maxStates: 1 }).advise(bait.start)[0];
  expect(advice(1)).toMatchObject({ item: true, value: expect.closeTo(1), proven: false });
  expect(advice(500)).toMatchObject({ item: false, value: expect.closeTo(5), proven: false });
});

test.each([
  ['a proof', () => bot(penalty), 1e-9],
  ['a search', () => bot({ ...penalty, guess: () => 0 }, { maxStates: 0, games: 0, effort: 5000 }), 0.02],
  ['mcts', () => mcts(penalty, { simulations: 10_000 }), 0.03],
])('the mix of %s can hardly be exploited', (_, make, tolerance) => {
  const { mix, opponentMix } = make()(penalty.start);
  const sure = [0, 1].map((side) => mix.reduce((sum, it) => sum + it.probability * SCORES[it.index][side], 0));
  const allowed = [0, 1].map((side) =>
    opponentMix.reduce((sum, it) => sum + it.probability * SCORES[side][it.index], 0),
  );
  expect(Math.min(...sure)).toBeGreaterThan(0.5 - tolerance);
  expect(Math.max(...allowed)).toBeLessThan(0.5 + tolerance);
});

test('it learns the values of rounds', () => {
  // Only the first round's item matters, and that shows four rounds later.
  const spec = defineSpec({
    objective: 'winChance',
    state: { round: int(0, 5), armed: bool() },
    start: { round: 0, armed: false },
    actions: {
      meet: versus(3, 2, {
        apply(s, mine) {
          if (s.round++ === 0) s.armed = mine === 1;
        },
      }),
    },
    won: (s) => s.round === 5 && s.armed,
    lost: (s) => s.round === 5,
  });
  const player = bot(spec, { maxStates: 1, games: 200, effort: 1 });
  expect(player.practice.method).toBe('learned');
  expect(evaluate(spec, player).value).toBe(1);
});

test('a copy of its practice plays as it does, and no time still leaves a legal move', () => {
  const options = { maxStates: 1, games: 30 };
  const player = bot(walk(), options);
  const copy = botWith(walk(), options, structuredClone(player.practice));
  for (let at = 0; at < 10; at++) expect(copy.advise({ at })).toEqual(player.advise({ at }));
  const hurried = botWith(walk(), { ...options, timeLimit: 0 }, player.practice);
  expect(simulate(walk(), hurried, { runs: 3 }).endings.won).toBe(3);
  expect(hurried.advise({ at: 0 })).toHaveLength(3);
});

test.each([false, true])('a play-out changes no list that a rule assigned, and repeats (rejections: %s)', (rejects) => {
  const FRESH = [1, 2, 3];
  const spec = defineSpec({
    objective: 'maxScore',
    state: { left: int(0, 12), piles: array(2, list(3, int(1, 3))) },
    start: { left: 12, piles: [[], []] },
    actions: {
      draw: each(2, {
        apply(s, pile, turn) {
          if (rejects && pile === s.left % 5) turn.reject();
          s.left--;
          if (s.piles[pile].length === 0) s.piles[pile] = FRESH;
          else turn.gain(s.piles[pile].pop());
        },
      }),
    },
    ended: (s) => s.left === 0,
  });
  const { env, open } = new PlayerKit(spec);
  for (let game = 0; game < 20; game++) {
    open();
    env.random.start(1, 0, game);
    env.playOut(100, new SamplingBudget(env.rules, {}));
    const { gain } = env;
    open();
    env.random.start(1, 0, game);
    let byMoves = 0;
    for (let ending = 0; ending === 0; env.advance()) {
      env.offer();
      ending = env.playAtRandom();
      byMoves += env.gain;
    }
    expect(gain).toBe(byMoves);
  }
  expect(FRESH).toEqual([1, 2, 3]);
});
