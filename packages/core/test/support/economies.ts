// Random games of stocks, in which more of each is never worse. They are large enough for boxes, batches and scouts.

import { array, defineSpec, each, int } from 'turnwise';
import type { Random } from '../../../testing/src/random';

export const KINDS = ['gains', 'final score', 'no clock', 'turns', 'costs', 'no use'] as const;

export function randomEconomy(random: Random, kind: (typeof KINDS)[number]) {
  const count = random.between(4, 6);
  const most = [9, 6, 4][count - 4] + (kind === 'no use' ? 6 : 0);
  const isRace = kind === 'turns' || kind === 'costs' || kind === 'no use';
  const turns = random.between(8, 10) + (isRace ? 8 : 0);
  const trades = Array.from({ length: 8 }, (_, at) => {
    const changes = Array.from({ length: count }, () => (kind === 'no use' ? 0 : random.pick([-1, -1, 0, 0, 1, 2])));
    // Stocks only change hands, so no state is ever better than another.
    if (kind === 'no use') [changes[at % count], changes[(at + 1 + (at >> 2)) % count]] = [-1, 1];
    return { changes, worth: random.between(-2, 6), cost: random.between(1, 4), stock: random.between(0, count - 1) };
  });
  const worthOf = (stocks: number[]) =>
    stocks.reduce((sum, stock, at) => sum + stock * (at + 1), 0) + stocks[0] * stocks[1];
  const start = Array(count).fill(most >> 1);
  // A race is to the most that any of some random walks was worth.
  let goal = 0;
  for (let step = 0, stocks = start; step < 300 * turns; step++) {
    const { changes } = random.pick(trades);
    const next = (step % turns ? stocks : start).map((stock, at) => Math.min(most, stock + changes[at]));
    if (Math.min(...next) >= 0) stocks = next;
    goal = Math.max(goal, worthOf(stocks));
  }

  return defineSpec({
    objective: isRace ? 'minCost' : 'maxScore',
    tieBreak: kind === 'gains' && random.chance(0.5) ? 'minCost' : undefined,
    state: {
      left: int(0, turns, kind === 'no clock' ? { prefer: 'more' } : {}),
      // The wide range puts a key into two words.
      stocks: array(count, int(0, random.pick([most, 200]), { prefer: 'more' })),
      debt: int(0, 3, { prefer: 'less' }),
    },
    start: { left: turns, stocks: start, debt: 0 },
    actions: {
      trade: each(trades, {
        when: (s, { changes }) => s.left > 0 && s.debt < 3 && changes.every((change, at) => s.stocks[at] + change >= 0),
        cost: kind === 'turns' || kind === 'no use' ? 1 : (_, { cost }) => cost,
        apply(s, { changes, worth, stock, cost }, turn) {
          if (kind === 'gains') turn.gain(worth + s.stocks[stock]);
          for (const [at, change] of changes.entries()) s.stocks[at] = Math.min(most, s.stocks[at] + change);
          if (cost === 1 && kind !== 'no use') s.debt++;
          s.left--;
        },
      }),
      rest: {
        when: (s) => s.left > 0,
        apply(s) {
          s.debt = 0;
          s.left--;
        },
      },
      // With this, a state can walk to a worse one, and may have to.
      stop: { when: () => kind === 'no clock', apply: (s) => (s.left = -1) },
    },
    won: (s) => isRace && worthOf(s.stocks) >= goal,
    ended: (s) => (kind === 'no clock' ? s.left < 0 : !isRace && s.left === 0),
    score: kind === 'final score' || kind === 'no clock' ? (s) => worthOf(s.stocks) : undefined,
    bound(s) {
      if (isRace) return Math.max(0, Math.ceil((goal - worthOf(s.stocks)) / (2 * 21 + 4 * most)));
      if (kind === 'gains') return s.left * (6 + most);
      return worthOf(s.stocks.map((stock) => Math.min(most, stock + 2 * s.left)));
    },
  });
}
