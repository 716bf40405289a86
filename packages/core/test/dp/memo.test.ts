// With a low threshold, small games reach the memo, small pauses and the transition cache.
import { inspect } from 'node:util';
import { array, bool, defineSpec, dp, each, int, list, play, record, solve, versus } from 'turnwise';
import { afterEach, expect, test, vi } from 'vitest';
import { OutcomeTries } from '../../src/compile/cache/outcome-tries';
import { Search } from '../../src/search/search';
import { randomSkirmish } from '../support/random-skirmish';
import { randomSource } from '../support/random-spec';
import { forSeeds, seedCount } from '../support/seeds';
import { withThresholds } from '../support/thresholds';

afterEach(() => void vi.restoreAllMocks());

const SOON = { engine: dp, ...withThresholds({ largeGraph: 40, memoSpace: 2 ** 18 }) };
const NEVER = { engine: dp, audit: false, ...withThresholds({ largeGraph: Infinity }) };

/** A duel with dice and steps and, by its seed, misses that make cycles, an opponent or rounds. */
function duel(seed) {
  const random = randomSource(seed);
  const objective = ['winChance', 'minCost', 'maxScore'][seed % 3];
  const kind = random(3);
  const least = random(2);
  const gain = (turn, points) => objective === 'maxScore' && turn.gain(points);
  const hit = (s, turn, sides) => {
    s.foe -= turn.roll(least, sides) + Number(s.hands[0].isUp);
    gain(turn, -sides);
  };
  const moves = {
    jab: each([2, 3], { cost: (_, sides) => sides, apply: [(s, sides, turn) => hit(s, turn, sides)] }),
    stow: { when: (s) => s.bag.length === 0 && s.hp > 9, apply: (s, turn) => s.bag.push(turn.roll(1, 2)) },
    hurl: each((s) => s.bag, { apply: (s, item) => (s.foe -= 2 * item + s.bag.pop()) }),
    swap: { apply: (s, turn) => (s.hp < 6 ? turn.reject() : s.hands.reverse()) },
    copy: { when: (s) => s.foe < 5, apply: (s) => (s.hands = [s.hands[1], { isUp: false }]) },
  };
  const round = versus(2, 2, { apply: (s, mine, theirs, turn) => hit(s, turn, mine === theirs ? 2 : 3 + mine) });
  const isDown = (s) => s.hp <= 0;
  // Which digits it reads depends on the state.
  const isWon = (s) => s.foe <= 0 || (s.foe === 3 && s.hp < 4 && s.hands[1].isUp);
  const answer = kind === 2 ? 1 : least;
  return defineSpec({
    objective,
    chance: true,
    state: {
      hp: int(1, 31),
      ballast: int(0, random(2) * 2 ** 26),
      foe: int(1, 31),
      bag: list(1, int(1, 2)),
      hands: array(2, record({ isUp: bool() })),
    },
    start: {
      hp: kind === 2 ? 31 : 14,
      ballast: 0,
      foe: kind === 2 ? 31 : 20,
      bag: [],
      hands: [{ isUp: false }, { isUp: true }],
    },
    isOpponentTurn: kind === 1 ? (s) => s.foe % 5 === 1 && s.hp < 6 : undefined,
    actions: kind === 2 ? { round } : moves,
    afterAction(s, turn) {
      s.hp -= turn.roll(answer, 3);
    },
    won: objective === 'minCost' ? (s) => isWon(s) || isDown(s) : isWon,
    ...(objective !== 'minCost' && { [objective === 'winChance' ? 'lost' : 'ended']: isDown }),
  });
}

test('random duels have the values, the policies and the brackets of a plain search', () => {
  const lent = vi.spyOn(OutcomeTries.prototype, 'lendsAll');
  const searches = vi.spyOn(Search.prototype, 'liftLimits');
  forSeeds(seedCount(9), (seed) => {
    const spec = duel(seed);
    const plain = solve(spec, NEVER);
    const fast = solve(spec, { ...SOON, audit: seed % 4 === 0 });
    expect(fast.status).toBe('solved');
    expect(fast.value).toBeCloseTo(plain.value, 9);
    // Only a search whose cache proved stale starts again.
    expect(searches.mock.contexts.at(-1).setup.mayUseCache).not.toBe(false);

    const random = randomSource(seed);
    const game = play(spec);
    for (let sample = 0; sample < 4; sample++) {
      const state = { ...spec.start, hp: 1 + random(9), foe: 4 + random(12) };
      const best = fast.policy(state);
      expect(best.value).toBeCloseTo(plain.policy(state).value, 9);
      if (best.mix || spec.objective !== 'winChance') continue;
      const worthOf = ({ state: next, ending }) => (ending ? Number(ending === 'won') : plain.policy(next).value);
      const earned = game.outcomes(state, best).reduce((sum, one) => sum + one.probability * worthOf(one), 0);
      expect(earned).toBeCloseTo(plain.policy(state).value, 9);
    }

    const stopped = solve(spec, { ...SOON, audit: false, maxStates: Math.floor(0.8 * fast.stats.stored) });
    expect((stopped.bestValue - plain.value) * (stopped.provenBound - plain.value) > 1e-9).toBe(false);
  });
  expect(lent.mock.results.filter(({ value }) => value).length).toBeGreaterThan(1000);
});

