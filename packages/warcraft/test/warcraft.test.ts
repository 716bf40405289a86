import { engines, idaStar, play, solve } from '@turnwise/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seedCount } from '../../core/test/support/seeds';
import warcraft from '../src';
import { ATTACK, battles, fewestTurns, startOf, turn } from './naive';

/** Compares a result with the answer, and plays its plan by the naive rules. */
function expectAnswer(battle, result, turns) {
  if (turns === undefined) return expect(result).toMatchObject({ status: 'unsolvable', reason: 'no-win' });
  expect(result).toMatchObject({ status: 'solved', value: turns });
  let state = startOf(battle);
  for (const [at, step] of result.plan.entries()) {
    state = turn(battle, state, step.action === 'attack' ? ATTACK : battle.skills[step.index]);
    expect(state).toEqual(at === turns - 1 ? 'won' : step.state);
  }
  expect(result.plan).toHaveLength(turns);
}

// ida-star tries every line of play, so it gets only the small battles.
test.each([
  { name: 'small', size: 9, chosen: engines },
  { name: 'larger', size: 60, chosen: engines.filter((engine) => engine !== idaStar) },
])('engines agree with a naive solver on $name random battles, hints on and off', ({ size, chosen }) => {
  const won = new Set();
  fc.assert(
    fc.property(battles(size), (battle) => {
      const turns = fewestTurns(battle);
      won.add(turns !== undefined);
      for (const engine of chosen) {
        for (const hints of [true, false]) expectAnswer(battle, solve(warcraft.spec(battle), { engine, hints }), turns);
      }
    }),
    { seed: 3008, numRuns: seedCount(75) },
  );
  expect(won).toEqual(new Set([true, false]));
});

test('a boss that falls does not strike back', () => {
  const battle = { skills: [{ mana: 0, damage: 25 }], bossDamage: 33 };
  expect(solve(warcraft.spec(battle)).value).toBe(4);
  expect(solve(warcraft.spec({ ...battle, life: 99 })).status).toBe('unsolvable');
});

describe('numbers far beyond the judge', () => {
  test('random battles with numbers up to a billion agree with the naive solver', () => {
    // At least a seventh of the hero's life goes each turn, which keeps the naive search short.
    const short = battles(1e9).map((battle) => ({
      ...battle,
      bossDamage: Math.max(battle.bossDamage, Math.ceil(battle.life / 7)),
    }));
    fc.assert(
      fc.property(short, (battle) => {
        const turns = fewestTurns(battle);
        for (const engine of engines) expectAnswer(battle, solve(warcraft.spec(battle), { engine }), turns);
      }),
      { seed: 3008, numRuns: 60 },
    );
  });

  test.each([1e3, 1e6, 1e7 + 19, 333_333_331])('the bound is exact to the last point at %d mana a cast', (price) => {
    // Three casts deal just enough, for just the mana in hand, in just the turns that life allows.
    const skills = [{ mana: price, damage: price + 2 }];
    const battle = { skills, manaRegen: 0, bossDamage: 1, life: 3, mana: 3 * price, bossLife: 3 * price + 6 };
    expect(solve(warcraft.spec(battle)).value).toBe(3);
    expect(solve(warcraft.spec({ ...battle, mana: battle.mana - 1 })).status).toBe('unsolvable');
  });

  test('wins a battle of 100,000 turns', () => {
    const battle = { skills: [{ mana: 2, damage: 9 }], manaRegen: 1, mana: 2, life: 1e5, bossDamage: 1, bossLife: 5e5 };
    // There is mana for a cast every other turn, so two turns deal 10.
    expect(solve(warcraft.spec(battle)).value).toBe(100_000);
  });
});

describe('the judge format', () => {
  function casesIn(numbers) {
    return [...warcraft.judge.cases({ int: () => numbers.shift(), atEnd: () => numbers.length === 0 })];
  }

  test('reads up to 0 0 0, and writes turns or My god', () => {
    expect(casesIn([1, 2, 25, 10, 5, 0, 0, 7, 0, 0, 0, 9, 9, 9])).toEqual([
      { skills: [{ mana: 10, damage: 5 }], manaRegen: 2, bossDamage: 25 },
      { skills: [], manaRegen: 0, bossDamage: 7 },
    ]);
    expect(warcraft.judge.answer({ status: 'solved', value: 4 }, 1)).toBe('4');
    expect(warcraft.judge.answer({ status: 'unsolvable' }, 2)).toBe('My god');
  });

  test('keeps one of each skill that neither another nor the free attack beats', () => {
    const pairs = fc.array(fc.tuple(fc.nat(8), fc.nat(8)), { maxLength: 12 });
    fc.assert(
      fc.property(pairs, (skills) => {
        const isBeaten = ([mana, damage]) =>
          damage <= 1 || skills.some(([m, d]) => m <= mana && d >= damage && (m < mana || d > damage));
        const best = new Set(skills.filter((skill) => !isBeaten(skill)).map(String));
        const [battle] = casesIn([skills.length, 1, 1, ...skills.flat()]);
        expect(battle.skills.map(({ mana, damage }) => `${mana},${damage}`).sort()).toEqual([...best].sort());
      }),
      { seed: 3008, numRuns: 1000 },
    );
  });

  test('leaves the answer as it is with every skill', () => {
    fc.assert(
      fc.property(battles(100), ({ skills, manaRegen, bossDamage }) => {
        const hurts = bossDamage + 5;
        const [read] = casesIn([skills.length, manaRegen, hurts, ...skills.flatMap((one) => [one.mana, one.damage])]);
        const whole = { skills, manaRegen, bossDamage: hurts, life: 100, mana: 100, bossLife: 100 };
        expect(solve(warcraft.spec(read)).value).toBe(fewestTurns(whole));
      }),
      { seed: 3008, numRuns: 100 },
    );
  });
});

test('the game itself keeps every skill', () => {
  const skills = [
    { name: 'frost', mana: 5, damage: 9 },
    { mana: 6, damage: 2 },
  ];
  const spec = warcraft.spec({ skills });
  const labels = play(spec)
    .moves(spec.start)
    .map((move) => move.label);
  expect(labels).toEqual(['attack', 'cast frost', 'cast 2 damage for 6 mana']);
});

test.each([
  [{ life: 0 }, /life.*from 1 to 1000000000, but got 0/],
  [{ manaRegen: '3' }, /manaRegen.*"3"/],
  [{ skills: [{ mana: 1, damage: -1 }] }, /skills\[0\]\.damage.*-1/],
  [{ skills: [{ mana: 1, dmg: 1 }] }, /skills\[0\].*a skill has mana, damage/],
  [{ bossHp: 5 }, /bossHp/],
])('refuses %j', (params, message) => {
  expect(() => warcraft.spec(params)).toThrow(message);
});

test('long battles of weak skills, where whole casts decide, agree with the naive solver', () => {
  const skill = fc.nat(30).chain((mana) => fc.record({ mana: fc.constant(mana), damage: fc.nat(2 + (mana >> 2)) }));
  const battle = fc.record({
    skills: fc.array(skill, { maxLength: 5 }),
    manaRegen: fc.nat(4),
    bossDamage: fc.constant(1),
    life: fc.integer({ min: 15, max: 40 }),
    mana: fc.integer({ min: 5, max: 30 }),
    bossLife: fc.integer({ min: 25, max: 45 }),
  });
  fc.assert(
    fc.property(battle, (params) => {
      expectAnswer(params, solve(warcraft.spec(params), { audit: false }), fewestTurns(params));
    }),
    { seed: 3008, numRuns: seedCount(75) },
  );
});
