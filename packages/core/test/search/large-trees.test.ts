import { array, beam, defineSpec, dijkstra, dp, each, int, solve } from 'turnwise';
import { expect, test } from 'vitest';
import { Random } from '../../../testing/src/random';
import { KINDS, randomEconomy } from '../support/economies';
import { forSeeds, seedCount } from '../support/seeds';

const SEEDS = seedCount(2);
const RUNS = [
  { hints: ['prefer'] },
  { hints: ['prefer', 'bound'] },
  { hints: ['prefer', 'bound'], engine: beam },
  { hints: false, engine: dijkstra },
];

test.each(KINDS)('trees agree with dp on large random games: %s', (kind) => {
  forSeeds(SEEDS, (seed) => {
    const spec = randomEconomy(new Random(seed), kind);
    const truth = solve(spec, { engine: dp, hints: false, audit: false });
    for (const options of RUNS) {
      const result = solve(spec, { ...options, audit: false });
      const where = `seed ${seed}, ${options.engine?.name}, hints ${options.hints}`;
      expect([result.status, result.value, result.cost], where).toEqual([truth.status, truth.value, truth.cost]);
      // Building a plan replays it, and throws unless it earns the value.
      expect(result.plan === undefined, where).toBe(truth.status === 'unsolvable');
    }
  });
});

test.each([
  ['bfs', 1],
  ['dijkstra', () => 1],
])('%s takes up prefer again once it starts to pay', (engine, cost) => {
  // In the first 30 turns no state beats another. From then on, every move but one wastes something.
  const spec = defineSpec({
    state: { turn: int(0, 60), stocks: array(4, int(0, 60, { prefer: 'more' })) },
    start: { turn: 0, stocks: [0, 0, 0, 0] },
    actions: {
      tend: each(4, {
        cost,
        apply(s, at) {
          if (s.turn++ < 30) s.stocks[at]++;
          else s.stocks = s.stocks.map((stock, other) => (other < at ? stock >> 1 : Math.min(12, stock + 1)));
        },
      }),
    },
    won: (s) => s.turn === 60,
  });
  const [plain, hinted] = [false, true].map((hints) => solve(spec, { hints, audit: false }));
  expect([hinted.value, hinted.stats.engine]).toEqual([60, engine]);
  expect(hinted.stats.expanded).toBeLessThan(0.8 * plain.stats.expanded);
});
