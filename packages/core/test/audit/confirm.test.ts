import { confirmHints, defineSpec, each, int, solve } from 'turnwise';
import { specOfTable } from 'turnwise/testing';
import { expect, test } from 'vitest';
import { counter, towers } from '../../../workbench/test/check/games';

const PATIENT = { timeLimit: 60_000 };
const trusting = (spec, options = {}) => solve(spec, { ...options, audit: false });
const confirm = (spec, options = {}) => confirmHints(spec, trusting(spec, options), { ...PATIENT, ...options });

/** The way through place 1 costs 2, and the direct win 5. */
const fork = ({ bound = 0, ranks = [0, 1], direct = true, mirrored = true }) =>
  specOfTable({
    mirrored,
    places: [
      { moves: [{ to: 1 }, { to: direct ? 'won' : 'lost', cost: 5 }], rank: ranks[0] },
      { moves: [{ to: 'won' }], bound, rank: ranks[1] },
    ],
  });

test('a result with no hints needs no confirming', () => {
  expect(confirm(counter(3)).status).toBe('no-hints');
});

test('true hints are confirmed, for an unsolvable game too', () => {
  expect(confirm(fork({}))).toMatchObject({ status: 'confirmed', hints: ['prefer', 'bound', 'canonical'] });
  expect(confirm(specOfTable({ places: [{ moves: [], bound: Infinity }] })).status).toBe('confirmed');
});

test('the false hint is named among true ones', () => {
  expect(confirm(fork({ bound: 9 }))).toEqual({
    status: 'contradicted',
    hints: ['bound'],
    message: expect.stringContaining('The hint bound is false. With hints the answer is 5, and without them it is 2.'),
  });
  expect(confirm(fork({ ranks: [1, 0] })).hints).toEqual(['prefer']);
  expect(confirm({ ...towers([1, 2]), bound: () => 0 }).hints).toEqual(['canonical']);
  expect(confirm(fork({ bound: 9, ranks: [1, 0], mirrored: false })).hints).toEqual(['prefer', 'bound']);
});

test('hints that fail only together, in a game too big to check, are named as suspects', () => {
  const spec = fork({ ranks: [1, 0] });
  const { stored } = solve(spec, { hints: false }).stats;
  const wide = { ...spec, actions: { ...spec.actions, stray: { cost: 9, apply: (s) => s.far++ } } };
  const endless = { ...wide, state: { ...spec.state, far: int() }, start: { ...spec.start, far: 0 } };
  expect(confirmHints(endless, trusting(endless), { ...PATIENT, maxStates: 10 * stored })).toMatchObject({
    status: 'contradicted',
    message: expect.stringMatching(/^The hint prefer or canonical is false/),
  });
});

test('a false claim that there is no win is contradicted', () => {
  expect(confirm(fork({ bound: Infinity, direct: false }))).toMatchObject({ status: 'contradicted', hints: ['bound'] });
});

test('it solves from the same state', () => {
  expect(confirm(towers(), { from: { towers: [1, 0] } }).status).toBe('confirmed');
});

/** Endless free wandering keeps a search without hints from ever finishing. */
const swamp = (bound) =>
  defineSpec({
    state: { n: int() },
    start: { n: 0 },
    actions: {
      step: { when: (s) => s.n === 0, cost: 0, apply: (s) => s.n++ },
      exit: { when: (s) => s.n <= 1, cost: (s) => 5 - 3 * s.n, apply: (s) => (s.n = -1) },
      wander: each([1], { when: (s) => s.n >= 1, cost: 0, apply: (s) => s.n++ }),
    },
    won: (s) => s.n < 0,
    bound,
  });

test('an answer rests on its hints when the budget runs out', () => {
  const spec = swamp((s) => (s.n > 1 ? Infinity : 0));
  expect(confirmHints(spec, trusting(spec), { timeLimit: 10 })).toMatchObject({
    status: 'unconfirmed',
    hints: ['bound'],
  });
});

test('a stopped search contradicts an answer that its plan beats, or that its bound rules out', () => {
  const spec = swamp((s) => (s.n > 0 ? Infinity : 0));
  const limits = { ...PATIENT, maxStates: 50 };
  expect(confirmHints(spec, trusting(spec), limits)).toMatchObject({
    status: 'contradicted',
    message: expect.stringMatching(/is 5.*between 0 and 2/),
  });
  const leap = { ...counter(1000), canonical: (s) => (s.n = 999) };
  expect(confirmHints(leap, trusting(leap), limits)).toMatchObject({
    status: 'contradicted',
    message: expect.stringMatching(/is 1.*at least/),
  });
});

test('a rule that fails only where the hints never go is no contradiction', () => {
  const spec = { ...swamp((s) => (s.n > 1 ? Infinity : 0)), state: { n: int(0, 9) } };
  expect(confirm(spec)).toMatchObject({ status: 'unconfirmed', message: expect.stringMatching(/n is 10/) });
});

test('a stopped result has nothing to confirm', () => {
  expect(confirmHints(towers(), solve(towers(), { maxStates: 1 })).status).toBe('unconfirmed');
});
