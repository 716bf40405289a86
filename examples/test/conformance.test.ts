import { readdirSync } from 'node:fs';
import { solve } from 'turnwise';
import { testEngine, testGame } from 'turnwise/testing';
import { describe, expect, test } from 'vitest';
import weightedAStar from '../engines/weighted-a-star';

/** The kit visits every state many times, so games whose defaults are large get small parameters. */
const smaller = {
  'aoc-wizard': [
    { life: 20, mana: 400, bossLife: 25 },
    { life: 22, bossLife: 20, hard: true },
  ],
  ascent: { floors: 2, hp: 12 },
  boss: { bossHp: 300, bossDamage: 1100, mana: 10, spread: 0 },
  'connect-four': [
    { width: 5, height: 2 },
    { width: 2, height: 5 },
  ],
  crafting: { cp: 25, durability: 20, progress: 200, level: 60 },
  'deck-fight': { golemHp: 12, handSize: 3, deck: [2, 1, 1, 1] },
  'explosion-exploit': { allies: [3, 2], enemies: [2, 3, 1], blasts: 8 },
  goofspiel: { cards: 4, firstPrize: 2 },
  'monster-duel': { drakeHp: 13, toadHp: 12 },
  'painters-duel': { rows: 4 },
  party: { bossHp: 38, bossDamage: 9 },
  pig: [{ goal: 8 }, { goal: 10, holdAt: 4 }],
  'play-the-dragon': { life: 14, knightLife: 20, knightPower: 6, debuff: 2 },
  rotation: { turns: 4 },
  'secret-weakness': { wraithHp: 8, turns: 3 },
  'sliding-puzzle': [{ tiles: [3, 2, 1, 0] }, { tiles: [0, 2, 1, 3] }],
  'tabletop-duel': { monkHp: 7, warlockHp: 7, ki: 1, spells: 1 },
  tricks: { ranks: 1, hand: 2 },
  'well-of-lilies': { lilies: 200 },
  yahtzee: { boxes: 1 },
};

const files = readdirSync(new URL('..', import.meta.url)).filter((file) => file.endsWith('.ts'));

describe.each(files.map((file) => file.slice(0, -'.ts'.length)))('%s', async (name) => {
  const { default: game } = await import(`../${name}.ts`);

  test('passes the conformance kit', () => {
    for (const summary of testGame(game, { params: smaller[name] })) expect(summary.reference).toBe('naive');
  });

  test.skipIf(name === 'boss' || name === 'ascent' || name === 'tricks')(
    'solves with its defaults, in few enough states for a browser',
    () => {
      expect(solve(game.spec?.() ?? game, { maxStates: 100_000, tolerance: 0 }).status).toBe('solved');
    },
  );
});

test('weighted-a-star passes the conformance kit', () => {
  expect(testEngine(weightedAStar).proven).toBeGreaterThan(0);
});
