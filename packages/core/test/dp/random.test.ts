import { dp, solve } from 'turnwise';
import { specOfTable, type Table } from 'turnwise/testing';
import { expect, test } from 'vitest';
import { Random } from '../../../testing/src/random';
import { answerOf, unfold } from '../../../testing/src/reference';
import { shrink } from '../../../testing/src/shrink';
import { showTable } from '../../../testing/src/table';
import { rulesOf } from '../../src/spec/rules';
import { forSeeds, seedCount } from '../support/seeds';
import { withThresholds } from '../support/thresholds';
import { bruteForce, gainingLoops } from './brute-force';
import { compare } from './compare';
import { wildTable } from './tables';

const SEEDS = seedCount(500);

function expectAgreement(table: Table, options): string {
  const { kind, fault } = compare(table, options);
  if (!fault) return kind;
  const small = shrink(table, (simpler) => compare(simpler, options).fault !== undefined);
  throw new Error(`${compare(small, options).fault}\n${showTable(small)}`);
}

test.each([
  ['ordinary games', false, {}],
  ['games with rare exits and near ties', true, {}],
  ['ordinary games in a memo', false, withThresholds({ wholeGame: -1, largeGraph: 0, memoSpace: 2 ** 15 })],
])('dp agrees with a brute force over all policies on %s', (_, delicate, options) => {
  const kinds = new Set<string>();
  for (let seed = 0; seed < SEEDS; seed++) kinds.add(expectAgreement(wildTable(new Random(seed), delicate), options));
  // Only the delicate games may be refused for rounding, and they rarely are.
  if (delicate) kinds.delete('too rounded');
  expect([...kinds].sort()).toEqual(['no-certain-win', 'no-forced-win', 'no-win', 'refused', 'solved']);
});

// These kinds are too rare for the quick run to meet.
test.each([
  ['a far better policy that shows only in a finer round', [1914, 7316]],
  ['a small advantage beside a huge value', [71_522, 83_556]],
  ['a gain and a fine that cancel round a rare exit', [8889]],
  ['a gaining loop hidden by large values or rare steps', [3547, 4302, 10_387]],
  ['the same with an opponent', [22_179, 34_322, 86_001]],
])('dp copes with %s', (_, seeds) => {
  for (const seed of seeds) {
    const { kind, fault } = compare(wildTable(new Random(seed), true));
    expect([fault, kind === 'too rounded'], `seed ${seed}`).toEqual([undefined, false]);
  }
});

test('dp refuses a value that is the small difference of a trillion gains and fines', () => {
  expect(compare(wildTable(new Random(122_391), true)).kind).toBe('too rounded');
});

test("the conformance kit's naive solver agrees with the brute force too", () => {
  forSeeds(SEEDS / 2, (seed) => {
    const table = wildTable(new Random(seed), false);
    if (gainingLoops(table).length > 0) return;
    const { objective = 'minCost' } = table;
    const { losses, reason } = bruteForce(table);
    const value = expect.closeTo(objective === 'minCost' ? losses[0] : -losses[0], 9);
    const rules = rulesOf(specOfTable(table));
    const answer = answerOf(unfold(rules), rules.stakes);
    expect(answer, showTable(table)).toEqual(losses[0] === Infinity ? { reason } : { value });
  });
});

test('against an opponent, a gaining cycle is refused only if it can be repeated for ever', () => {
  const haggle = (to): Table => ({
    objective: 'maxScore',
    places: [
      {
        moves: [
          { to: 1, gain: 1 },
          { to: 'won', gain: 5 },
        ],
        opponent: true,
      },
      { moves: [{ to }, { to: 'won' }] },
    ],
  });
  expect(() => solve(specOfTable(haggle(0)), { engine: dp })).toThrow(/cycle/);
  expect(solve(specOfTable(haggle([0, 'won'])), { engine: dp }).value).toBeCloseTo(2, 9);
});
