import { expect, test } from 'vitest';
import { turnwise } from './command';

test('solves a bundled game', () => {
  const { code, stdout } = turnwise(['solve', 'warcraft', '--set', 'skills=[]', '--set', 'bossLife=3']);
  expect(stdout).toContain('Solved: the best win takes 3 turns.');
  expect(code).toBe(0);
});
