import { expect, test } from 'vitest';
import { testEndgame } from '../../src/audit/endgame';

test.each([0.4, 0])('a search that leaves %d of the budget gives the next one a share of 0, and no less', (left) => {
  const shares = [];
  const auditor = {
    budget: { left: 1 },
    solve() {
      this.budget.left = left;
      return { status: 'solved' };
    },
    compare(_state, _answer, share) {
      shares.push(share);
      return { status: 'stopped' };
    },
    survey: () => false,
  };
  testEndgame(auditor, ['bound'], [{ n: 1 }, { n: 0 }]);
  expect(shares).toEqual([0]);
});
