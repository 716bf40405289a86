// The examples with dice or an opponent, each against reasoning or its rules written out a second time.
import fc from 'fast-check';
import { explore, solve } from 'turnwise';
import { describe, expect, test } from 'vitest';
import connectFour from '../connect-four';
import explosion from '../explosion-exploit';
import painters from '../painters-duel';
import party from '../party';
import pig from '../pig';
import yeetzhee from '../yeetzhee';
import { between, memo, sum } from './support/naive';
import { expectAgreement, expectValue } from './support/replay';

test('painters-duel agrees with plain minimax', () => {
  const rooms = [1, 2, 3, 4].flatMap((row) => Array.from({ length: 2 * row - 1 }, (_, at) => [row, at + 1]));
  const isAbove = ([r, p], [row, place]) => p % 2 === 1 && row === r + 1 && place === p + 1;
  const touch = (a, b) => (a[0] === b[0] && Math.abs(a[1] - b[1]) === 1) || isAbove(a, b) || isAbove(b, a);
  function lead(mover, other, open, passed) {
    const rest = (room) => open.filter((one) => one !== room);
    const leads = open.filter((room) => touch(mover, room)).map((room) => 1 - lead(other, room, rest(room), false));
    if (leads.length > 0) return Math.max(...leads);
    return passed ? 0 : -lead(other, mover, open, true);
  }
  const params = fc
    .shuffledSubarray(rooms, { minLength: 2, maxLength: 6 })
    .map(([alma, berthe, ...closed]) => ({ rows: 4, alma, berthe, closed }));
  expectAgreement(painters, params, ({ alma, berthe, closed }) => {
    const open = rooms.filter((room) => ![alma, berthe, ...closed].includes(room));
    return lead(alma, berthe, open, false);
  });
});

test('painters-duel draws the museum', () => {
  const spec = painters.spec({ rows: 3, closed: [[3, 2]] });
  expect(spec.render(spec.start)).toBe('  .\n A.B\n.#...');
});

describe('connect-four', () => {
  /** Boards are strings, a column after another, with '.' for an empty cell. */
  function naive(width, height) {
    const lines = [];
    for (let x = 0; x < width; x++) {
      for (let y = 0; y < height; y++) {
        for (const [dx, dy] of [
          [1, 0],
          [0, 1],
          [1, 1],
          [1, -1],
        ]) {
          const fits = x + 3 * dx < width && y + 3 * dy >= 0 && y + 3 * dy < height;
          if (fits) lines.push([0, 1, 2, 3].map((step) => (x + step * dx) * height + y + step * dy));
        }
      }
    }
    let boards = 0;
    const minimax = memo((board, mover) => {
      boards++;
      const other = mover === 'x' ? 'o' : 'x';
      if (lines.some((line) => line.every((cell) => board[cell] === other))) return other === 'x' ? 1 : -1;
      const values = [...board].flatMap((piece, cell) =>
        piece === '.' && (cell % height === 0 || board[cell - 1] !== '.')
          ? minimax(board.slice(0, cell) + mover + board.slice(cell + 1), other)
          : [],
      );
      return values.length === 0 ? 0 : Math[mover === 'x' ? 'max' : 'min'](...values);
    });
    return { value: minimax('.'.repeat(width * height), 'x'), boards };
  }

  test.each([
    [8, 1],
    [2, 5],
    [5, 2],
    [4, 4],
  ])('%i by %i has the boards and the value of plain minimax', (width, height) => {
    const spec = connectFour.spec({ width, height });
    const { value, boards } = naive(width, height);
    expect(explore(spec).states).toBe(boards);
    expectValue(spec, value);
  });

  test('the policy finds a double threat, and its mirror image', () => {
    const { policy } = solve(connectFour.spec({ width: 5, height: 2 }));
    const board = [[], ['x', 'o'], ['x', 'o'], [], []];
    expect(policy({ board, mover: 'x', winner: null })).toMatchObject({ item: 3, value: 1 });
    expect(policy({ board: board.toReversed(), mover: 'x', winner: null })).toMatchObject({ item: 1, value: 1 });
  });

  test('draws the board from the top', () => {
    const spec = connectFour.spec({ width: 3, height: 2 });
    expect(spec.render({ ...spec.start, board: [['x', 'o'], [], ['x']] })).toBe('o . .\nx . x');
  });
});

test('explosion-exploit agrees with a sum over every order of blasts', () => {
  function naive({ allies, enemies, blasts }) {
    const chance = memo((lives, left) => {
      if (sum(lives.slice(allies.length)) === 0) return 1;
      if (left === 0) return 0;
      const chances = lives.flatMap((life, at) => (life > 0 ? chance(lives.with(at, life - 1), left - 1) : []));
      return sum(chances) / chances.length;
    });
    return chance([...allies, ...enemies], blasts);
  }
  const side = fc.array(between(1, 3), { maxLength: 3 });
  expectAgreement(explosion, fc.record({ allies: side, enemies: side, blasts: between(0, 10) }), naive);
});

