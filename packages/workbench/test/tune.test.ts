import fc from 'fast-check';
import { defineGame, defineSpec, int, parseAxis, simulate, sweep, sweepGrid, sweepSvg, tune } from 'turnwise';
import * as v from 'valibot';
import { expect, test } from 'vitest';

/** A game whose cost is `costs[n]`, with no win where that is null. */
const priced = (costs: (number | null)[]) =>
  defineGame({
    name: 'priced',
    params: v.object({ n: v.optional(v.number(), 0) }),
    spec: ({ n }) =>
      defineSpec({
        state: { done: int(0, 1) },
        start: { done: 0 },
        actions: { pay: { when: () => costs[n] !== null, cost: costs[n] ?? 0, apply: (s) => void s.done++ } },
        won: (s) => s.done === 1,
      }),
  });

/** Each of `shots` hits with the chance `aim`, and one hit wins. */
const archer = defineGame({
  name: 'archer',
  params: v.object({
    shots: v.optional(v.number(), 1),
    aim: v.optional(v.number(), 0.1),
    objective: v.optional(v.any(), 'winChance'),
  }),
  spec: ({ shots, aim, objective }) =>
    defineSpec({
      objective,
      chance: true,
      state: { left: int(0, shots) },
      start: { left: shots },
      actions: { shoot: { apply: (s, turn) => void Object.assign(s, { left: turn.chance(aim) ? -1 : s.left - 1 }) } },
      won: (s) => s.left < 0,
      lost: (s) => s.left === 0,
    }),
});
const measure = (spec, options) => simulate(spec, 'random', { ...options, runs: 2000 });

const costs = fc.array(fc.option(fc.nat(12), { freq: 8 }), { minLength: 2, maxLength: 40 });
const targets = fc.nat(26).map((halves) => halves / 2);
const tuned = (list: (number | null)[], target: number) => {
  const tuning = tune(priced(list), parseAxis(`n=0..${list.length - 1}`), target, { audit: false });
  return {
    ...tuning,
    places: tuning.found.map(({ point }) => point.n as number),
    all: list.map((cost) => cost ?? Infinity),
  };
};

test('where values are in order, it finds what trying them all would, in few tries', () => {
  fc.assert(
    fc.property(costs, targets, fc.boolean(), (given, target, falls) => {
      const sorted = given.toSorted((a, b) => (a ?? 99) - (b ?? 99));
      const { status, places, all, rows, outOfOrder } = tuned(falls ? sorted.reverse() : sorted, target);
      const change = all.findIndex((cost) => cost > target !== all[0] > target);
      if (all.includes(target))
        expect([status, places]).toEqual(['met', [...new Set([all.indexOf(target), all.lastIndexOf(target)])]]);
      else if (change > 0) expect([status, places]).toEqual(['crossed', [change - 1, change]]);
      else {
        expect(status).toBe('not-crossed');
        expect(Math.abs(all[places[0]] - target)).toBe(Math.min(...all.map((cost) => Math.abs(cost - target))));
      }
      expect(outOfOrder).toBeUndefined();
      expect(rows.length).toBeLessThanOrEqual(13);
    }),
    { seed: 1, numRuns: 80 },
  );
});

test('where they are not, what it reports is true, and it says when it saw so', () => {
  fc.assert(
    fc.property(costs, targets, (given, target) => {
      const { status, places, all, rows, outOfOrder } = tuned(given, target);
      const seen = rows.map(({ point }) => all[point.n as number]);
      const [one, other] = places.map((place) => Math.sign(all[place] - target));
      if (status === 'crossed') expect([places[1] - places[0], one * other]).toEqual([1, -1]);
      else if (status === 'met') expect([one, other ?? 0]).toEqual([0, 0]);
      else expect(seen.every((cost) => Math.sign(cost - target) === one && one !== 0)).toBe(true);
      const goes = (way: number) => seen.some((cost, at) => (cost - seen[at - 1]) * way > 0);
      expect(outOfOrder !== undefined).toBe(goes(1) && goes(-1));
    }),
    { seed: 2, numRuns: 80 },
  );
});

test('a bracket that leaves the target out is as good as a value, and one that holds it stops the search', () => {
  const axis = parseAxis('shots=1..300');
  const exact = tune(archer, axis, 0.7);
  expect([exact.status, exact.found.map(({ point }) => point.shots)]).toEqual(['crossed', [11, 12]]);
  const limited = tune(archer, axis, 0.7, { maxStates: 40 });
  expect(limited.found).toEqual(exact.found);
  expect(limited.rows.at(-1)?.status).toBe('stopped');
  expect(tune(archer, axis, 0.7, { maxStates: 5 })).toMatchObject({ status: 'stopped', found: [{ reason: 'states' }] });
});

test('a measured tuning ends near the true crossing, and holds no proven value', () => {
  const { status, found, rows } = tune(archer, parseAxis('aim=0..1:0.001'), 0.7, { params: { shots: 2 }, measure });
  expect(status).toBe('met');
  expect(Math.abs((found[0].point.aim as number) - (1 - Math.sqrt(0.3)))).toBeLessThan(0.04);
  expect(rows.map(({ status, value }) => [status, value])).toEqual(rows.map(() => ['measured', null]));
});

test.each([
  ['shots=1..9', 70, /target.*70.*from 0 to 1/],
  ['shots=1..9', NaN, /target.*a number/],
  ['aim=0.1..0.9', 0.5, /need a step/],
  ['aim=0.5,7', 0.5, /At aim=7: .*probability/],
  ['shot=1..9', 0.5, /Did you mean shots/],
])('%s to %d is refused', (axis, target, message) =>
  expect(() => tune(archer, parseAxis(axis), target)).toThrow(message),
);

test('a measured sweep is drawn with its intervals, and never as a proof', () => {
  const axes = [parseAxis('aim=0,0.3,0.6')];
  const rows = sweep(archer, axes, { measure, params: { shots: 3 }, from: { left: 1 } });
  for (const { point, measured } of rows) expect(measured?.mean).toBeCloseTo(point.aim as number, 1);
  const [cells] = sweepGrid(axes, rows).cells;
  expect(cells.map(({ kind, value, edgeAfterX, label }) => [kind, value, edgeAfterX, label[0]])).toEqual(
    Array(3).fill(['measured', null, false, '~']),
  );
  const svg = sweepSvg(axes, rows);
  expect(svg.match(/class="interval"/g)).toHaveLength(3 + 1);
  expect(svg).toContain('Nothing here is proven');
  expect(svg).not.toMatch(/best|no win|NaN/);

  const both = [parseAxis('aim=0.5,1'), parseAxis('shots=1,60')];
  const costly = sweep(archer, both, { measure, params: { objective: 'minCost' } });
  expect(
    sweepGrid(both, costly)
      .cells.flat()
      .map(({ kind }) => kind),
  ).toEqual(['risky', 'measured', 'measured', 'measured']);
  expect(sweepSvg(both, costly)).toMatch(/cost about [\d.]+ \([\d.]+ to [\d.]+\).*>±0\.06\d<.*some games failed/s);
});
