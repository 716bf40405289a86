import { solve } from '@turnwise/core';
import { expect, test } from 'vitest';
import { Meter } from '../../src/search/meter';
import { randomHiddenTable, smallHiddenGame, specOfHiddenTable } from '../support/hidden-games';
import { forSeeds, seedCount } from '../support/seeds';

const QUICK = { audit: false, tolerance: 1e-6 } as const;

/** The least and the most that the player may lose, by a result. */
function lossesBy({ objective }, { status, value, bestValue = value, provenBound = value }) {
  if (status === 'unsolvable') return [Infinity, Infinity];
  return [provenBound, bestValue].map((end) => (objective === 'minCost' ? end : -end));
}

test('every bracket, stopped at any point, holds the value of a linear program over pure strategies', () => {
  const ends = new Set();
  forSeeds(seedCount(30), (seed) => {
    const { spec, value } = smallHiddenGame(seed);
    const loss = spec.objective === 'minCost' ? value : -value;
    const stopAfter = (limit) => ({ ...QUICK, tolerance: 0, signal: Object.assign(new Meter(undefined), { limit }) });
    const building = { ...stopAfter(Infinity), tolerance: Infinity };
    solve(spec, building);
    const limits = [-50, 10, 30, 100].map((more) => building.signal.spent + more);
    for (const options of [QUICK, { ...QUICK, tolerance: 0.3 }, ...limits.map(stopAfter)]) {
      const result = solve(spec, options);
      const [lower, upper] = lossesBy(spec, result);
      expect(lower).toBeLessThanOrEqual(loss + 1e-8);
      expect(upper).toBeGreaterThanOrEqual(loss - 1e-8);
      if (options === QUICK) expect(upper).toBeLessThanOrEqual(lower + 1e-6);
      ends.add(result.status === 'stopped' ? `${result.reason} ${Boolean(result.policy)}` : result.status);
    }
  });
  expect([...ends]).toEqual(expect.arrayContaining(['solved', 'tolerance true', 'states true', 'states false']));
});

test('a view that hides nothing gives the value of the game without one', () => {
  forSeeds(seedCount(40), (seed) => {
    const spec = specOfHiddenTable(randomHiddenTable(seed));
    const [loss] = lossesBy(spec, solve(spec, { ...QUICK, faceUp: true }));
    const [lower, upper] = lossesBy(spec, solve({ ...spec, view() {} }, QUICK));
    expect(lower).toBeLessThanOrEqual(loss + 1e-8);
    expect(upper).toBeGreaterThanOrEqual(loss - 1e-8);
    expect(upper).toBeLessThanOrEqual(lower + 1e-6);
  });
});

test('hiding more from a side never helps it', () => {
  let harmed = 0;
  forSeeds(seedCount(30), (seed) => {
    const table = randomHiddenTable(seed);
    const lossesWith = (side, look) => {
      const looks = table.looks.with(
        side,
        table.looks[side].map((layer) => layer.map(look)),
      );
      return lossesBy(table, solve(specOfHiddenTable({ ...table, looks }), QUICK));
    };
    for (const side of [0, 1]) {
      const dimming = [(_, place) => place, (look) => look, () => 0].map((look) => lossesWith(side, look));
      const [best, middle, worst] = side === 0 ? dimming : dimming.reverse();
      expect(best[0]).toBeLessThanOrEqual(middle[1] + 1e-8);
      expect(middle[0]).toBeLessThanOrEqual(worst[1] + 1e-8);
      if (best[1] < worst[0] - 1e-3) harmed++;
    }
  });
  expect(harmed).toBeGreaterThan(0);
});
