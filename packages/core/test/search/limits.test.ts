import { beam, bfs, defineSpec, dijkstra, dp, engines, explore, idaStar, int, solve } from 'turnwise';
import { describe, expect, test } from 'vitest';

const endless = defineSpec({
  state: { x: int(), y: int() },
  start: { x: 0, y: 0 },
  actions: { right: { apply: (s) => s.x++ }, up: { apply: (s) => s.y++ } },
  won: () => false,
});

/** A dear win is one move away, and the cheapest is 60. */
const shortcut = defineSpec({
  ...endless,
  actions: { ...endless.actions, fly: { cost: 500, apply: (s) => (s.x = -1) } },
  won: (s) => s.x < 0 || (s.x === 30 && s.y === 30),
});

describe.each([bfs, dijkstra, dp, beam])('$name on an endless game', (engine) => {
  test.each([0, 1, 1000])('stores no more than maxStates %i', (maxStates) => {
    const result = solve(endless, { engine, maxStates });
    expect(result).toMatchObject({ status: 'stopped', reason: 'states' });
    expect(result.stats.stored).toBeLessThanOrEqual(maxStates);
    expect(result.provenBound).toBeLessThan(Infinity);
  });

  test.each([0, 3000, 50_000, 6e6])('uses no more than maxMemory %i', (maxMemory) => {
    const result = solve(endless, { engine, maxMemory });
    expect(result).toMatchObject({ status: 'stopped', reason: 'memory' });
    expect(result.stats.bytes).toBeLessThanOrEqual(maxMemory);
  });
});

describe.each(engines)('$name', (engine) => {
  test('stops at the time limit', () => {
    expect(solve(endless, { engine, timeLimit: 20 })).toMatchObject({ status: 'stopped', reason: 'time' });
  });

  test('stops when onProgress aborts', () => {
    const controller = new AbortController();
    const result = solve(endless, { engine, signal: controller.signal, onProgress: () => controller.abort() });
    expect(result).toMatchObject({ status: 'stopped', reason: 'aborted' });
    expect(solve(endless, { engine, signal: controller.signal }).stats.expanded).toBe(0);
  });

  test('never gives a wrong verdict or bound, wherever a limit falls', () => {
    const spec = { ...endless, won: (s) => s.x === 4 && s.y === 3, lost: (s) => s.x > 5 || s.y > 5 };
    const limits = Array.from({ length: 60 }, (_, step) => [{ maxStates: step }, { maxMemory: step * 1200 }]).flat();
    const results = limits.map((limit) => solve(spec, { engine, ...limit }));
    expect(new Set(results.map((result) => result.status))).toEqual(new Set(['stopped', 'solved']));
    for (const result of results) {
      if (result.status === 'solved') expect(result.value).toBe(7);
      else expect(result.provenBound).toBeLessThanOrEqual(7);
    }
  });
});

test('a stopped search keeps its best plan and what it has proven', () => {
  const result = solve(shortcut, { maxStates: 200 });
  expect(result).toMatchObject({ status: 'stopped', bestCost: 500, plan: [{ action: 'fly' }], provenBound: 19 });
  expect(result.value).toBeUndefined();
});

test('beam reports each better plan', () => {
  const plans = new Map();
  const result = solve(shortcut, {
    engine: beam,
    onProgress: ({ bestCost, plan }) => plan && plans.set(bestCost, plan.length),
  });
  expect(result.value).toBe(60);
  expect([...plans]).toEqual([
    [500, 1],
    [60, 60],
  ]);
});

test('ida-star holds only a line of play', () => {
  const result = solve({ ...shortcut, bound: (s) => Math.abs(30 - s.x) + Math.abs(30 - s.y) }, { engine: idaStar });
  expect(result.value).toBe(60);
  expect(result.stats.stored).toBeLessThanOrEqual(2 * 60 + 1);
});

test('explore keeps only the depths that it finished', () => {
  expect(explore(endless, { maxStates: 12 })).toMatchObject({
    status: 'stopped',
    reason: 'states',
    byDepth: [1, 2, 3, 4],
  });
});
