import { learn, simulate } from 'turnwise';
import { expect, test } from 'vitest';
import boss from '../boss';

test('a learner gets going against a boss that random play almost never beats', () => {
  const spec = boss.spec({ bossHp: 3050 });
  expect(simulate(spec, 'random', { runs: 2000 }).high).toBeLessThan(0.01);
  expect(simulate(spec, learn(spec, { games: 3000, seed: 2 }), { runs: 300 }).low).toBeGreaterThan(0.3);
});
