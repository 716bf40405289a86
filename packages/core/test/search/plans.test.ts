import { array, bool, defineSpec, dp, each, int, solve } from 'turnwise';
import { expect, test } from 'vitest';
import { Random } from '../../../testing/src/random';
import { forSeeds, seedCount } from '../support/seeds';

const CHORES = 24;
/** Do every chore once. Each that comes straight after the one numbered below it earns a point, which counts at the end. */
const chores = {
  state: { done: array(CHORES, bool()), last: int(-1, CHORES), points: int(0, CHORES) },
  start: { done: Array(CHORES).fill(false), last: -1, points: 0 },
  actions: {
    // Positions in this list mean nothing, and the items do.
    work: each((s) => [...s.done.keys()].filter((chore) => !s.done[chore]).reverse(), {
      apply(s, chore) {
        s.done[chore] = true;
        if (chore === s.last + 1) s.points++;
        s.last = chore;
      },
    }),
  },
  won: (s) => s.done.every(Boolean),
};

test('a stopped search has a good plan for a score that shows only at the end', () => {
  const result = solve({ ...chores, objective: 'maxScore', score: (s) => s.points }, { maxStates: 2000 });
  expect(result.stats.engine).toContain('+nrpa');
  // A random order earns about 1.
  expect(result.bestValue).toBeGreaterThan(7);
  expect(result.plan?.at(-1)?.state.points).toBe(result.bestValue);
});

test('a stopped search for the least cost has a plan', () => {
  const result = solve(chores, { maxStates: 2000 });
  expect([result.status, result.bestCost, result.plan?.length]).toEqual(['stopped', CHORES, CHORES]);
});

test('a field that overflows only on lines too long to matter is no error', () => {
  const spec = defineSpec({
    state: { turn: int(0, 30), code: int(0, 2 ** 31) },
    start: { turn: 0, code: 0 },
    actions: {
      press: each(2, {
        apply(s, bit) {
          s.turn++;
          s.code = 2 * s.code + bit;
        },
      }),
    },
    won: (s) => s.turn === 25 && s.code === 12_345_678,
  });
  expect(solve(spec, { maxStates: 1000 }).status).toBe('stopped');
});

test('with one preferred field, just the Pareto fronts are expanded, and the value is that of dp', () => {
  forSeeds(seedCount(12), (seed) => {
    const random = new Random(seed);
    const jobs = Array.from({ length: 14 }, () => ({ hours: random.between(1, 40), pay: random.between(-5, 40) }));
    const spec = defineSpec({
      objective: 'maxScore',
      state: { job: int(0, jobs.length), hours: int(0, 150, { prefer: 'less' }) },
      start: { job: 0, hours: 0 },
      actions: {
        skip: { apply: (s) => void s.job++ },
        take: {
          when: (s) => s.hours + jobs[s.job].hours <= 150,
          apply(s, turn) {
            turn.gain(jobs[s.job].pay);
            s.hours += jobs[s.job++].hours;
          },
        },
      },
      ended: (s) => s.job === jobs.length,
    });
    let front = [{ hours: 0, pay: 0 }];
    let states = 0;
    for (const job of jobs) {
      states += front.length;
      const taken = front.map(({ hours, pay }) => ({ hours: hours + job.hours, pay: pay + job.pay }));
      const all = [...front, ...taken].filter(({ hours }) => hours <= 150);
      all.sort((a, b) => a.hours - b.hours || b.pay - a.pay);
      front = all.filter(({ pay }, at) => all.slice(0, at).every((other) => other.pay < pay));
    }
    const { value, stats } = solve(spec, { audit: false });
    expect([value, stats.expanded]).toEqual([solve(spec, { engine: dp, audit: false }).value, states]);
  });
});
