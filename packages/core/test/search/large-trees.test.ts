import { expect, test } from 'vitest';
import { beam, dijkstra, dp, solve } from '../../src';
import { Random } from '../../src/testing/random';
import { KINDS, randomEconomy } from '../support/economies';

const SEEDS = Number(process.env.TURNWISE_SEEDS ?? 2);
const RUNS = [
  { hints: ['prefer'] },
  { hints: ['prefer', 'bound'] },
  { hints: ['prefer', 'bound'], engine: beam },
  { hints: false, engine: dijkstra },
];

test.each(KINDS)('trees agree with dp on large random games: %s', (kind) => {
  for (let seed = 1; seed <= SEEDS; seed++) {
    const spec = randomEconomy(new Random(seed), kind);
    const truth = solve(spec, { engine: dp, hints: false, audit: false });
    for (const options of RUNS) {
      const result = solve(spec, { ...options, audit: false });
      const where = `seed ${seed}, ${options.engine?.name}, hints ${options.hints}`;
      expect([result.status, result.value, result.cost], where).toEqual([truth.status, truth.value, truth.cost]);
      // Building a plan replays it, and throws unless it earns the value.
      expect(result.plan === undefined, where).toBe(truth.status === 'unsolvable');
    }
  }
});