describe('yeetzhee', () => {
  test.each([
    ['five of a kind: any die, then four that match it', [5], 1 + 4 * 6],
    ['a straight: the coupon collector', [1, 1, 1, 1, 1, 1], 6 / 6 + 6 / 5 + 6 / 4 + 6 / 3 + 6 / 2 + 6],
    [
      'a pair and a single: any two dice, then one of five faces or one of two',
      [1, 2],
      2 + (1 / 6) * (6 / 5) + (5 / 6) * 3,
    ],
  ])('%s', (_, groups, rolls) => expectValue(yeetzhee.spec({ sides: 6, groups }), rolls));

  test('agrees with a solver that tells the faces apart', () => {
    function naive({ sides, groups }) {
      const descending = (counts) => counts.toSorted((a, b) => b - a);
      const wanted = descending(groups);
      const rollsFrom = memo((counts) => {
        if (descending(counts).some((count, at) => count > (wanted[at] ?? 0))) return Infinity;
        if (sum(counts) === sum(groups)) return 0;
        // Keep the best few faces, and roll until one shows.
        const after = counts.map((count, face) => rollsFrom(counts.with(face, count + 1))).sort((a, b) => a - b);
        return Math.min(...after.map((_, last) => (sides + sum(after.slice(0, last + 1))) / (last + 1)));
      });
      return rollsFrom(Array(sides).fill(0));
    }
    const groups = fc.array(between(1, 3), { minLength: 1, maxLength: 4 });
    expectAgreement(yeetzhee, fc.record({ sides: between(4, 5), groups }), naive, 25);
  });
});

describe('pig', () => {
  test('to 2 points, the first to roll anything but a 1 wins', () => {
    // p = 5/6 + (1 - p) / 6
    expectValue(pig.spec({ goal: 2 }), 6 / 7);
  });

  test.each([{ goal: 11 }, { goal: 14, holdAt: 5 }])('%j agrees with value iteration', ({ goal, holdAt }) => {
    // The mover's chance, by their bank, the other's bank and the pot. Holding an empty pot is allowed here.
    const table = new Float64Array(goal ** 3);
    const chance = (bank, other, pot) => (bank + pot >= goal ? 1 : table[(bank * goal + other) * goal + pot]);
    for (let sweep = 0; sweep < 200; sweep++) {
      for (let at = table.length - 1; at >= 0; at--) {
        const [bank, other, pot] = [Math.floor(at / goal ** 2), Math.floor(at / goal) % goal, at % goal];
        if (bank + pot >= goal) continue;
        const roll =
          (1 - chance(other, bank, 0) + sum([2, 3, 4, 5, 6].map((die) => chance(bank, other, pot + die)))) / 6;
        const hold = 1 - chance(other, bank + pot, 0);
        table[at] = holdAt ? (pot < holdAt ? roll : hold) : Math.max(roll, hold);
      }
    }
    expectValue(pig.spec({ goal, holdAt }), table[0]);
  });
});

describe('party', () => {
  test('a boss that would wipe them out must fall within two rounds', () => {
    // Guarding cannot save the knight, and the quake then takes the rest. That leaves 3 + 2 + 1 and then 2 + 1 damage,
    // with one fireball of 7 in place of a 2. Only four critical hits out of four deal 21.
    expectValue(party.spec({ bossHp: 14, bossDamage: 1000 }), 1);
    expectValue(party.spec({ bossHp: 21, bossDamage: 1000 }), 0.2 ** 4);
    expectValue(party.spec({ bossHp: 22, bossDamage: 1000 }), 0);
  });

  test('agrees with a solver that plays round by round', () => {
    const fullHp = [16, 9, 11];
    function naive({ bossHp, bossDamage, rage, critChance }) {
      function bossTurn(hp, readyIn, boss, round, guarded) {
        const standing = [0, 1, 2].filter((hero) => hp[hero] > 0);
        const targets = [standing.slice(0, 1), standing, standing.slice(-1)][round % 3];
        const share = (round % 3 === 1 ? 2 : 1) * (guarded ? 2 : 1);
        const damage = Math.ceil((bossDamage + (2 * boss <= bossHp ? rage : 0)) / share);
        const left = hp.map((points, hero) => Math.max(0, points - (targets.includes(hero) ? damage : 0)));
        return sum(left) === 0 ? 0 : heroTurn(0, left, readyIn, boss, round + 1, false);
      }
      const heroTurn = memo((hero, hp, readyIn, boss, round, guarded) => {
        if (boss <= 0) return 1;
        if (hero === 3) return bossTurn(hp, readyIn, boss, round, guarded);
        const hit = (damage) => heroTurn(hero + 1, hp, readyIn, boss - damage, round, guarded);
        if (hp[hero] === 0) return hit(0);
        const attack = critChance * hit(2 * (3 - hero)) + (1 - critChance) * hit(3 - hero);
        if (round < readyIn[hero]) return attack;
        const used = readyIn.with(hero, round + [3, 3, 2][hero]);
        if (hero === 0) return Math.max(attack, heroTurn(1, hp, used, boss, round, true));
        if (hero === 1) return Math.max(attack, heroTurn(2, hp, used, boss - 7, round, guarded));
        const healed = (points, at) => hp.with(at, Math.min(fullHp[at], points + 4));
        const heals = hp.map((points, at) =>
          points > 0 ? heroTurn(3, healed(points, at), used, boss, round, guarded) : 0,
        );
        return Math.max(attack, ...heals);
      });
      return heroTurn(0, fullHp, [0, 0, 0], bossHp, 0, false);
    }
    for (const params of [
      { bossHp: 38, bossDamage: 9, rage: 2, critChance: 0.2 },
      { bossHp: 47, bossDamage: 7, rage: 6, critChance: 0.5 },
    ]) {
      const chance = naive(params);
      expect(chance * (1 - chance)).toBeGreaterThan(0.001);
      expectValue(party.spec(params), chance);
    }
  });

  test('the default boss is an even match, and a point of damage tips it', () => {
    expect(solve(party.spec()).value).toBeCloseTo(0.55, 1);
    expect(solve(party.spec({ bossDamage: 7 })).value).toBeLessThan(0.01);
  });
});
