import { array, beam, bfs, defineSpec, each, explore, int, simulate, solve } from 'turnwise';
import { expect, test } from 'vitest';
import { withTurnTakingPool } from '../support/turn-taking-pool';

const PLACES = 5000;
const scramble = (n) => Math.imul(n ^ (n >>> 7), 0x2c1b3c6d) >>> 9;

/** A random graph with wide layers. `onHop` sees every move, and `seed` picks the features. */
function hops(seed, onHop = (_s, _turn) => {}) {
  const mix = (s, salt) => scramble(scramble(s.at + seed * PLACES) + salt);
  return defineSpec({
    state: { at: int(0, PLACES - 1), echo: array(seed % 3, int(0, 2 ** 30)) },
    start: { at: 0, echo: Array(seed % 3).fill(0) },
    actions: {
      hop: each((s) => mix(s, 9) % (seed % 5 === 0 ? 40 : 6), {
        apply(s, way, turn) {
          s.at = mix(s, way) % PLACES;
          s.echo.fill(s.at * 1000);
          // Some losses lie outside the ranges, and have no key.
          if (s.at % 97 === 1) s.at = -s.at;
          onHop(s, turn);
        },
      }),
      step: {
        apply(s) {
          s.at = (s.at + 1) % PLACES;
          s.echo.fill(s.at * 1000);
        },
      },
    },
    won: (s) => seed % 4 > 0 && s.at === 4321,
    lost: (s) => s.at < 0,
  });
}

const priced = (spec) => ({
  ...spec,
  actions: { ...spec.actions, step: { ...spec.actions.step, cost: (s) => 1 + (s.at % 3) / 4 } },
  bound: (s) => (s.at % 2) / 2,
});

function outcome(work) {
  try {
    const { stats, ...result } = JSON.parse(JSON.stringify(work()));
    return { ...result, ...stats, ms: 0, bytes: 0 };
  } catch (error) {
    return { error: error.name, message: error.message };
  }
}

/** Returns the outcome, and the share of the moves that the leader was spared. */
function expectSameAsAlone(make, seed, work) {
  const alone = { moves: 0 };
  const led = { moves: 0 };
  const expected = outcome(() => work(make(alone)));
  const spec = make(led);
  const { result, distrusted } = withTurnTakingPool(make({ moves: 0 }), seed, (pooled) =>
    outcome(() => work(spec, pooled)),
  );
  expect(result, `seed ${seed}`).toEqual(expected);
  expect(distrusted).toEqual([]);
  return { ...result, spared: 1 - led.moves / alone.moves };
}

const counting = (seed) => (counter) => hops(seed, () => void counter.moves++);
const seeds = Array.from({ length: 10 }, (_, seed) => seed);

test.each([
  ['bfs', (spec, pooled) => solve(spec, { ...pooled, engine: bfs, audit: false })],
  ['bfs, audited and stopped', (spec, pooled) => solve(spec, { ...pooled, engine: bfs, maxStates: 4000 })],
  ['explore', explore],
])('%s gives the same result and counts with a pool, which does part of the work', (_, work) => {
  const spared = seeds.map((seed) => expectSameAsAlone(counting(seed), seed, work).spared);
  expect(Math.max(...spared)).toBeGreaterThan(0.25);
});

test.each([
  ['costs and a bound', priced],
  [
    'scores',
    (spec) => ({
      ...spec,
      objective: 'maxScore',
      won: undefined,
      ended: (s) => s.at % 50 === 7,
      score: (s) => s.at % 7,
      bound: () => 7,
    }),
  ],
])('beam gives the same result and counts with a pool, under %s', (_, vary) => {
  const work = (spec, pooled) => solve(spec, { ...pooled, engine: beam, audit: false });
  const runs = [1, 2, 3].map((seed) => expectSameAsAlone((counter) => vary(counting(seed)(counter)), seed, work));
  expect(runs.map((run) => run.status)).toContain('solved');
  expect(Math.max(...runs.map((run) => run.spared))).toBeGreaterThan(0.25);
});

test.each([
  ['throws', (s) => s.at.no.such, 'RuleError'],
  ['leaves its range', (s) => (s.at = PLACES), 'RuleError'],
  ['calls Math.random', () => Math.random(), 'AuditError'],
])('a rule that %s late in a search gives the same error', (_, slip, name) => {
  for (const seed of [4, 8, 12, 16]) {
    const make = () => hops(seed, (s) => void (s.at % 2000 === 1999 && slip(s)));
    expect(expectSameAsAlone(make, seed, solve).error).toBe(name);
  }
});

test('a read of a field that is not there, which only the sample finds, gives the same error', () => {
  for (const seed of [4, 8, 12, 16]) {
    const make = () => hops(seed, (s) => void (s.at % 50 === 49 && s.ta));
    expect(expectSameAsAlone(make, seed, solve).error).toBe('AuditError');
  }
});

test('a worker with another game is found out before anything of its is used', () => {
  const spec = hops(0);
  const { result, distrusted } = withTurnTakingPool(hops(12), 1, (pooled) => outcome(() => explore(spec, pooled)));
  expect(new Set(distrusted)).toEqual(new Set([false]));
  expect(result).toEqual(outcome(() => explore(spec)));
});

const gamble = (counter, onStake = (_s) => {}) =>
  defineSpec({
    objective: 'maxScore',
    chance: true,
    state: { purse: int(0, 99), round: int(0, 8) },
    start: { purse: 5, round: 0 },
    actions: {
      stake: each([1, 2, 3], {
        apply(s, coins, turn) {
          counter.moves++;
          s.purse = Math.max(0, s.purse + (turn.chance(0.45) ? coins : -coins));
          turn.gain(s.purse / 7);
          s.round++;
          onStake(s);
        },
      }),
    },
    ended: (s) => s.round === 8,
  });

test.each([
  ['random play', 'random'],
  ['a strategy', (s) => ({ action: 'stake', index: s.purse % 3 })],
])('simulate gives the same figures with a pool, for %s', (_, player) => {
  const work = (seed) => (spec, pooled) => simulate(spec, player, { ...pooled, runs: 1000 + seed, seed });
  const runs = [1, 2, 3].map((seed) => expectSameAsAlone(gamble, seed, work(seed)));
  expect(runs.map((run) => run.runs)).toEqual([1001, 1002, 1003]);
  expect(Math.max(...runs.map((run) => run.spared))).toBeGreaterThan(0.5);
});

test('simulate meets the same error with a pool', () => {
  const make = (counter) => gamble(counter, (s) => void (s.purse > 19 && s.no.such));
  for (const seed of [1, 2, 3]) {
    expect(
      expectSameAsAlone(make, seed, (spec, pooled) => simulate(spec, 'random', { ...pooled, seed })).message,
    ).toMatch(/In state/);
  }
});
