// The examples whose best play is a plan, each against its rules written out a second time.
import fc from 'fast-check';
import { explore, idaStar, solve } from 'turnwise';
import { describe, expect, test } from 'vitest';
import wizard from '../aoc-wizard';
import duel from '../duel';
import weightedAStar from '../engines/weighted-a-star';
import lastHit from '../last-hit';
import dragon from '../play-the-dragon';
import sliding from '../sliding-puzzle';
import lilies from '../well-of-lilies';
import { between, cheapest, memo } from './support/naive';
import { expectAgreement, expectValue } from './support/replay';

test('duel takes all six turns that the hero has', () => {
  // Five turns allow three bolts, and only with two turns of focus: 42 damage. Two bolts and two stabs deal 34.
  expectValue(duel, 6);
});

test('play-the-dragon agrees with a solver that lets power grow further', () => {
  const params = fc.record({
    life: between(5, 25),
    power: between(1, 6),
    knightLife: between(1, 30),
    knightPower: between(1, 12),
    buff: between(0, 4),
    debuff: between(0, 3),
  });
  const naive = (p) =>
    cheapest([p.life, p.power, p.knightLife, p.knightPower], ([life, power, foe, blow]) =>
      [
        [life, power, foe - power, blow],
        [life, power < foe ? power + p.buff : power, foe, blow],
        [p.life, power, foe, blow],
        [life, power, foe, Math.max(0, blow - p.debuff)],
      ].flatMap(([life, power, foe, blow]) => {
        if (foe <= 0) return [[1, 'won']];
        return life > blow ? [[1, [life - blow, power, foe, blow]]] : [];
      }),
    );
  expectAgreement(dragon, params, naive);
});

test('well-of-lilies agrees with the three actions of the statement', () => {
  for (let goal = 1; goal <= 80; goal++) {
    const coins = cheapest([0, 0], ([basket, note]) =>
      [
        [1, [basket + 1, note]],
        [4, [basket, basket]],
        [2, [basket + note, note]],
      ].flatMap(([price, next]) => (next[0] > goal ? [] : [[price, next[0] === goal ? 'won' : next]])),
    );
    expectValue(lilies.spec({ lilies: goal }), coins);
  }
  expectValue(lilies.spec({ lilies: 0 }), 0);
});

test('aoc-wizard agrees with a solver that plays round by round', () => {
  const prices = { missile: 53, drain: 73, shield: 113, poison: 173, recharge: 229 };
  const lengths = { shield: 6, poison: 6, recharge: 5 };
  const ticked = (s) => ({
    life: s.life,
    mana: s.mana + (s.recharge > 0 ? 101 : 0),
    boss: s.boss - (s.poison > 0 ? 3 : 0),
    ...Object.fromEntries(Object.keys(lengths).map((name) => [name, Math.max(0, s[name] - 1)])),
  });
  function naive({ life, mana, bossLife, bossDamage, hard }) {
    const roundFrom = (s) => {
      const next = ticked({ ...s, life: s.life - Number(hard) });
      return next.life <= 0 ? [] : [next.boss <= 0 ? 'won' : next];
    };
    const cast = (s, name) => {
      if (s.mana < prices[name] || s[name] > 0) return [];
      const after = { ...s, mana: s.mana - prices[name], [name]: lengths[name] };
      after.boss -= { missile: 4, drain: 2 }[name] ?? 0;
      after.life += name === 'drain' ? 2 : 0;
      const next = ticked(after);
      if (next.boss <= 0) return ['won'];
      return roundFrom({ ...next, life: next.life - Math.max(1, bossDamage - (after.shield > 0 ? 7 : 0)) });
    };
    const [start] = roundFrom({ life, mana, boss: bossLife, shield: 0, poison: 0, recharge: 0 });
    return cheapest(start, (s) => Object.keys(prices).flatMap((name) => cast(s, name).map((to) => [prices[name], to])));
  }
  const params = fc.record({
    life: between(15, 50),
    mana: between(200, 500),
    bossLife: between(10, 45),
    bossDamage: between(5, 10),
    hard: fc.boolean(),
  });
  expectAgreement(wizard, params, naive);
});

test('last-hit agrees with a solver that tracks every monster', () => {
  function naive({ damage, towerDamage, monsters }) {
    const towerFires = (lives) => {
      const first = lives.findIndex((life) => life > 0);
      return first < 0 ? 0 : youChoose(lives.with(first, Math.max(0, lives[first] - towerDamage)));
    };
    const youChoose = memo((lives) => {
      const shots = lives.map((life, at) =>
        life > 0
          ? (life <= damage ? monsters[at].gold : 0) + towerFires(lives.with(at, Math.max(0, life - damage)))
          : 0,
      );
      return Math.max(towerFires(lives), ...shots);
    });
    return youChoose(monsters.map((monster) => monster.life));
  }
  const monsters = fc.array(fc.record({ life: between(1, 20), gold: between(0, 99) }), { minLength: 1, maxLength: 4 });
  expectAgreement(lastHit, fc.record({ damage: between(2, 6), towerDamage: between(2, 12), monsters }), naive);
});

describe('sliding-puzzle', () => {
  const slides = (tiles) => {
    const gap = tiles.indexOf(0);
    return [gap - 3, gap + 3, gap % 3 > 0 ? gap - 1 : -1, gap % 3 < 2 ? gap + 1 : -1]
      .filter((cell) => cell >= 0 && cell < 9)
      .map((cell) => tiles.with(gap, tiles[cell]).with(cell, 0));
  };

  test.each([undefined, idaStar, weightedAStar])('agrees with a blind search, with engine %#', (engine) => {
    const shuffles = fc.array(fc.noBias(fc.nat(11)), { minLength: 25, maxLength: 25 });
    const property = fc.property(shuffles, (picks) => {
      const home = [0, 1, 2, 3, 4, 5, 6, 7, 8];
      const tiles = picks.reduce((board, pick) => slides(board)[pick % slides(board).length], home);
      const moves = cheapest(tiles, (board) => slides(board).map((to) => [1, `${to}` === `${home}` ? 'won' : to]));
      expectValue(sliding.spec({ tiles }), moves, { engine });
    });
    fc.assert(property, { seed: 15, numRuns: 15 });
  });

  test('with two tiles swapped, half of the 9! boards can be reached and none is solved', () => {
    const spec = sliding.spec({ tiles: [0, 2, 1, 3, 4, 5, 6, 7, 8] });
    expect(explore(spec).states).toBe(362_880 / 2);
    expect(solve(spec).status).toBe('unsolvable');
  });

  test('draws the board', () => {
    const spec = sliding.spec({ tiles: [1, 0, 2, 3] });
    expect(spec.render(spec.start)).toBe('  1  .\n  2  3');
  });
});
