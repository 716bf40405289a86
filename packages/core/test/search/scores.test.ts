import { beam, defineSpec, dijkstra, dp, each, idaStar, int, solve } from 'turnwise';
import { expect, test } from 'vitest';
import { showProgress, verdictOf } from '../../src/report/verdict';

/** Twenty turns of mining. No two lines of play meet, so only a hint or a scout gets anywhere. */
const mine = (rest = {}) =>
  defineSpec({
    objective: 'maxScore',
    state: { left: int(1, 20), history: int(0, 2 ** 40), picks: int(0, 20, { prefer: 'more' }) },
    start: { left: 20, history: 0, picks: 0 },
    actions: {
      work: each(['dig', 'forge', 'idle'], {
        apply(s, task, turn) {
          if (task === 'dig') turn.gain(1 + s.picks);
          if (task === 'forge') s.picks++;
          s.history = 3 * s.history + task.length - 3 - (task === 'forge' ? 1 : 0) + (task === 'idle' ? 1 : 0);
          s.left--;
        },
      }),
    },
    ended: (s) => s.left === 0,
    ...rest,
  });
const BEST = 110;
const loose = { bound: (s) => s.left * (s.picks + s.left) };

test.each([
  ['no hints', mine(), false],
  ['prefer', mine(), true],
  ['a bound', mine(loose), true],
])('with %s and no engine named, a stopped search has a plan and a bracket', (_, spec, hints) => {
  const { status, plan, bestValue, provenBound } = solve(spec, { hints, maxStates: 20_000 });
  expect(status).toBe('stopped');
  expect(plan.reduce((sum, step) => sum + step.gain, 0)).toBe(bestValue);
  expect(bestValue).toBeGreaterThan(BEST / 2);
  expect(provenBound).toBeGreaterThanOrEqual(BEST);
  expect(provenBound < Infinity).toBe(spec.bound !== undefined);
});

test('progress shows the bracket closing, and the verdict gives the gap', () => {
  const spec = mine(loose);
  const seen = [];
  const result = solve(spec, { maxStates: 20_000, onProgress: (progress) => seen.push(progress) });
  for (const [at, { bestValue, provenBound }] of seen.slice(1).entries()) {
    expect(bestValue).toBeGreaterThanOrEqual(seen[at].bestValue);
    expect(provenBound).toBeLessThanOrEqual(seen[at].provenBound);
  }
  expect(showProgress(seen.at(-1), spec)).toMatch(/between \d+ and \d+/);
  expect(verdictOf(spec, result).details[0]).toMatch(/between \d+ and \d+: a gap of \d+/);
});

test('a stopped result names a hint that its engine cannot use, and an engine that can', () => {
  const result = solve(mine(), { engine: dp, maxStates: 100 });
  expect(result.unusedHints).toEqual({ hints: ['prefer'], engine: 'dijkstra' });
  expect(verdictOf(mine(), result).details).toContain('Engine dp cannot use the hint prefer. Engine dijkstra can.');
  expect(solve(mine(), { engine: idaStar, maxStates: 10 }).unusedHints?.hints).toEqual(['prefer']);
  expect(solve(mine(), { engine: dp, maxStates: 100, hints: false }).unusedHints).toBeUndefined();
  expect(solve(mine(), { engine: beam, maxStates: 100 }).unusedHints).toBeUndefined();
});

test('an observer hears of every node, drop and win, with costs as minus the gain', () => {
  const spec = mine({ ...loose, start: { left: 5, history: 0, picks: 0 } });
  const events = [];
  const result = solve(spec, { engine: dijkstra, observer: (event) => events.push(event) });
  const count = (type) => events.filter((event) => event.type === type).length;
  const { stored, expanded, pruned } = result.stats;
  expect([count('store'), count('expand'), count('prune')]).toEqual([stored, expanded, pruned]);
  expect([result.value, events.findLast(({ type }) => type === 'win').cost]).toEqual([9, -9]);
});

test('an observer hears what scouts find, and none of their steps', () => {
  const events = [];
  const result = solve(mine(), { maxStates: 5000, observer: (event) => events.push(event) });
  expect(events.filter(({ type }) => type === 'restart')).toHaveLength(1);
  expect(events.findLast(({ type }) => type === 'scout').cost).toBe(-result.bestValue);
});
