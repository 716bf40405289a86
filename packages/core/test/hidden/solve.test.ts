import { AuditError, array, defineSpec, dp, each, int, record, relaxed, solve } from '@turnwise/core';
import { expect, test } from 'vitest';
import { bluff, cups } from './games';

test('one player remembers what it has tried, and the face-up game is asked for by name', () => {
  const { status, value, policy } = solve(cups());
  expect([status, value]).toEqual(['solved', 0.75]);
  const view = { coin: -1, tries: 3, found: 0 };
  const next = policy({ ...view, tries: 2 }, [{ view, move: { action: 'lift', index: 0, item: 0, label: '' } }]);
  expect(next.item).not.toBe(0);
  expect(next.value).toBeCloseTo(2 / 3, 12);
  expect(() => policy({ ...view, coin: 2 })).toThrow('takes a view, not the state');
  expect(policy({ ...view, found: 1 })).toBeUndefined();
  expect(solve(cups(), { faceUp: true }).value).toBe(1);
});

test('equal beliefs are solved once', () => {
  const { value, stats } = solve(cups(8, 7));
  expect(value).toBeCloseTo(7 / 8, 12);
  // There are 300,000 ways to have lifted up to six cups.
  expect(stats.stored).toBeLessThan(1000);
});

test('two sides mix by what each knows', () => {
  const { policy, value = 1 / 3, bestValue = value, provenBound = value } = solve(bluff, { tolerance: 1e-7 });
  expect(bestValue).toBeLessThanOrEqual(1 / 3 + 1e-9);
  expect(provenBound).toBeGreaterThanOrEqual(1 / 3 - 1e-9);
  const low = policy({ card: 'low', said: ['', ''] });
  expect(low.mix[0].probability).toBeCloseTo(1 / 3, 5);
  expect(low.value).toBeCloseTo(-1, 5);
  const call = policy({ card: '?', said: ['yes', ''] }, [{ view: bluff.start }]);
  expect(call.mix[0].probability).toBeCloseTo(2 / 3, 5);
  expect(call.value).toBeCloseTo(1, 5);
  expect(policy(bluff.start)).toBeUndefined();
  expect(solve(bluff, { tolerance: 0 }).value).toBeCloseTo(1 / 3, 8);
});

test('nobody sees the state between two steps', () => {
  const roll = (s, turn) => {
    s.sum += turn.roll(1, 12);
  };
  const spec = defineSpec({
    objective: 'winChance',
    chance: true,
    state: { sum: int(0, 36), said: int(0, 36) },
    start: { sum: 0, said: 0 },
    actions: {
      shake: { when: (s) => s.sum === 0, apply: [roll, roll, roll] },
      say: each([3, 19, 36], { when: (s) => s.sum > 0, apply: (s, sum) => void Object.assign(s, { said: sum }) }),
    },
    won: (s) => s.said > 0 && s.said === s.sum,
    lost: (s) => s.said > 0,
    view: (s) => void Object.assign(s, { sum: Math.sign(s.sum) }),
  });
  expect(solve(spec).value).toBeCloseTo(108 / 12 ** 3, 12);
  expect(solve({ ...spec, isOpponentTurn: () => false }).value).toBeCloseTo(108 / 12 ** 3, 12);
});

test('a defeat that cannot be ruled out has its reason', () => {
  expect(solve({ ...cups(), objective: 'minCost' }).reason).toBe('no-certain-win');
  const called = { ...bluff, objective: 'minCost', score: undefined } as const;
  expect(solve({ ...called, won: (s) => s.said[1] === 'no' }).reason).toBe('no-forced-win');
  // Face up, the opponent could always prevent this win.
  const guessed = { ...called, won: (s) => s.said[1] === (s.card === 'low' ? 'no' : 'yes') };
  expect(solve(guessed).reason).toBe('no-certain-win');
});

test('whatever would see the secret refuses by name', () => {
  expect(() => solve(cups(), { engine: dp })).toThrow('Engine dp has no meaning');
  expect(() => solve({ ...cups(), bound: () => 1 })).toThrow('The hint bound has no meaning');
  expect(solve({ ...cups(), bound: () => 1 }, { hints: false }).value).toBe(0.75);
  expect(() => solve(cups(), { from: { coin: 1, tries: 1, found: 0 } })).toThrow('Option from');
  expect(() => relaxed(cups(), (s) => s)).toThrow('relaxed has no meaning');
});

test('a game that can go on for ever is refused, with the mend', () => {
  const { actions, ...rest } = cups();
  expect(() => solve({ ...rest, actions: { ...actions, wait: { apply() {} } } })).toThrow('Count the turns');
});

test('moves that give a secret away are an error that shows both states', () => {
  const { actions, ...rest } = cups();
  const grab = { when: (s) => s.coin === 1, apply: (s) => void s.found++ };
  for (const isOpponentTurn of [undefined, () => false])
    expect(() => solve({ ...rest, isOpponentTurn, actions: { ...actions, grab } })).toThrow(/coin: 0.*coin: 1.*grab/s);
  const named = { label: (s) => `lift ${s.coin}`, apply: (s) => void s.tries-- };
  expect(() => solve({ ...rest, actions: { named } })).toThrow('The moves on offer tell the player');
});

test('a view must fit and be pure', () => {
  const withView = (view) => () => solve({ ...cups(), view });
  expect(withView((s) => void Object.assign(s, { coin: 9 }))).toThrow('After view, coin');
  expect(withView((s) => ({ ...s, coin: -1 }))).toThrow('view returns a new state');
  expect(withView((s) => void Object.assign(s, { coin: Math.floor(Math.random() * 2) }))).toThrow(AuditError);
  let calls = 0;
  expect(withView((s) => void Object.assign(s, { coin: calls++ % 3 }))).toThrow('view gave two results');
});

test('a secret that is fixed in start is refused, and a known start that play then hides is not', () => {
  const spec = cups();
  expect(() => solve({ ...spec, start: { ...spec.start, coin: 2 } })).toThrow('view hides coin, but it never changes');
  const duel = defineSpec({
    objective: 'winChance',
    chance: true,
    state: { foes: array(2, record({ hp: int(0, 1), weak: int(0, 2) })), casts: int(0, 2) },
    start: { foes: [1, 2].map((weak) => ({ hp: 1, weak })), casts: 2 },
    actions: {
      cast: each([1, 2], {
        apply(s, element) {
          const foe = s.foes[--s.casts];
          foe.hp = Number(foe.weak !== element);
        },
      }),
    },
    won: (s) => s.foes.every(({ hp }) => hp === 0),
    lost: (s) => s.casts === 0,
    view(s) {
      for (const foe of s.foes) foe.weak = 0;
    },
  });
  expect(() => solve(duel)).toThrow('view hides foes.weak');
  const afterAction = (s, turn) => void Object.assign(s.foes[0], { weak: turn.roll(1, 2) });
  expect(solve({ ...duel, afterAction }).value).toBe(0.5);
});
