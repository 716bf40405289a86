import { expect, test } from 'vitest';
import { Random } from '../../../testing/src/random';
import { BoundsStore } from '../../src/search/stores/bounds-store';
import { Ledger, Memory } from '../../src/search/stores/memory';

test('bounds read back as they were set, while the store grows and reuses its pairs', () => {
  const random = new Random(1);
  const bounds = new BoundsStore(new Memory(new Ledger(undefined)), -Infinity, Infinity);
  const expected = [];
  const amount = () => random.pick([-Infinity, Infinity, random.between(-1, 1), random.between(-999, 999) / 7]);
  for (let step = 0; step < 20_000; step++) {
    if (step % 4 === 0) bounds.reserve(expected.push([-Infinity, Infinity]), 0);
    const node = random.between(0, expected.length - 1);
    expected[node] = [amount(), amount()].sort((a, b) => a - b || 0);
    bounds.set(node, ...expected[node]);
  }
  expect(expected.map((_, node) => [bounds.lower(node), bounds.upper(node)])).toEqual(expected);
});

test('a settled node takes 8 bytes, however its bounds closed in', () => {
  const ledger = new Ledger(undefined);
  const bounds = new BoundsStore(new Memory(ledger), 0, Infinity);
  bounds.reserve(50_000, 0);
  for (let node = 0; node < 50_000; node++) for (const gap of [0.5, 0]) bounds.set(node, node - gap, node);
  expect(ledger.peak).toBeLessThan(8.2 * 50_000);
});
