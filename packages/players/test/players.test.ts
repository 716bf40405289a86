import { bool, bot, defineSpec, each, evaluate, int, learn, mcts, simulate, versus } from 'turnwise';
import { describe, expect, test } from 'vitest';
import { modelOf, playerWith } from '../src/learn/player';
import { walk } from './games';

/** Whoever takes the last stone wins. The one good move leaves a multiple of four. */
const nim = defineSpec({
  objective: 'winChance',
  state: { stones: int(0, 14), theirs: bool() },
  start: { stones: 14, theirs: false },
  isOpponentTurn: (s) => s.theirs,
  actions: {
    take: each([1, 2, 3], {
      when: (s, count) => count <= s.stones,
      apply(s, count) {
        s.stones -= count;
        s.theirs = !s.theirs;
      },
    }),
  },
  won: (s) => s.stones === 0 && s.theirs,
  lost: (s) => s.stones === 0,
});

/** Five offers of 1 to 10 points, of which only one can be kept. */
const offers = defineSpec({
  objective: 'maxScore',
  chance: true,
  state: { left: int(0, 5), offer: int(0, 10) },
  start: { left: 5, offer: 0 },
  beforeAction: (s, turn) => {
    s.offer = turn.roll(1, 10);
  },
  actions: {
    pass: { apply: (s) => void s.left-- },
    keep: {
      apply: [
        (s, turn) => turn.gain(s.offer),
        (s) => {
          s.left = 0;
        },
      ],
    },
  },
  ended: (s) => s.left === 0,
});

describe.each([
  ['learn', (spec, seed = 1) => learn(spec, { games: 3000, seed })],
  ['mcts', (spec, seed = 1) => mcts(spec, { simulations: 2000, seed })],
  ['bot', (spec, seed = 1) => bot(spec, { seed, games: 500 })],
  ['bot with no room for a proof', (spec, seed = 1) => bot(spec, { seed, games: 1000, maxStates: 1 })],
])('%s', (_, playerFor) => {
  test.each([
    ['a cost', walk()],
    ['a score', offers],
  ])('comes near the best for %s', (_, spec) => {
    const { value, optimum } = evaluate(spec, playerFor(spec));
    expect(Math.abs(value / optimum - 1)).toBeLessThan(0.05);
  });

  test('beats the best reply where a win can be forced, on either side', () => {
    const player = playerFor(nim);
    expect(evaluate(nim, player, { opponent: 'best' }).value).toBe(1);
    expect(player({ stones: 7, theirs: true }).item).toBe(3);
    expect(player({ stones: 0, theirs: true })).toBeUndefined();
  });

  test('repeats from its seed, and plays the same inside simulate as outside', () => {
    const [one, other] = [playerFor(offers, 3), playerFor(offers, 3)];
    const run = (player) => ({ ...simulate(offers, player, { runs: 30 }), ms: 0 });
    expect(run(one)).toEqual(run((s) => other(s)));
  });

  test('cannot foresee the dice, even with the same seed', () => {
    const guess = defineSpec({
      objective: 'winChance',
      chance: true,
      state: { round: int(0, 999), result: int(0, 2) },
      start: { round: 0, result: 0 },
      beforeAction: (s, turn) => {
        s.round = turn.roll(0, 999);
      },
      actions: {
        call: each(2, {
          apply: (s, side, turn) => {
            s.result = turn.roll(0, 1) === side ? 1 : 2;
          },
        }),
      },
      won: (s) => s.result === 1,
      lost: (s) => s.result === 2,
    });
    expect(simulate(guess, playerFor(guess), { runs: 200 }).mean).toBeLessThan(0.62);
  });
});

test('learn refuses a round of both sides by name', () => {
  const spec = walk({ actions: { clash: versus(2, 2, { apply: (s) => void s.at++ }) } });
  expect(() => learn(spec)).toThrow(/learn cannot .* clash/);
});

test('a learner can be measured as it trains, and that does not change it', () => {
  const curve = [];
  const onProgress = ({ done, player }) => curve.push([done, simulate(offers, player, { runs: 50 }).mean]);
  const watched = learn(offers, { games: 2000, onProgress });
  expect(curve.length).toBeGreaterThan(1);
  expect(modelOf(watched)).toEqual(modelOf(learn(offers, { games: 2000 })));
});

test('a copy of its skill plays as the learner does', () => {
  const player = learn(walk(), { games: 50 });
  const copy = playerWith(walk(), structuredClone(modelOf(player)));
  for (let at = 0; at < 10; at++) expect(copy({ at })).toEqual(player({ at }));
});

test('limits cut training and thinking short, and still leave a legal move', () => {
  expect({ ...learn(walk(), { games: 1e9, signal: AbortSignal.abort() }) }).toMatchObject({
    reason: 'aborted',
    games: 0,
  });
  expect(learn(walk(), { timeLimit: 0 })({ at: 0 }).index).toBe(0);
  expect(() => learn(walk(), { maxMemory: 10 })).toThrow(/maxMemory/);
  expect(mcts(nim, { simulations: 1e9, maxStates: 3 })(nim.start).action).toBe('take');
});

test.each([1, 2, 3])('learn finds a win that random play hardly ever meets, from seed %i', (seed) => {
  // One move of four climbs, and 17 of the 30 must: about one random game in 5,000.
  const cliff = defineSpec({
    objective: 'winChance',
    state: { left: int(0, 30), height: int(0, 17) },
    start: { left: 30, height: 0 },
    actions: {
      reach: each(4, {
        apply(s, hold) {
          s.left--;
          if (hold === 2) s.height++;
        },
      }),
    },
    won: (s) => s.height === 17,
    lost: (s) => s.left === 0,
  });
  expect(simulate(cliff, learn(cliff, { games: 1000, seed })).mean).toBe(1);
});
