import { bool, defineSpec, each, int, list } from '@turnwise/core';
import { expect, test } from 'vitest';
import { learn, simulate } from '../src';

/** 25 gates. Each shows a sign, and only the door that fits the sign is safe: random play all but never gets through. */
const gates = defineSpec({
  objective: 'winChance',
  chance: true,
  state: { gate: int(0, 30), sign: int(0, 3), dead: bool() },
  start: { gate: 0, sign: 0, dead: false },
  beforeAction(s, turn) {
    // The wrong door's harm shows only at the next gate, so that looking one move ahead is not enough.
    if (!s.dead) s.sign = turn.roll(0, 3);
  },
  actions: {
    door: each(4, {
      apply(s, door) {
        s.gate = s.dead ? 30 : s.gate + 1;
        s.dead ||= door !== (s.sign + s.gate) % 4;
      },
    }),
  },
  won: (s) => s.gate === 25 && !s.dead,
  lost: (s) => s.gate === 30,
});

test('it learns a game that random play never wins', () => {
  expect(simulate(gates, 'random', { runs: 1000 }).mean).toBe(0);
  expect(simulate(gates, learn(gates, { games: 1000 }), { runs: 100 }).mean).toBeGreaterThan(0.9);
});

test('it values the items of a list wherever they lie', () => {
  const worth = (card: number): number => ((card * 7) % 20) - 10;
  const draft = defineSpec({
    objective: 'maxScore',
    chance: true,
    state: { hand: list(12, int(0, 19)), offer: int(0, 19), done: bool() },
    start: { hand: [], offer: 0, done: false },
    beforeAction(s, turn) {
      s.offer = turn.roll(0, 19);
    },
    actions: {
      pick: each(2, { when: (s) => s.hand.length < 12, apply: (s, at) => void s.hand.push((s.offer + 10 * at) % 20) }),
      count: {
        when: (s) => s.hand.length === 12,
        apply(s) {
          s.done = true;
        },
      },
    },
    ended: (s) => s.done,
    score: (s) => s.hand.reduce((sum, card) => sum + worth(card), 0),
  });
  // The two cards on offer differ by 10, and the better is worth from 0 to 9: best play earns 12 × 4.5.
  expect(simulate(draft, learn(draft, { games: 1500 }), { runs: 300 }).mean).toBeGreaterThan(51);
});

test('a guess tells it what the fields cannot', () => {
  const isSafe = (code: number): boolean => Math.imul(code, 0x9e3779b1) > 0;
  const locks = defineSpec({
    objective: 'winChance',
    chance: true,
    state: { code: int(0, 999_999), step: int(0, 2) },
    start: { code: 0, step: 0 },
    beforeAction(s, turn) {
      if (s.step === 0) s.code = 1000 * turn.roll(0, 900);
    },
    actions: {
      pick: each(8, {
        apply(s, key) {
          if (s.step++ === 0) s.code += key;
        },
      }),
    },
    won: (s) => s.step === 2 && isSafe(s.code),
    lost: (s) => s.step === 2 && !isSafe(s.code),
  });
  const guessed = { ...locks, guess: (s: typeof locks.start) => Number(isSafe(s.code)) };
  expect(simulate(locks, learn(locks, { games: 1000 }), { runs: 300 }).mean).toBeLessThan(0.7);
  expect(simulate(guessed, learn(guessed, { games: 1000 }), { runs: 300 }).mean).toBeGreaterThan(0.95);
});
