import { check, dp } from 'turnwise';
import doraemon from 'turnwise/doraemon';
import { playthrough, testGame } from 'turnwise/testing';
import warcraft from 'turnwise/warcraft';
import { expect, test } from 'vitest';
import { Random } from '../src/random';

const BATTLES = 25;

function battles<T>(seed: number, make: (between: (min: number, max: number) => number) => T): T[] {
  const random = new Random(seed);
  return Array.from({ length: BATTLES }, () => make((min, max) => random.between(min, max)));
}

function expectVariety(summaries: ReturnType<typeof testGame>) {
  expect(summaries.filter(({ value }) => value !== undefined).length).toBeGreaterThan(BATTLES / 4);
  expect(summaries.some(({ value }) => value === undefined)).toBe(true);
  expect(summaries.every(({ reference, engines }) => reference === 'naive' && engines.length >= 4)).toBe(true);
}

test.each([false, true])("Doraemon's hints hold and all engines agree, with overheal %s", (overheal) => {
  const params = battles(1, (between) => ({
    maxHp: between(5, 50),
    enemies: between(1, 14),
    skillKills: Array.from({ length: between(1, 6) }, () => between(0, 6)),
    overheal,
  }));
  expectVariety(testGame(doraemon, { params }));
  expect(check(doraemon.spec(params[0])).coverage.hints).toEqual(['prefer', 'bound']);
});

test("Warcraft's hints hold and all engines agree", () => {
  const params = battles(2, (between) => ({
    skills: Array.from({ length: between(0, 3) }, () => ({ mana: between(0, 20), damage: between(0, 15) })),
    manaRegen: between(0, 6),
    bossDamage: between(0, 8),
    life: between(1, 40),
    mana: between(0, 20),
    bossLife: between(1, 40),
  }));
  expectVariety(testGame(warcraft, { params }));
});

test('each plugin plays as its golden file says', async () => {
  await expect(playthrough(doraemon.spec(), { engine: dp })).toMatchFileSnapshot('golden/doraemon.txt');
  await expect(playthrough(warcraft.spec(), { engine: dp })).toMatchFileSnapshot('golden/warcraft.txt');
});