test('random skirmishes, whose rules read and edit every kind of field, have the values of a plain search', () => {
  const fills = vi.spyOn(OutcomeTries.prototype, 'fill');
  const searches = vi.spyOn(Search.prototype, 'liftLimits');
  forSeeds(seedCount(6), (seed) => {
    const spec = randomSkirmish(seed);
    const { value } = solve(spec, NEVER);
    expect(solve(spec, { ...SOON, audit: false }).value).toBeCloseTo(value, 10);
    expect(searches.mock.contexts.at(-1).setup.mayUseCache).not.toBe(false);
  });
  expect(fills.mock.contexts.some((tries) => tries.hasAnswered)).toBe(true);
});

const race = (step, more = {}) =>
  defineSpec({
    objective: 'winChance',
    chance: true,
    state: { hp: int(1, 40), foe: int(1, 40), purse: record({ coins: int(0, 2) }) },
    start: { hp: 40, foe: 40, purse: { coins: 0 } },
    actions: {
      save: { when: (s) => s.purse.coins < 2, apply: (s) => s.purse.coins++ },
      strike: { apply: step },
    },
    afterAction(s, turn) {
      s.hp -= turn.roll(1, 4);
    },
    won: (s) => s.foe <= 0,
    lost: (s) => s.hp <= 0,
    ...more,
  });

test.each([
  ['its fields', (purse) => purse.coins === 2],
  ['structuredClone', (purse) => structuredClone(purse).coins === 2],
  ['inspect', (purse) => inspect(purse).includes('2')],
])('a rule that reads a record through %s is not misread', (_, isFull) => {
  const fills = vi.spyOn(OutcomeTries.prototype, 'fill');
  const spec = race((s, turn) => (s.foe -= turn.roll(1, 3) + (s.foe > 25 && isFull(s.purse) ? 3 : 0)));
  expect(solve(spec, { ...SOON, audit: false }).value).toBeCloseTo(solve(spec, NEVER).value, 12);
  expect(fills.mock.calls.length).toBeGreaterThan(128);
});

test('steps that share a variable are not run apart at a small pause', () => {
  let dealt = 0;
  const afterAction = (s, turn) => {
    s.hp -= turn.roll(1, 3) + (dealt === 3 ? 2 : 0);
  };
  const strike = (s, turn) => {
    dealt = turn.roll(1, 4);
    s.foe -= dealt;
  };
  const spec = race(strike, { afterAction, actions: { strike: { apply: strike } } });
  expect(solve(spec, SOON).value).toBeCloseTo(solve(spec, NEVER).value, 12);
});

test.each([
  ['with the cache', {}],
  ['without it', { bound: () => 1 }],
])('nor are steps that share a variable which is seldom set, %s', (_, hints) => {
  let isStunned = false;
  const afterAction = (s, turn) => {
    s.hp -= isStunned ? 0 : turn.roll(1, 4);
  };
  const strike = (s, turn) => {
    const roll = turn.roll(1, 6);
    isStunned = roll === 3 && s.foe > 60 && s.foe < 66;
    s.foe -= roll;
  };
  const size = { state: { hp: int(1, 60), foe: int(1, 90) }, start: { hp: 60, foe: 90 } };
  const spec = race(strike, { ...size, ...hints, afterAction, actions: { strike: { apply: strike } } });
  expect(solve(spec, SOON).value).toBeCloseTo(solve(spec, NEVER).value, 12);
});

test('a terminal test is not skipped after a step that has only lengthened an array', () => {
  const spec = race(undefined, {
    state: { hp: int(1, 40), foe: int(1, 40), sparks: array(1, bool()) },
    start: { hp: 40, foe: 40, sparks: [false] },
    actions: {
      strike: { apply: (s, turn) => (s.foe -= turn.roll(1, 4)) },
      kindle: { apply: [(s, turn) => turn.chance(0.25) && s.sparks.push(true), (s) => (s.sparks.length = 1)] },
    },
    won: (s) => s.foe <= 0 || (s.sparks.length > 1 && s.foe === 33),
  });
  expect(solve(spec, SOON).value).toBeCloseTo(solve(spec, NEVER).value, 12);
});

test('a fault that comes after the cache is reported as in a plain search', () => {
  const spec = race((s, turn) => (s.foe -= turn.roll(1, 3) + (s.foe === 38 && s.hp === 30 ? 0.5 : 0)));
  for (const options of [SOON, NEVER]) {
    const site = { state: expect.objectContaining({ foe: 38, hp: 30 }), moves: expect.arrayContaining(['strike']) };
    expect(() => solve(spec, options)).toThrow(expect.objectContaining({ site }));
  }
});
