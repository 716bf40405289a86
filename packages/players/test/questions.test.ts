// Tracked numbers, moves taken away, and the figures for each move.
import { defineSpec, each, type GameSpec, int, simulate, solve, versus } from 'turnwise';
import { describe, expect, test } from 'vitest';
import { withoutMoves } from '../src/internal';
import { walk } from './games';

/** Each of three ledges is passed with the chance 0.6. A fall takes `hp` out of its range. */
const climb = defineSpec({
  objective: 'winChance',
  chance: true,
  state: { ledge: int(0, 2), hp: int(1, 1) },
  start: { ledge: 0, hp: 1 },
  actions: {
    up: {
      apply(s, turn) {
        if (turn.chance(0.6)) s.ledge++;
        else s.hp = -4;
      },
    },
  },
  won: (s) => s.ledge === 3,
  lost: (s) => s.hp < 1,
});

/** One door is locked at random, and one of the others is opened. Door n wins with the chance n / 4. */
const doors = (changes = {}, items: unknown = [1, 2, 3]) =>
  defineSpec({
    objective: 'winChance',
    chance: true,
    state: { locked: int(0, 3), end: int(0, 2) },
    start: { locked: 0, end: 0 },
    beforeAction(s, turn) {
      s.locked = turn.roll(1, 3);
    },
    actions: {
      open: each(items as number[], {
        apply(s, door, turn) {
          if (door === s.locked) return turn.reject();
          s.end = turn.chance(door / 4) ? 1 : 2;
        },
        ...changes,
      }),
    },
    won: (s) => s.end === 1,
    lost: (s) => s.end === 2,
  });

const HANDS = ['rock', 'paper', 'scissors'];
const hands = defineSpec({
  objective: 'maxScore',
  state: { done: int(0, 1) },
  start: { done: 0 },
  actions: {
    show: versus(HANDS, HANDS, {
      apply(s, mine, theirs, turn) {
        turn.gain(((HANDS.indexOf(mine) - HANDS.indexOf(theirs) + 4) % 3) - 1);
        s.done = 1;
      },
    }),
  },
  ended: (s) => s.done === 1,
});

describe('track', () => {
  test('the intervals hold the exact means about 95% of the time, and the counts fit', () => {
    const shares = [0.4, 0.24, 0.144, 0.216];
    const [mean, meanIfLost] = [0.24 + 0.288 + 0.648, (0.24 + 0.288) / 0.784];
    const pooled = [0, 0, 0, 0];
    let [hits, hitsIfLost] = [0, 0];
    for (let seed = 1; seed <= 200; seed++) {
      const { ledge } = simulate(climb, 'random', { seed, runs: 200, track: { ledge: (s) => s.ledge } }).tracked;
      hits += +(ledge.low <= mean && mean <= ledge.high);
      hitsIfLost += +(ledge.byEnding.lost.low <= meanIfLost && meanIfLost <= ledge.byEnding.lost.high);
      for (const { value, games } of ledge.counts) pooled[value] += games / 40_000;
    }
    expect(Math.min(hits, hitsIfLost)).toBeGreaterThanOrEqual(180);
    for (const [ledge, share] of shares.entries()) expect(Math.abs(pooled[ledge] - share)).toBeLessThan(0.008);
  });

  test('it reads the very last state: finished, cut off, stuck or over at the start', () => {
    const ends = (spec, options = {}) =>
      simulate(spec, 'random', { runs: 50, track: ['hp'], ...options }).tracked.hp.byEnding;
    expect(ends(climb)).toMatchObject({ won: { mean: 1 }, lost: { mean: -4 } });
    expect(ends(climb, { maxTurns: 1 })).toMatchObject({ unfinished: { mean: 1 } });
    expect(ends(climb, { without: ['up'] })).toMatchObject({ lost: { mean: 1, games: 50 } });
    expect(ends({ ...climb, start: { ledge: 0, hp: -9 } })).toMatchObject({ lost: { mean: -9, games: 50 } });
  });

  test('it refuses what is no number', () => {
    expect(() => simulate(climb, 'random', { track: ['legde'] })).toThrow('Did you mean ledge?');
    expect(() => simulate(climb, 'random', { track: { x: () => Number.NaN } })).toThrow('The tracked x is NaN');
    expect(() => simulate(climb, 'random', { track: 'hp' as never })).toThrow('Option track');
  });
});

describe('without', () => {
  const bestWithout = (spec: GameSpec<never>, name) => solve(withoutMoves(spec, [name])).value;

  test.each([
    [doors(), 'open 3'],
    [doors(), { action: 'open', item: 3 }],
    [doors(), { action: 'open', index: 2 }],
    [doors({}, () => [3, 2, 1]), 'open 3'],
    [doors({}, () => [3, 2, 1]), { action: 'open', index: 0 }],
    [doors({ label: (_, door) => `door ${'ABC'[door - 1]}` }), 'door C'],
  ])('takes the best door away, however it is named (%#)', (spec, name) => {
    expect(bestWithout(spec as never, name)).toBeCloseTo((0.5 + 0.25 + 0.5) / 3, 12);
  });

  test('takes an item from either side of a round, and a policy for the whole list still means the same items', () => {
    expect(bestWithout(hands as never, 'rock')).toBeCloseTo(-1 / 3, 9);
    expect(bestWithout(hands as never, "show: the opponent's rock")).toBeCloseTo(1 / 3, 9);
    const paper = () => [{ index: 1, label: 'paper', probability: 1 }];
    expect(simulate(hands, paper, { opponent: () => 'rock', without: ['rock'] }).mean).toBe(1);
  });

  test('drops the hints that a ban can make false', () => {
    const spec = walk({ guarantee: () => 6 });
    expect(bestWithout(spec as never, 'dash')).toBe(10);
  });

  test('a misspelt name never passes for a move that does not matter', () => {
    expect(() => simulate(walk(), 'random', { without: ['dahs'] })).toThrow('Did you mean dash?');
    expect(() => simulate(doors(), 'random', { without: ['open 4'] })).toThrow('Unknown move');
    const listed = doors({}, () => [1, 2, 3]);
    expect(simulate(listed, 'random', { runs: 20, without: ['open 4', 'open 1'] }).neverOffered).toEqual(['open 4']);
  });
});

describe('choices', () => {
  test('counts legal offers, and splits the games by what was taken', () => {
    const { choices } = simulate(doors(), (s) => (s.locked === 3 ? 'open 2' : 'open 3'), { runs: 6000, choices: true });
    expect(choices.map(({ label }) => label)).toEqual(['open 3', 'open 2', 'open 1']);
    const [three, two, one] = choices;
    expect([three.taken, one.taken, three.whenPassed]).toEqual([three.offered, 0, undefined]);
    expect(three.offered + two.offered + one.offered).toBe(12_000);
    expect(two.taken / two.offered).toBeCloseTo(0.5, 1);
    expect(two.whenTaken.success.mean).toBeCloseTo(0.5, 1);
    expect(two.whenPassed.success.mean).toBeCloseTo(0.75, 1);
  });

  test.each([doors(), walk(), hands])('changes no game (%#)', (spec) => {
    const { ms, choices, ...observed } = simulate(spec as never, 'random', { runs: 200, choices: true });
    expect(choices.length).toBeGreaterThan(2);
    expect(simulate(spec as never, 'random', { runs: 200 })).toMatchObject(observed);
  });
});
