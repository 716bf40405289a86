import { defineSpec, dp, each, int, solve } from 'turnwise';
import { specOfTable, type Table, testGame } from 'turnwise/testing';
import { expect, test } from 'vitest';
import { Random } from '../../../testing/src/random';
import { forSeeds, seedCount } from '../support/seeds';

/** Ten times as many frames as the call stack holds. */
const LONG = 120_000;

const expectNear = (value: number | undefined, truth: number) => expect(value / truth).toBeCloseTo(1, 9);

test('a long chain of states, and a ring of as many, need no deep stack', () => {
  const chain = defineSpec({
    state: { n: int(0, LONG) },
    start: { n: 0 },
    actions: { step: { apply: (s) => s.n++ } },
    won: (s) => s.n === LONG,
  });
  expect(solve(chain, { engine: dp }).value).toBe(LONG);
  const ring = { ...chain, actions: { ...chain.actions, restart: { apply: (s) => (s.n = 0) } } };
  expect(solve(ring, { engine: dp }).value).toBe(LONG);
});

/** A fair walk on 0 to `size`, which may also wait. */
const walk = (size: number, start: number) => ({
  chance: true,
  state: { n: int(0, size) },
  start: { n: start },
  actions: { wait: { cost: 0, apply() {} }, step: { apply: (s, turn) => (s.n += turn.chance(0.5) ? 1 : -1) } },
});

test("a long fair walk has the gambler's ruin values", () => {
  const [size, start] = [100_000, 30_000];
  const top = (s) => s.n === size;
  const bottom = (s) => s.n === 0;
  expectNear(solve({ ...walk(size, start), objective: 'winChance', won: top, lost: bottom }).value, start / size);
  expectNear(solve({ ...walk(size, start), won: (s) => top(s) || bottom(s) }).value, start * (size - start));
});

test('forty heads in a row take 2^41 - 2 tosses', () => {
  const heads = defineSpec({
    chance: true,
    state: { run: int(0, 40) },
    start: { run: 0 },
    actions: { toss: { apply: (s, turn) => (s.run = turn.chance(0.5) ? s.run + 1 : 0) } },
    won: (s) => s.run === 40,
  });
  expectNear(solve(heads).value, 2 ** 41 - 2);
});

/**
 * Every state leads to far-flung others, and each has a value planted in it: its best move costs just what makes that
 * value right, and its other move costs more. `exit` is the chance that a move ends the game.
 */
function plantedTangle(size: number, exit: number, opponent: boolean) {
  const planted = (n: number) => (1 + (((n * 7919) % 1009) / 1009) * 0.4 * exit) / exit;
  const next = (n: number, move: number, face: number) =>
    (n * (31 + 6 * move + 2 * face) + 17 * face + move + 1) % size;
  const theirs = (n: number) => opponent && n % 3 === 0;
  const spec = defineSpec({
    chance: true,
    state: { n: int(0, size - 1) },
    start: { n: 0 },
    actions: {
      go: each([0, 1], {
        cost({ n }, move) {
          const onward = [0, 1, 2].reduce((sum, face) => sum + planted(next(n, move, face)) - planted(n), 0) / 3;
          return exit * planted(n) - (1 - exit) * onward + (move === n % 2 ? 0 : theirs(n) ? -0.01 : 0.01);
        },
        apply(s, move, turn) {
          s.n = turn.chance(exit) ? -1 : next(s.n, move, turn.roll(0, 2));
        },
      }),
    },
    isOpponentTurn: (s) => theirs(s.n),
    won: (s) => s.n < 0,
  });
  return { spec, planted };
}

test.each([
  [5003, 0.1, false],
  [5003, 0.1, true],
  [5003, 1e-7, true],
])(
  'a tangle of %d states that is left with chance %d has its planted values (opponent: %s)',
  (size, exit, opponent) => {
    const { spec, planted } = plantedTangle(size, exit, opponent);
    const { policy, stats } = solve(spec);
    expect(stats.stored).toBe(size);
    for (let n = 0; n < size; n += 97) {
      expect(policy({ n }).item).toBe(n % 2);
      expectNear(policy({ n }).value, planted(n));
    }
  },
);

test.each(['minCost', 'maxScore', 'winChance'] as const)(
  'middling random games match the naive solver: %s',
  (objective) => {
    forSeeds(seedCount(3), (seed) => {
      const random = new Random(seed);
      const size = 60;
      const target = () =>
        random.chance(0.15) ? random.pick(['won', 'won', 'won', 'ended'] as const) : random.between(0, size - 1);
      const move = () => {
        const to = random.chance(0.7) ? [target(), target(), target()] : target();
        return { to, cost: random.between(0, 3), gain: random.between(-3, [to].flat().includes('won') ? 6 : 0) };
      };
      const places = Array.from({ length: size }, () => ({
        moves: [move(), move(), move()],
        opponent: random.chance(0.15),
      }));
      const table: Table = { objective, places, mirrored: seed % 2 === 0 };
      expect(testGame(specOfTable(table)), `seed ${seed}`).toMatchObject([
        { reference: 'naive', engines: ['dp', 'lao-star'] },
      ]);
    });
  },
);
