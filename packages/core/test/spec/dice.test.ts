import { defineSpec, die, int, solve } from 'turnwise';
import { expect, test } from 'vitest';
import { everyRun } from '../../src/spec/every-run';
import { randomSource } from '../support/random-spec';
import { forSeeds } from '../support/seeds';

/** The chance of each result of a rule, and how many runs that took. */
function oddsOf(rule) {
  const odds = {};
  let runs = 0;
  for (const [result, probability] of everyRun({ chance: true }, (turn) => [rule(turn), turn.probability])) {
    odds[JSON.stringify(result)] = (odds[JSON.stringify(result)] ?? 0) + probability;
    runs++;
  }
  return { odds, runs };
}

/** The short way has the odds of the long way, and one outcome for each result. */
function expectSame(short, long) {
  const { odds } = oddsOf(long);
  const close = Object.entries(odds).map(([result, chance]) => [result, expect.closeTo(chance, 12)]);
  expect(oddsOf(short)).toEqual({ odds: Object.fromEntries(close), runs: close.length });
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

test('dice, draw and die equal the same rolls made one at a time', () => {
  forSeeds(60, (seed) => {
    const random = randomSource(seed);
    const [count, sides] = [random(5), 1 + random(6)];
    const rolls = (turn) => Array.from({ length: count }, () => turn.roll(1, sides));
    expectSame(
      (turn) => turn.dice(count, sides),
      (turn) => sum(rolls(turn)),
    );

    const pile = Object.freeze(Array.from({ length: 1 + random(5) }, () => random(4)));
    const size = random(Math.min(4, sum(pile)) + 1);
    expectSame(
      (turn) => turn.draw(pile, size),
      (turn) => {
        const cards = pile.flatMap((copies, kind) => Array(copies).fill(kind));
        const hand = pile.map(() => 0);
        for (let drawn = 0; drawn < size; drawn++) hand[cards.splice(turn.roll(0, cards.length - 1), 1)[0]]++;
        return hand;
      },
    );

    const sorted = die((turn) => rolls(turn).sort());
    const nested = die((turn) => ({ best: turn.roll(sorted).pop() ?? 0, isLucky: turn.chance(0.3) }));
    expectSame(
      (turn) => turn.roll(nested),
      (turn) => ({ best: Math.max(0, ...rolls(turn)), isLucky: turn.chance(0.3) }),
    );
  });
});

test('a weighted pick reads each weight a few times, however many there are', () => {
  let reads = 0;
  const items = Array.from({ length: 500 }, (_, at) => at);
  const weights = new Proxy(items, { get: (list, at) => ++reads && list[at] });
  const { odds, runs } = oddsOf((turn) => turn.pick(items, weights));
  expect([runs, odds[499]]).toEqual([499, 499 / sum(items)]);
  expect(reads).toBeLessThan(5 * items.length);
});

function rolling(roll) {
  return defineSpec({
    chance: true,
    state: { total: int(0, 1e9) },
    start: { total: 0 },
    actions: { cast: { apply: (s, turn) => (s.total = roll(turn)) } },
    won: (s) => s.total > 0,
  });
}

test.each([
  [(turn) => sum(Array.from({ length: 8 }, () => turn.roll(1, 6))), /cast.*1,000,000 outcomes.*turn\.dice\(8, 6\)/],
  [(turn) => turn.dice(20, 6) * turn.dice(20, 8) * turn.dice(20, 10), /outcomes\. If only a result.*die\(…\).*step/],
  [(turn) => turn.roll(1, 1e8), /only the faces that the game tells apart/],
  [(turn) => sum(Array.from({ length: 5 }, () => turn.pick([...Array(16).keys()]))), /1,000,000 outcomes/],
  [(turn) => sum(Array.from({ length: 20 }, () => +turn.chance(0.5))), /1,000,000 outcomes/],
  // One outcome too many.
  [(turn) => turn.roll(1, 101) + turn.roll(1, 9901), /1,000,000 outcomes/],
])('too many outcomes are refused at once, with the mend that fits (%#)', (roll, message) => {
  let runs = 0;
  expect(() => solve(rolling((turn) => ++runs && roll(turn)))).toThrow(message);
  expect(runs).toBeLessThan(50_000);
});

test('rolls at the limit are not refused, though nearly every sample suggests more', () => {
  // 999 * 1001 + 1 outcomes.
  const runs = everyRun({ chance: true }, (turn) => turn.roll(0, 999) > 0 && turn.roll(0, 1000));
  let count = 0;
  for (const _ of runs) count++;
  expect(count).toBe(1_000_000);
});

test('a die that is too large is told to split, which mends it', () => {
  const best = (turn, count) => Math.max(...Array.from({ length: count }, () => turn.roll(1, 20)));
  expect(() => die((turn) => best(turn, 5))).toThrow(/turn\.dice\(5, 20\)\. If [^.]*split this die[^.]*\.$/);
  const bestOfThree = die((turn) => best(turn, 3));
  const { faces, probabilities } = die((turn) => Math.max(turn.roll(bestOfThree), best(turn, 2)));
  expect(probabilities[faces.indexOf(20)]).toBeCloseTo(1 - 0.95 ** 5, 12);
  const reroll = (turn) => (turn.chance(0.5) ? reroll(turn) : 1);
  expect(() => die(reroll)).toThrow(/One die passed the limit of 200 rolls.*stop after a few/);
});

test.each([
  [(turn) => turn.dice(1.5, 6), /count and sides of turn\.dice/],
  [(turn) => turn.dice(501, 6), /past the limit of 500 dice/],
  [(turn) => turn.draw([1, 2], 4), /from 0 to the 3 in the pile/],
  [(turn) => turn.draw(['ace'], 1), /a whole count of 0 or more for each kind/],
  [(turn) => turn.roll(() => 1), /or a die/],
  [() => die((turn) => turn.gain(1) ?? 1), /may only roll/],
  [() => die(() => {}), /result of a die is undefined/],
])('a malformed roll is refused (%#)', (roll, message) => {
  expect(() => solve(rolling(roll))).toThrow(message);
});
