import { bool, defineSpec, dp, each, evaluate, int, solve } from 'turnwise';
import { expect, test, vi } from 'vitest';
import { Random } from '../../../testing/src/random';
import { Memo } from '../../src/search/graph/memo/memo';
import { OpenNodes } from '../../src/search/graph/memo/open-nodes';
import { policyUntil } from '../../src/search/graph/policy';
import { SearchStopped } from '../../src/search/stopped';
import { withThresholds } from '../support/thresholds';

const PLAIN = { engine: dp, audit: false, ...withThresholds({ largeGraph: Infinity }) };
/** With so little address space, the walk's arrays are replaced under it. */
const MEMO = { engine: dp, audit: false, ...withThresholds({ largeGraph: 20, memoSpace: 2 ** 14, wholeGame: -1 }) };

/** A race over a board. A share of its squares lead back. */
function race(seed, objective, { opponent, setbacks }, size = 40) {
  const random = new Random(seed);
  const squares = Array.from({ length: size * size }, () => ({
    back: random.chance(setbacks),
    amount: random.between(1, 9),
    trap: random.chance(0.1),
  }));
  const at = (s) => squares[s.x * size + s.y];
  return defineSpec({
    objective,
    chance: true,
    state: { x: int(0, size - 1), y: int(0, size - 1), theirs: bool() },
    start: { x: 0, y: 0, theirs: false },
    isOpponentTurn: opponent ? (s) => s.theirs : undefined,
    actions: {
      go: each(
        [
          [2, 0],
          [0, 2],
          [1, 1],
        ],
        {
          cost: (s, [dx]) => at(s).amount + dx,
          apply(s, [dx, dy], turn) {
            if (objective === 'maxScore') turn.gain(-at(s).amount - dy);
            if (at(s).back && !s.theirs && dx === 1) {
              s.x = Math.max(0, s.x - 3);
              return;
            }
            s.x += dx + turn.roll(0, 1);
            s.y += dy;
            s.theirs = opponent && !s.theirs;
          },
        },
      ),
    },
    won: (s) => s.x >= size || s.y >= size,
    lost: (s) => objective === 'winChance' && s.x + s.y > size && at(s).trap,
  });
}

test.each(['minCost', 'maxScore', 'winChance'])(
  'under %s a memo has the value of the plain walk, and its policy earns it',
  (objective) => {
    const layOut = vi.spyOn(Memo.prototype, 'layOut');
    const grow = vi.spyOn(OpenNodes.prototype, 'grow');
    const kinds = [
      { opponent: false, setbacks: 0 },
      { opponent: true, setbacks: 0.02 },
      { opponent: true, setbacks: 0.3 },
      { opponent: false, setbacks: 0.3 },
    ];
    for (const [seed, kind] of kinds.entries()) {
      const spec = race(seed, objective, kind);
      const { value } = solve(spec, PLAIN);
      const solved = solve(spec, MEMO);
      expect(solved.value).toBeCloseTo(value, 9);
      expect(evaluate(spec, solved.policy).value).toBeCloseTo(value, 9);

      const stopped = solve(spec, { ...MEMO, maxStates: solved.stats.stored >> 1 });
      expect(stopped.stats.stored).toBeLessThanOrEqual(solved.stats.stored >> 1);
      expect((stopped.bestValue - value) * (stopped.provenBound - value) > 1e-9).toBe(false);
    }
    expect(layOut).toHaveBeenCalled();
    expect(grow).toHaveReturnedWith(true);
  },
);

/** Walks east or north, or stumbles north, to the far edge of a square. */
const stroll = (more) =>
  defineSpec({
    chance: true,
    state: { x: int(0, 29), y: int(0, 29) },
    start: { x: 0, y: 0 },
    actions: {
      east: { apply: (s, turn) => (turn.chance(0.5) ? s.x++ : s.y++) },
      north: { cost: 2, apply: (s) => s.y++ },
    },
    won: (s) => s.x === 30 || s.y === 30,
    ...more,
  });
const isSpot = (s) => s.x === 3 && s.y === 20;

test.each([
  ['a field that does not fit', { afterAction: (s) => (s.x += s.x === 3 && s.y === 21 ? 0.5 : 0) }, /3\.5/],
  [
    'an opponent with no move',
    { isOpponentTurn: isSpot, actions: { east: { ...stroll().actions.east, when: (s) => !isSpot(s) } } },
    /opponent has no legal move/,
  ],
  ['a false bound', { bound: (s) => (isSpot(s) ? 25 : 0) }, /bound is false/],
])('in a memo, %s is reported with a state and the moves that lead there', (_, fault, message) => {
  const count = vi.spyOn(Memo.prototype, 'count');
  let error: unknown;
  try {
    solve(stroll(fault), { ...MEMO, audit: true });
  } catch (thrown) {
    error = thrown;
  }
  expect(count).toHaveBeenCalled();
  expect(error.message).toMatch(message);
  expect(error.site.state.x + error.site.state.y).toBe(23);
  expect(error.site.moves).toHaveLength(23);
});

