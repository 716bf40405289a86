// With lowered thresholds, small games reach the code for large ones. Each test asserts that they do.
import fc from 'fast-check';
import { bfs, defineSpec, dijkstra, int, solve } from 'turnwise';
import { expect, test, vi } from 'vitest';
import { TransitionCache } from '../../src/compile/cache/transition-cache';
import { KeyIndex } from '../../src/search/stores/key-index';
import { Column } from '../../src/search/stores/memory';
import { QuotientSet } from '../../src/search/stores/quotient-set';
import { SeenSet } from '../../src/search/stores/seen-set';
import { naiveSolve, replayPlan } from '../support/naive';
import { randomSpec } from '../support/random-spec';
import { seedCount } from '../support/seeds';
import { withThresholds } from '../support/thresholds';

const grid = (side: number, xMax: number, yMax: number) =>
  defineSpec({
    state: { x: int(0, xMax), y: int(0, yMax) },
    start: { x: 0, y: 0 },
    actions: { right: { apply: (s) => s.x++ }, up: { apply: (s) => s.y++ } },
    won: () => false,
    lost: (s) => s.x >= side || s.y >= side,
  });

const whole = (side: number) => ({ status: 'unsolvable', stats: { stored: side * side } });

test.each([
  ['a bitset', 2047, 2047, bfs, {}, SeenSet, 'addByBit'],
  ['a quotient set', 2 ** 30, 255, bfs, { quotientSet: 500 }, QuotientSet, 'add'],
  ['a hash table', 2 ** 30, 2 ** 30, bfs, {}, SeenSet, 'addByIndex'],
  ['columns of its own', 2047, 2047, bfs, { pooledColumn: 0 }, Column, 'allocate'],
])('a search that grows into %s loses no state', (_, xMax, yMax, engine, thresholds, store, method) => {
  const used = vi.spyOn(store.prototype, method);
  expect(solve(grid(250, xMax, yMax), { engine, audit: false, ...withThresholds(thresholds) })).toMatchObject(
    whole(250),
  );
  expect(used.mock.calls.length).toBeGreaterThan(0);
});

test('a search that grows from a hash table into a direct table loses no state', () => {
  const { prepare } = KeyIndex.prototype;
  const kinds = new Set();
  vi.spyOn(KeyIndex.prototype, 'prepare').mockImplementation(function (...batch) {
    prepare.apply(this, batch);
    kinds.add(this.direct);
  });
  expect(solve(grid(100, 127, 127), { engine: dijkstra, audit: false })).toMatchObject(whole(100));
  expect([...kinds]).toEqual([false, true]);
});

test('random games have the naive answer wherever the thresholds lie', () => {
  const reached = [vi.spyOn(TransitionCache, 'suit'), vi.spyOn(KeyIndex.prototype, 'fetchMatches')];
  const size = fc.constantFrom(0, 1, 3, 10, Infinity);
  const thresholds = fc.record({
    privateCode: size,
    transitionCache: size,
    largeTree: size,
    quotientSet: size,
    directKeyBits: fc.constantFrom(0, 13),
    smallBitset: fc.constantFrom(0, 2 ** 16),
  });
  const property = fc.property(fc.nat(), thresholds, (seed, changed) => {
    const spec = randomSpec(seed);
    const { value } = naiveSolve(spec);
    for (const engine of [undefined, dijkstra]) {
      const result = solve(spec, { engine, audit: false, ...withThresholds(changed) });
      expect([result.status, result.value]).toEqual(value < Infinity ? ['solved', value] : ['unsolvable', undefined]);
      if (result.plan) expect(replayPlan(spec, result.plan)).toBe(value);
    }
  });
  fc.assert(property, { seed: 1, numRuns: seedCount(150) });
  for (const spy of reached) expect(spy.mock.calls.length).toBeGreaterThan(0);
});
