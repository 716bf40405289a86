// The plainest methods there are, for solvers that share nothing with the examples.
import fc from 'fast-check';

export const between = (min, max) => fc.integer({ min, max });
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Remembers what a recursive function has returned. */
export function memo(compute) {
  const known = new Map();
  return (...args) => {
    const key = JSON.stringify(args);
    if (!known.has(key)) known.set(key, compute(...args));
    return known.get(key);
  };
}

/** The least cost of reaching 'won', or undefined. `movesOf` gives pairs of a whole cost above 0 and a next state. */
export function cheapest(start, movesOf) {
  const seen = new Set();
  const byCost = [[start]];
  for (let cost = 0; cost < byCost.length; cost++) {
    for (const state of byCost[cost] ?? []) {
      if (state === 'won') return cost;
      const key = JSON.stringify(state);
      if (seen.has(key)) continue;
      seen.add(key);
      for (const [price, next] of movesOf(state)) {
        byCost[cost + price] ??= [];
        byCost[cost + price].push(next);
      }
    }
  }
}
