import { bool, defineSpec, solve } from 'turnwise';
import { expect, test } from 'vitest';

/** The player may repeat `bet`, which returns whether the game ends, and perhaps may quit. */
const casino = (bet, mayQuit = false) =>
  defineSpec({
    objective: 'maxScore',
    chance: true,
    state: { done: bool() },
    start: { done: false },
    actions: {
      bet: { apply: (s, turn) => (s.done = bet(turn) === true) },
      quit: { when: () => mayQuit, apply: (s) => (s.done = true) },
    },
    won: (s) => s.done,
  });

test.each([1e-3, 1e-6, 1e-9, 1e-12])('a jackpot of 1000 that comes in the end is worth 1000, at odds of %d', (odds) => {
  for (const weights of [
    [odds, 1],
    [1, odds],
  ]) {
    const spin = (turn) => {
      const hit = turn.pick(weights, weights) === odds;
      turn.gain(hit ? 1000 : 0);
      return hit;
    };
    expect(solve(casino(spin)).value).toBeCloseTo(1000, 9);
  }
});

test('a fair bet is worth nothing, and one that is a little better gains without limit', () => {
  for (let percent = 1; percent < 100; percent++) {
    const bet = (edge) => (turn) => turn.gain(turn.chance(percent / 100) ? 100 - percent + edge : -percent);
    expect(solve(casino(bet(0), true)).value, `${percent}%`).toBe(0);
    expect(() => solve(casino(bet(1e-9), true))).toThrow(/gains without limit/);
  }
});

test('a value that needs more digits than a probability has is refused', () => {
  const nearlyFair = (turns) =>
    casino((turn) => {
      turn.gain(turn.chance(0.3) ? 7 + 2 ** -40 : -3);
      return turn.chance(1 / turns);
    });
  expect(solve(nearlyFair(1e5)).value).toBeCloseTo(0.3 * 2 ** -40 * 1e5, 9);
  expect(() => solve(nearlyFair(1e12))).toThrow(/nine digits/);
});