test('a memo that meets the limit on memory still has a bracket and a policy', () => {
  const spec = race(1, 'winChance', { opponent: false, setbacks: 0.02 }, 150);
  const { value, stats } = solve(spec, MEMO);
  const stopped = solve(spec, { ...MEMO, maxMemory: 0.7 * stats.bytes });
  expect(stopped.reason).toBe('memory');
  expect(stopped.bestValue).toBeLessThanOrEqual(value + 1e-9);
  expect(stopped.provenBound).toBeGreaterThanOrEqual(value - 1e-9);
  expect(stopped.policy(spec.start).value).toBeCloseTo(stopped.bestValue, 9);
});

/** A tree of coin tosses below the place `first`, whose leaves win with this chance. It makes a game outgrow the graph. */
const wander = (first, places, chance) => (s, turn) => {
  const next = 2 * (s.at - first) + turn.roll(1, 2);
  if (next < places) s.at = first + next;
  else s.at = turn.chance(chance) ? -1 : -2;
};
const amongPlaces = (more) =>
  defineSpec({
    objective: 'winChance',
    chance: true,
    state: { at: int(0, 20_000) },
    start: { at: 0 },
    won: (s) => s.at === -1,
    lost: (s) => s.at === -2,
    ...more,
  });

test('the memo keeps a choice on which the graph has relied', () => {
  const actions = {
    pass: { when: (s) => s.at < 2, apply: (s) => (s.at = 1 - s.at) },
    toss: { when: (s) => s.at < 2, apply: (s, turn) => (s.at = turn.chance(0.5) ? -1 : -2) },
    leave: { when: (s) => s.at === 0, apply: (s) => (s.at = 2) },
    wander: { when: (s) => s.at >= 2, apply: wander(2, 200, 0.4) },
  };
  const spec = amongPlaces({ actions, bound: (s) => (s.at === 1 ? 0.5 : 1) });
  expect(evaluate(spec, solve(spec, MEMO).policy).value).toBeCloseTo(0.5, 12);
});

test("an opponent's policy earns a value that the memo has only from a hint", () => {
  const spec = amongPlaces({
    start: { at: 3 },
    isOpponentTurn: (s) => s.at === 0,
    bound: (s) => (s.at === 0 ? 0 : 1),
    actions: {
      gift: { when: (s) => s.at === 0, apply: (s) => (s.at = 1) },
      trap: { when: (s) => s.at === 0, apply: (s) => (s.at = 2) },
      end: { when: (s) => s.at === 1 || s.at === 2, apply: (s) => (s.at = -s.at) },
      wander: {
        when: (s) => s.at >= 3,
        apply: [wander(3, 200, 0.5), (s, turn) => (s.at = turn.chance(0.1) ? 0 : s.at)],
      },
    },
  });
  expect(solve(spec, MEMO).policy({ at: 0 })).toMatchObject({ action: 'trap', value: 0 });
});

test('the bracket does not get worse where the memo takes over', () => {
  const spec = amongPlaces({ actions: { wander: { apply: wander(0, 200, 0.9) } } });
  const sure = [20, 21, 22, 23, 24].map((maxStates) => solve(spec, { ...MEMO, maxStates }).bestValue);
  // As if a limit came at the memo's first step.
  vi.spyOn(Memo.prototype, 'checkLimit').mockImplementation(() => {
    throw new SearchStopped('memory');
  });
  expect(solve(spec, MEMO).bestValue).toBeGreaterThanOrEqual(sure[0]);
  expect(sure[0]).toBeGreaterThan(0);
  expect(sure).toEqual(sure.toSorted((a, b) => a - b));
});

test('outcomes that a bound rules out do not have the pages laid out again and again', () => {
  const layOut = vi.spyOn(Memo.prototype, 'layOut');
  const spec = defineSpec({
    chance: true,
    state: { hp: int(1, 150), foe: int(1, 150), charm: int(0, 31) },
    start: { hp: 150, foe: 150, charm: 0 },
    actions: {
      fight: { apply: (s, turn) => (turn.chance(0.5) ? s.foe-- : s.hp--) },
      buy: each(31, { cost: 1e6, when: (s) => s.charm === 0, apply: (s, charm) => (s.charm = charm + 1) }),
    },
    bound: () => 0,
    won: (s) => s.hp === 0 || s.foe === 0,
  });
  expect(solve(spec, { engine: dp, audit: false, ...withThresholds({ largeGraph: 2000 }) }).status).toBe('solved');
  expect(layOut.mock.calls.length).toBeLessThan(8);
});

test('a policy whose searches are aborted gives their memory back', () => {
  const spec = amongPlaces({
    start: { at: 19_900 },
    actions: { step: { apply: (s, turn) => (s.at = s.at > 19_997 ? -1 : s.at + turn.roll(1, 2)) } },
  });
  const { policy } = solve(spec, MEMO);
  const used = [0, 1, 2].map(() => {
    let looks = 0;
    const signal = {
      get aborted() {
        return ++looks > 3;
      },
    };
    expect(policyUntil(policy, signal)({ at: 0 })).toBeUndefined();
    return policy.search.budget.ledger.used;
  });
  expect(used[2] - used[1]).toBeLessThan(10_000);
});
