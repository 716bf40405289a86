import { defineSpec, each, int, versus } from '@turnwise/core';
import { bot, learn, mcts, simulate } from '@turnwise/players';
import { expect, test } from 'vitest';
import { evaluate } from '../src';

/** A walk on 0 to 10 with no dice, whose values under a mix are those of the gambler's ruin. */
const walk = (objective: 'winChance' | 'minCost') =>
  defineSpec({
    objective,
    state: { at: int(0, 10) },
    start: { at: 3 },
    actions: {
      step: each([-1, 1], {
        apply(s, by) {
          s.at += by;
        },
      }),
    },
    won: (s) => s.at === 10 || (objective === 'minCost' && s.at === 0),
    lost: (s) => objective === 'winChance' && s.at === 0,
  });

test('random play and a mix have the values of the gambler’s ruin', () => {
  expect(evaluate(walk('winChance'), 'random').value).toBeCloseTo(0.3, 9);
  const { value, turns, cost, optimum } = evaluate(walk('minCost'), 'random');
  for (const mean of [value, turns?.mean, cost?.mean]) expect(mean).toBeCloseTo(3 * 7, 6);
  expect(optimum).toBe(3);
  const biased = evaluate(walk('winChance'), () => [
    { action: 'step', item: 1, probability: 0.6 },
    { label: 'step -1', probability: 0.4 },
  ]);
  const ruin = (1 - (2 / 3) ** 3) / (1 - (2 / 3) ** 10);
  expect([biased.value, biased.endings?.won]).toEqual([expect.closeTo(ruin, 9), expect.closeTo(ruin, 9)]);
  expect(() => evaluate(walk('winChance'), () => [{ label: 'step 1', probability: 0.6 }])).toThrow(/add up to 0.6/);
});

test('random play takes both sides, or meets the best reply', () => {
  const nim = defineSpec({
    objective: 'winChance',
    state: { left: int(-1, 3), mover: int(0, 1) },
    start: { left: 3, mover: 0 },
    isOpponentTurn: (s) => s.mover === 1,
    actions: {
      take: each([1, 2], {
        apply(s, count) {
          s.left -= count;
          s.mover = 1 - s.mover;
        },
      }),
    },
    won: (s) => s.left <= 0 && s.mover === 1,
    lost: (s) => s.left <= 0 && s.mover === 0,
  });
  expect(evaluate(nim, 'random')).toMatchObject({ value: 0.25, opponent: 'strategy' });
  expect(evaluate(nim, 'random', { opponent: 'best' })).toMatchObject({ value: 0, opponent: 'best' });
});

test('random play among dice, rounds and cycles is what simulate measures', () => {
  const brawl = defineSpec({
    objective: 'maxScore',
    chance: true,
    state: { round: int(0, 1), wounds: int(0, 3) },
    start: { round: 0, wounds: 0 },
    actions: {
      rest: each(3, {
        when: (s) => s.round === 0,
        apply(s, hours, turn) {
          turn.gain(-hours);
          if (turn.roll(0, 3) < hours) s.wounds = 0;
          else s.round = 1;
        },
      }),
      clash: versus(2, 3, {
        when: (s) => s.round === 1,
        apply(s, mine, theirs) {
          if (mine !== theirs) s.wounds++;
          s.round = 0;
        },
      }),
    },
    ended: (s) => s.wounds === 3,
  });
  const { value, score } = evaluate(brawl, 'random');
  const { mean, high } = simulate(brawl, 'random', { runs: 5000 });
  expect(Math.abs((value as number) - (mean as number))).toBeLessThan(2 * ((high as number) - (mean as number)));
  expect(score?.mean).toBeCloseTo(value as number, 6);
});

test('a strategy is not asked where no move is legal', () => {
  const spec = { ...walk('winChance'), actions: { wait: { when: () => false, apply() {} } } };
  for (const strategy of ['random', () => 'wait'] as const) expect(evaluate(spec, strategy).value).toBe(0);
});

test('the built-in players are valued exactly', () => {
  const spec = walk('winChance');
  for (const player of [bot(spec), learn(spec, { games: 100 }), mcts(spec, { simulations: 200 })])
    expect(evaluate(spec, player).value).toBe(1);
});
