import { expect, test } from 'vitest';
import { defineSpec, type GameSpec, int, play, solve, versus } from '../src';
import { RandomStream } from '../src/spec/random-stream';
import { randomSpec } from './support/random-spec';
import { forSeeds } from './support/seeds';

function seeded(seed: number): () => number {
  const stream = new RandomStream().start(seed, 0, 0);
  return () => stream.fraction();
}

test('starts and steps fall on the listed outcomes, about as often as those say', () => {
  const TRIES = 120;
  const expectShares = (listed: { probability: number }[], sample: () => object): void => {
    const seen = Array.from({ length: TRIES }, () => JSON.stringify(sample()));
    const counts = listed.map(({ probability, ...outcome }) => {
      const count = seen.filter((text) => text === JSON.stringify(outcome)).length;
      expect(Math.abs(count / TRIES - probability)).toBeLessThan(0.22);
      return count;
    });
    expect(counts.reduce((sum, count) => sum + count)).toBe(TRIES);
  };
  forSeeds(6, (seed) => {
    const game = play(randomSpec(seed, { chance: true, objective: 'maxScore' }) as GameSpec);
    const random = seeded(seed);
    const { state } = game.start(random);
    expectShares(game.openings(), () => game.start(random));
    for (const move of game.moves(state).slice(0, 2))
      expectShares(game.outcomes(state, move), () => game.step(state, move, random));
  });
});

const volley = defineSpec({
  chance: true,
  state: { foe: int(0, 9000) },
  start: { foe: 9000 },
  actions: {
    shoot: {
      apply(s, turn) {
        for (let arrow = 0; arrow < 40; arrow++) s.foe -= turn.roll(1, 20);
      },
    },
    rest: { when: (s) => s.foe < 100, apply() {} },
  },
  won: (s) => s.foe <= 0,
});

test('a move with 20^40 ways to fall takes one draw for each roll', () => {
  const game = play(volley);
  expect(game.step(volley.start, 'shoot', () => 0).changes).toEqual([
    { op: 'replace', path: ['foe'], before: 9000, value: 8960 },
  ]);
  expect(game.step({ foe: 800 }, { action: 'shoot' }, () => 0.99)).toMatchObject({ state: { foe: 0 }, ending: 'won' });
  expect(Object.isFrozen(game.step(volley.start, 'shoot').state)).toBe(true);
});

test('an illegal move and a bad source of luck are refused', () => {
  const game = play(volley);
  expect(() => game.step(volley.start, 'rest')).toThrow(/not a legal move.*Legal moves: shoot/);
  expect(() => game.step({ foe: 0 }, 'shoot')).toThrow(/Legal moves: none/);
  expect(() => game.step(volley.start, undefined as never)).toThrow(/not a legal move/);
  expect(() => game.step(volley.start, 'shoot', () => 1)).toThrow(/The result of random is 1/);
});

test("in a round it draws from a policy's mixes", () => {
  const penalty = defineSpec({
    objective: 'winChance',
    state: { pair: int(-1, 3) },
    start: { pair: -1 },
    actions: { kick: versus(2, 2, { apply: (s, shot, dive) => (s.pair = 2 * shot + dive) }) },
    won: (s) => s.pair === 1 || s.pair === 2,
    lost: (s) => s.pair >= 0,
  });
  const [game, random] = [play(penalty), seeded(1)];
  const best = solve(penalty).policy?.(penalty.start) ?? { action: 'kick' };
  const pairsOf = (move: Parameters<typeof game.step>[1]) =>
    [...new Set(Array.from({ length: 60 }, () => game.step(penalty.start, move, random).state.pair))].sort();
  expect(pairsOf(best)).toEqual([0, 1, 2, 3]);
  expect(pairsOf({ ...best, mix: undefined, index: 1 })).toEqual([2, 3]);
  expect(() => pairsOf({ ...best, opponentMix: undefined, reply: undefined })).toThrow(/not a legal move/);
});
