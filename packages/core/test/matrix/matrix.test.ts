import { expect, test } from 'vitest';
import { solveExactly } from '../../../numerics/src/matrix/exact-simplex';
import { MatrixGame } from '../../../numerics/src/matrix/matrix-game';
import { keepThreats } from '../../../numerics/src/matrix/threats';
import { Random } from '../../../testing/src/random';
import { Ledger, Memory } from '../../src/search/stores/memory';
import { forSeeds, seedCount } from '../support/seeds';

const SEEDS = seedCount(1500);
const matrix = new MatrixGame({ memory: new Memory(new Ledger(undefined)), tick() {} });

function solved(losses: number[][]) {
  const [rows, columns] = [losses.length, losses[0].length];
  matrix.resize(rows, columns).set(losses.flat());
  const value = matrix.solve();
  keepThreats(matrix, value, matrix.shares, 0);
  return {
    value,
    mine: [...matrix.shares.subarray(0, rows)],
    theirs: [...matrix.shares.subarray(rows, rows + columns)],
  };
}

const mean = (losses: number[], mix: number[]) =>
  mix.reduce((sum, share, at) => (share ? sum + share * losses[at] : sum), 0);

/** Two mixes that are sure of the same prove that it is the value, whoever found them. */
function expectCertificate(losses: number[][], mine: number[], theirs: number[], value: number) {
  const size = Math.max(
    1e-300,
    mean(
      losses.map((row) => mean(row.map(Math.abs), theirs)),
      mine,
    ),
  );
  for (const mix of [mine, theirs]) {
    expect(Math.min(...mix)).toBeGreaterThanOrEqual(0);
    expect(mix.reduce((sum, share) => sum + share)).toBeCloseTo(1, 13);
  }
  const most = Math.max(
    ...theirs.map((_, column) =>
      mean(
        losses.map((row) => row[column]),
        mine,
      ),
    ),
  );
  const least = Math.min(...losses.map((row) => mean(row, theirs)));
  expect(Math.max(most - value, value - least)).toBeLessThanOrEqual(1e-12 * size);
}

const ENTRIES: Record<string, (random: Random) => number> = {
  'any fraction': (random) => random.fraction() - 0.5,
  'few values, so many ties': (random) => random.between(-1, 1),
  'ties that differ in the last digits': (random) => random.between(1, 3) + random.between(0, 3) * 1e-12,
  'all but equal': (random) => -1 + random.between(0, 9) * 1e-14,
  'sizes far apart': (random) => random.fraction() * 10 ** random.between(-12, 12),
};

test.each(Object.keys(ENTRIES))('both mixes earn the value: %s', (kind) => {
  forSeeds(SEEDS, (seed) => {
    const random = new Random(seed);
    const columns = random.between(1, 7);
    const losses = Array.from({ length: random.between(1, 7) }, () =>
      Array.from({ length: columns }, () => ENTRIES[kind](random)),
    );
    if (random.chance(0.2)) losses.push(losses[0]);
    const { value, mine, theirs } = solved(losses);
    expectCertificate(losses, mine, theirs, value);
  });
});

test('a large matrix is solved, and whole numbers agree with floating point', () => {
  const random = new Random(1);
  const losses = Array.from({ length: 30 }, () => Array.from({ length: 40 }, () => random.between(-99, 99)));
  const { value, mine, theirs } = solved(losses);
  expectCertificate(losses, mine, theirs, value);
  const exact = new Float64Array(70);
  solveExactly({ rows: 30, columns: 40, entries: Float64Array.from(losses.flat()) }, exact, () => {});
  for (const [at, share] of [...mine, ...theirs].entries()) expect(share).toBeCloseTo(exact[at], 12);
});

test('a fair game is worth exactly 0', () => {
  expect(
    solved([
      [0, 3, -7],
      [-3, 0, 0.1],
      [7, -0.1, 0],
    ]).value,
  ).toBe(0);
});

test('of two safe rows, it takes the one that makes more of a mistake', () => {
  expect(
    solved([
      [1, 1],
      [1, 0],
    ]),
  ).toEqual({ value: 1, mine: [0, 1], theirs: [1, 0] });
});

test('a row that risks Infinity is dropped, and the opponent keeps up the threat', () => {
  const { value, mine, theirs } = solved([
    [0, Infinity],
    [5, 2],
  ]);
  expect({ value, mine }).toEqual({ value: 5, mine: [0, 1] });
  expect(theirs[1]).toBeGreaterThan(0);
  expect(mean([5, 2], theirs)).toBeCloseTo(5, 11);
});

test('where every row risks Infinity, the opponent threatens each', () => {
  expect(
    solved([
      [0, Infinity],
      [Infinity, 0],
    ]),
  ).toMatchObject({ value: Infinity, theirs: [0.5, 0.5] });
});

test('a column that may give away any amount is dropped', () => {
  expect(
    solved([
      [-Infinity, 1],
      [9, 2],
    ]),
  ).toEqual({ value: 1, mine: [1, 0], theirs: [0, 1] });
  expect(
    solved([
      [-Infinity, 1],
      [9, -Infinity],
    ]).value,
  ).toBe(-Infinity);
});
