import { simulate } from 'turnwise';
import { expect, test } from 'vitest';
import { RandomStream } from '../../core/src/spec/random-stream';
import { addValue, estimateMean, estimateShare, noMoments } from '../src/simulate/estimate';
import { coin } from './games';

/** The exact chance that the interval from `runs` games holds `chance`. */
function coverage(runs, chance) {
  let covered = 0;
  for (let hits = 0, log = runs * Math.log1p(-chance); hits <= runs; hits++) {
    const { low, high } = estimateShare(hits, runs);
    if (low <= chance && chance <= high) covered += Math.exp(log);
    log += Math.log(((runs - hits) / (hits + 1)) * (chance / (1 - chance)));
  }
  return covered;
}

test.each([100, 1000])('the interval of a share covers about 95%% from %i games, near 0 and 1 too', (runs) => {
  const small = Array.from({ length: 60 }, (_, step) => 0.5 * 0.85 ** step);
  const shares = [...small, ...small.map((chance) => 1 - chance)].map((chance) => coverage(runs, chance));
  expect(Math.min(...shares)).toBeGreaterThan(0.92);
  const typical = shares.slice(0, 20).reduce((sum, share) => sum + share) / 20;
  expect(Math.abs(typical - 0.95)).toBeLessThan(0.01);
});

test.each([0.01, 0.5, 0.99])('over many seeds, simulate covers a win chance of %d as often as it should', (chance) => {
  const spec = coin(chance);
  const results = Array.from({ length: 200 }, (_, seed) => simulate(spec, 'random', { runs: 300, seed }));
  const covered = results.filter(({ low, high }) => low <= chance && chance <= high).length / 200;
  expect(Math.abs(covered - coverage(300, chance))).toBeLessThan(0.045);
});

test.each([
  ['even', (u) => u, 0.5],
  ['long-tailed', (u) => -Math.log(1 - u), 1],
  ['rarely large', (u) => (u < 0.02 ? 100 : u), 2.4998],
])('the interval of a mean covers about 95%% of %s results', (_, resultOf, mean) => {
  const luck = new RandomStream();
  let covered = 0;
  for (let seed = 0; seed < 2000; seed++) {
    const moments = noMoments();
    luck.start(seed, 0, 0);
    for (let game = 0; game < 300; game++) addValue(moments, resultOf(luck.fraction()), 1);
    const { low, high } = estimateMean(moments);
    if (low <= mean && mean <= high) covered++;
  }
  expect(Math.abs(covered / 2000 - 0.95)).toBeLessThan(0.02);
});
