import fc from 'fast-check';
import { defineSpec, type GameSpec, int, type Result, solve } from 'turnwise';
import { expect, test } from 'vitest';
import { isAdvice, nextStepOf, showAnswer, showBracket, showProgress, verdictOf } from '../../core/src/internal';

const stairs = defineSpec({
  state: { left: int(0, 10) },
  start: { left: 10 },
  actions: {
    leap: {
      apply(s) {
        s.left -= 3;
      },
    },
  },
  won: (s) => s.left <= 0,
}) as unknown as GameSpec;

const stopped = (bestValue: number, provenBound: number, rest = {}) =>
  ({ status: 'stopped', reason: 'time', bestValue, provenBound, assumes: [], ...rest }) as unknown as Result;

test.each([
  ['minCost', 15, 12, 'The least cost of a win is between 12 and 15: a gap of 3 (20%).'],
  ['minCost', Infinity, 12, 'The least cost of a win is at least 12. No win is known yet.'],
  ['minCost', Infinity, 0, 'No win is known yet.'],
  ['maxScore', -4, 6, 'The best score is between -4 and 6: a gap of 10.'],
  ['maxScore', 90, Infinity, 'The best score is at least 90. Nothing limits it yet: a bound would.'],
  ['maxScore', -Infinity, 7, 'The best score is at most 7. No way to finish the game is known yet.'],
  ['maxScore', -Infinity, Infinity, 'No way to finish the game is known yet.'],
  ['maxScore', 7, 7, 'The best score is exactly 7. The least cost that earns it is not proven.'],
  ['winChance', 0.3, 2 / 3, 'The best chance to win is between 30% and 66.67%: a gap of 36.7 percentage points.'],
] as const)('a stopped search under %s, with %d in hand and a bound of %d', (objective, best, bound, words) => {
  expect(verdictOf({ ...stairs, objective }, stopped(best, bound))).toEqual({
    grade: 'Stopped',
    headline: 'the search ran out of time.',
    details: [words],
  });
});

test('a stopped search gives the best move so far, from a plan or a policy', () => {
  const policy = ({ left }) => ({ label: `leap from ${left}` });
  const moveIn = (rest, from?) => verdictOf(stairs, stopped(4, 2, rest), { from }).details[1];
  expect(moveIn({ plan: solve(stairs).plan })).toBe('The best move so far is leap.');
  expect(moveIn({ policy })).toBe('The best move so far is leap from 10.');
  expect(moveIn({ policy }, { left: 4 })).toBe('The best move so far is leap from 4.');
});

test('a printed bracket holds the real one, and shows a gap', () => {
  const fraction = fc.integer({ min: -1e9, max: 1e9 }).map((part) => part / 7001);
  const property = fc.property(fraction, fc.integer({ min: -7, max: 2 }), (low, power) => {
    const high = low + Math.max(1, Math.abs(low)) * 10 ** power;
    const text = showBracket({ objective: 'maxScore' }, { bestValue: low, provenBound: high });
    const [from, to] = (/^between (\S+) and (\S+)$/.exec(text ?? '') ?? []).slice(1).map(Number);
    expect(from).toBeLessThanOrEqual(low + Math.abs(low) * 1e-9);
    expect(to).toBeGreaterThanOrEqual(high - Math.abs(high) * 1e-9);
    expect((to - from) / (high - low)).toBeLessThan(3);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('every grade names its hints in the headline', () => {
  const results = [{ status: 'solved', value: 4 }, { status: 'unsolvable', reason: 'no-win' }, stopped(5, 2)];
  for (const result of results) {
    const { headline } = verdictOf(stairs, { ...result, assumes: ['prefer', 'bound'] } as Result);
    expect(headline).toMatch(/\. This rests on the hints prefer and bound, which turnwise check tests\.$/);
  }
});

test('a solved game names the opponent and the cost of a tie-break', () => {
  const duel = { ...stairs, objective: 'maxScore', isOpponentTurn: () => false } as GameSpec;
  expect(verdictOf(duel, { status: 'solved', value: 9, cost: 3, assumes: [] } as unknown as Result).headline).toBe(
    'the best score against the best opponent is 9, and the least cost that earns it is 3.',
  );
});

test('short answers and progress show the bracket too', () => {
  const bracket = { bestValue: 7, provenBound: 4 };
  expect([{ value: 0.1 + 0.2 }, { reason: 'no-win' }, bracket].map((answer) => showAnswer(answer))).toEqual([
    '0.3',
    'unsolvable (no-win)',
    'between 4 and 7',
  ]);
  expect(showProgress({ ...bracket, ms: 1200, expanded: 5000, bytes: 2048 } as never, stairs)).toBe(
    '1.2 s, between 4 and 7, 5,000 states expanded, 2.0 KB',
  );
});

test('a game that cannot be won says so, and its play is no advice', () => {
  const walled = { ...stairs, objective: 'winChance', lost: ({ left }) => left < 5 } as GameSpec;
  const result = solve(walled);
  expect(verdictOf(walled, result).headline).toBe('there is no win: no line of play wins.');
  expect(isAdvice(walled, result)).toBe(false);
  expect(isAdvice(stairs, solve(stairs))).toBe(true);
});

test('a bracket of nearly everything gives no move, and no end that is next to nothing', () => {
  const game = { ...stairs, objective: 'winChance', chance: true } as GameSpec;
  const detailsOf = (best, bound) =>
    verdictOf(game, stopped(best, bound, { policy: () => ({ label: 'leap' }) })).details;
  expect(detailsOf(1.085e-41, 1)).toEqual(['The proof got nowhere: the best chance to win could be almost anything.']);
  expect(detailsOf(1.085e-41, 0.5)).toEqual([expect.stringContaining('between 0% and 50%')]);
  expect(detailsOf(1e-9, 2e-9)).toEqual([
    expect.stringContaining('between 1e-7% and'),
    expect.stringContaining('leap'),
  ]);
});

test('the next step fits the game', () => {
  const next = (game, best, bound) =>
    nextStepOf({ ...stairs, ...game }, stopped(best, bound) as never, { simulate: 'simulate', explain: 'explain' });
  expect(next({}, Infinity, 3)).toMatch(/^For a good plan sooner, add a guess.*add the hint bound\.$/);
  expect(next({ chance: true }, 9, 3)).toBe('For good play with no proof, simulate.');
  expect(next({ chance: true }, 9, 8.99)).toMatch(/^This play is within 1% of the best/);
});
