import { array, check, defineSpec, each, formatCheck, int } from 'turnwise';
import { specOfTable } from 'turnwise/testing';
import { describe, expect, test } from 'vitest';
import { counter, towers } from './games';

/** A state that the spot check of `solve` passes over. */
const DEEP = 123;

describe('a fault in one state deep in the game', () => {
  const faultIn = (spec) => {
    const { status, problems } = check(spec);
    expect(status).toBe('failed');
    expect(problems).toMatchObject([{ kind: 'rule' }]);
    return problems[0];
  };
  const withStep = (step) => ({ ...counter(200), actions: { step: { apply: (s) => s.n++, ...step } } });

  test('a value out of range, by the shortest way', () => {
    const spec = defineSpec({
      state: { n: int(0, 20) },
      start: { n: 0 },
      actions: { add: each([1, 7], { apply: (s, by) => (s.n += by) }) },
      won: () => false,
    });
    expect(faultIn(spec)).toMatchObject({
      message: expect.stringMatching(/n is 21/),
      witnesses: [{ state: { n: 14 }, moves: ['add 7', 'add 7'] }],
    });
  });

  test.each([
    ['Math.random that changes nothing', () => counter(200, (s) => s.n === DEEP && Math.random() > 2), /Math.random/],
    ['a new state returned', () => counter(200, (s) => (s.n === DEEP ? { n: 0 } : undefined)), /returns a new state/],
    ['a when that writes', () => withStep({ when: (s) => s.n !== DEEP || s.n++ }), /when of step changes/],
    ['a cost that writes', () => withStep({ cost: (s) => (s.n === DEEP ? s.n++ : 1) }), /cost of step changes/],
    ['a bound that writes', () => ({ ...counter(200), bound: (s) => (s.n === DEEP ? s.n++ * 0 : 0) }), /bound/],
    [
      'a bound that is random',
      () => ({ ...counter(200), bound: (s) => (s.n === DEEP ? Math.random() * 0 : 0) }),
      /bound/,
    ],
    ['a bound that is NaN', () => ({ ...counter(200), bound: (s) => (s.n === DEEP ? NaN : 0) }), /bound/],
    [
      'a canonical out of range',
      () => ({ ...counter(200), canonical: (s) => (s.n = s.n === DEEP ? -1 : s.n) }),
      /canonical/,
    ],
    [
      'a rule that remembers',
      () => {
        let used = false;
        return counter(200, (s) => {
          if (s.n === DEEP && !used) s.n++;
          used ||= s.n >= DEEP;
        });
      },
      /pure/,
    ],
  ])('%s', (_, make, expected) => {
    const { message, witnesses } = faultIn(make());
    expect(message).toMatch(expected);
    expect(witnesses[0].moves.length).toBeGreaterThanOrEqual(DEEP - 1);
  });

  test('a changed item', () => {
    const cast = each([{ uses: 0 }], { apply: (s: { n: number }, wand) => ++s.n === DEEP && wand.uses++ });
    expect(faultIn({ ...counter(200), actions: { cast } }).message).toMatch(/cast changes an item/);
  });

  test('impurity far from the start replaces what was said of the hints', () => {
    const spec = { ...counter(12_000, (s) => s.n === 11_000 && Math.random()), bound: () => 1e6 };
    expect(faultIn(spec).message).toMatch(/Math.random/);
  });

  test('a failing opening, and a loop that gains', () => {
    expect(faultIn({ ...counter(3), beforeAction: (s) => s.n-- }).message).toMatch(/n is -1/);
    const farm = specOfTable({ objective: 'maxScore', places: [{ moves: [{ to: 0, gain: 1 }, { to: 'won' }] }] });
    expect(faultIn(farm).message).toMatch(/gains without limit/);
  });
});

test('an action that is never legal is reported, and is no failure', () => {
  const base = counter(3);
  const actions = {
    ...base.actions,
    fly: { when: (s) => s.n > 5, apply() {} },
    dig: { apply: (_, turn) => turn.reject() },
  };
  const report = check({ ...base, actions });
  expect(report).toMatchObject({ status: 'passed', neverLegal: ['fly', 'dig'] });
  expect(formatCheck(report)).toContain('Never legal: fly, dig.');
  expect(check({ ...base, actions }, { maxStates: 2 }).neverLegal).toEqual([]);
});

describe('limits', () => {
  const endless = { ...counter(2 ** 31), bound: () => 0 };

  test.each([
    ['states', { maxStates: 500 }],
    ['states', { maxStates: 0 }],
    ['memory', { maxMemory: 100_000 }],
    ['memory', { maxMemory: 0 }],
    ['time', { timeLimit: 20 }],
    ['aborted', { signal: { aborted: true } }],
  ])('a check that meets the limit on %s is partial', (stoppedBy, limits) => {
    const report = check(endless, limits);
    expect(report).toMatchObject({ status: 'partial', coverage: { stoppedBy, allFound: false, hints: [] } });
    expect(formatCheck(report)).toMatch(/not a pass.*Could not test bound/s);
  });

  test('it says what was covered, and still finds faults there', () => {
    expect(check(endless, { maxStates: 500 }).coverage).toMatchObject({ states: 500, ranges: 499, purity: 499 });
    const impure = counter(2 ** 31, (s) => s.n === 11_000 && Math.random());
    expect(check(impure, { maxStates: 12_000 }).status).toBe('failed');
  });

  test('no memory limit turns a false hint into a pass, or is overrun', () => {
    const spec = { ...towers(), state: { towers: array(2, int(0, 3, { prefer: 'more' })) } };
    const statuses = new Set<string>();
    for (let maxMemory = 0; maxMemory < 120_000; maxMemory += 500) {
      const { status, stats } = check(spec, { maxMemory });
      statuses.add(status);
      expect(stats.bytes).toBeLessThanOrEqual(maxMemory);
    }
    expect([...statuses]).toEqual(['partial', 'failed']);
  });
});

test('from narrows the check to what can follow', () => {
  const spec = { ...counter(9), bound: (s) => (s.n === 1 ? 99 : 0) };
  expect([check(spec).status, check(spec, { from: { n: 2 } }).status]).toEqual(['failed', 'passed']);
  expect(check(spec, { from: { n: 9 } })).toMatchObject({ status: 'passed', coverage: { states: 0 } });
});

test('a mistake in the call is thrown, not reported', () => {
  expect(() => check(counter(3), { from: { n: 99 } })).toThrow(/given state/);
  expect(() => check(counter(3), { maxstates: 3 } as never)).toThrow(/Unknown option/);
  expect(() => check(counter(3), { hints: false } as never)).toThrow(/Unknown option "hints"/);
});

test('a report survives JSON, hopeless states included', () => {
  const places = [
    { moves: [{ to: 1 }, { to: 'won' }], rank: 0 },
    { moves: [], rank: 1 },
  ] as const;
  const report = check(specOfTable({ places }));
  expect(report.problems[0].witnesses[0].value).toBe(null);
  expect(JSON.parse(JSON.stringify(report))).toStrictEqual(report);
});
