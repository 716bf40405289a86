import { applyPatches } from 'immer';
import { array, bfs, defineSpec, dijkstra, dp, each, explore, int, list, play, record, solve } from 'turnwise';
import { describe, expect, test } from 'vitest';

describe.each([bfs, dijkstra, dp])('with $name', (engine) => {
  const poisoned = defineSpec({
    state: { hp: int(1, 9), ogre: int(1, 9) },
    start: { hp: 5, ogre: 6 },
    beforeAction: (s) => s.ogre--,
    actions: { hit: { apply: (s) => s.ogre-- } },
    afterAction: [(s) => (s.hp -= 2), () => {}],
    won: (s) => s.ogre <= 0,
    lost: (s) => s.hp <= 0,
  });

  test('play ends at once, in mid-turn', () => {
    const { value, plan } = solve(poisoned, { engine });
    expect(value).toBe(3);
    expect(plan.map((step) => step.state)).toEqual([
      { hp: 3, ogre: 3 },
      { hp: 1, ogre: 1 },
      { hp: 1, ogre: 0 },
    ]);
  });

  test('from is a state in which a choice is due, and may be finished', () => {
    expect(solve(poisoned, { engine, from: { hp: 3, ogre: 3 } }).value).toBe(2);
    expect(solve(poisoned, { engine, from: { hp: -4, ogre: -3 } })).toMatchObject({ value: 0, plan: [] });
    expect(solve(poisoned, { engine, from: { hp: 0, ogre: 3 } })).toMatchObject({
      status: 'unsolvable',
      reason: 'no-win',
    });
  });

  test('a rejected move is illegal, even if the rule carries on and throws', () => {
    const spec = defineSpec({
      state: { n: int(0, 40) },
      start: { n: 0 },
      actions: {
        leap: {
          apply(s, turn) {
            if (s.n < 35) turn.reject();
            s.n = s.n < 35 ? s.missing.part : 40;
          },
        },
        step: { apply: (s) => s.n++ },
      },
      won: (s) => s.n === 40,
    });
    expect(solve(spec, { engine }).value).toBe(36);
    expect(play(spec).moves({ n: 3 })).toMatchObject([{ action: 'step' }]);
  });

  test("rules may rearrange and assign arrays, and the user's own array is neither written nor frozen", () => {
    const fresh = [3, 1, 2];
    const spec = defineSpec({
      state: { deck: list(3, int(1, 3)), drawn: int(0, 20) },
      start: { deck: [], drawn: 0 },
      actions: {
        refill: { when: (s) => s.deck.length === 0, apply: (s) => (s.deck = fresh) },
        draw: { when: (s) => s.deck.length > 0, apply: (s) => (s.drawn += s.deck.sort().shift()) },
      },
      won: (s) => s.drawn >= 9,
      canonical: (s) => s.deck.sort(),
    });
    expect(solve(spec, { engine }).plan).toHaveLength(7);
    expect(fresh).toEqual([3, 1, 2]);
    expect(Object.isFrozen(fresh) || Object.isFrozen(spec.start)).toBe(false);
  });

  test('an item may be a part of the state, and changes are patches from the state before', () => {
    const spec = defineSpec({
      state: { foes: array(2, record({ hp: int(0, 2) })), log: list(3, int(0, 2)) },
      start: { foes: [{ hp: 1 }, { hp: 2 }], log: [] },
      actions: { hit: each((s) => s.foes, { when: (_, foe) => foe.hp > 0, apply: (s, foe) => s.log.push(foe.hp--) }) },
      afterAction: (s) => s.foes.reverse(),
      won: (s) => s.foes.every((foe) => foe.hp === 0),
    });
    const { plan } = solve(spec, { engine });
    expect(plan).toHaveLength(3);
    let state = structuredClone(spec.start);
    for (const step of plan) {
      state = applyPatches(state, step.changes);
      expect(step.state).toEqual(state);
      expect(Object.isFrozen(step.state.foes[0])).toBe(true);
    }
  });

  test('any name is a fine name, a field may span all 32 bits, and -0 is 0', () => {
    const name = '"]; throw 1; //\u2028';
    const spec = defineSpec({
      state: { [name]: int(), toString: int(-1, 1) },
      start: { [name]: -(2 ** 31), toString: 0 },
      actions: {
        [name]: {
          apply(s) {
            s[name] += 2 ** 30;
            s.toString *= -1;
          },
        },
      },
      won: (s) => s[name] >= 2 ** 31,
    });
    const { plan } = solve(spec, { engine });
    expect(plan.map((step) => step.state.toString)).toEqual([0, 0, 0, 0]);
  });
});

test('the plan is built once, on first use, and appears in JSON', () => {
  let labels = 0;
  const label = () => `up ${labels++}`;
  const result = solve({
    state: { n: int(0, 2) },
    start: { n: 0 },
    actions: { up: { label, apply: (s) => s.n++ } },
    won: (s) => s.n === 2,
  });
  const before = labels;
  expect(result.plan).toBe(result.plan);
  expect([before, labels]).toEqual([0, 2]);
  expect(JSON.parse(JSON.stringify(result))).toMatchObject({
    status: 'solved',
    assumes: [],
    plan: [{ action: 'up', cost: 1, changes: [{ path: ['n'], before: 0, value: 1 }] }, { ending: 'won' }],
  });
});

const dice = defineSpec({
  chance: true,
  objective: 'maxScore',
  state: { sum: int(0, 0) },
  start: { sum: 0 },
  actions: {
    roll: {
      apply(s, turn) {
        s.sum = turn.roll(1, 6) + turn.roll(1, 6);
        if (turn.chance(0) || !turn.chance(1) || turn.pick([false, true], [3, 0])) throw new Error('impossible');
      },
    },
  },
  ended: (s) => s.sum > 0,
  score: (s) => s.sum,
});

test('equal outcomes merge, and those of probability 0 never run', () => {
  const outcomes = play(dice).outcomes({ sum: 0 }, { action: 'roll' });
  expect(outcomes.map((outcome) => Math.round(outcome.probability * 36))).toEqual([1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
  expect(solve(dice).value).toBeCloseTo(7, 12);
});

test('a move that rejects itself is not legal, however it is named', () => {
  const game = play({
    state: { n: int(0, 9) },
    start: { n: 0 },
    actions: {
      add: each([1, 2], {
        apply(s, amount, turn) {
          if (amount === 1) turn.reject();
          s.n += amount;
        },
      }),
    },
    won: () => false,
  });
  for (const name of [{ index: 0 }, { item: 1 }])
    expect(() => game.outcomes({ n: 0 }, { action: 'add', ...name })).toThrow('is not a legal move');
  for (const name of [{ index: 1 }, { item: 2 }, {}])
    expect(game.outcomes({ n: 0 }, { action: 'add', ...name })[0].state).toEqual({ n: 2 });
});

test('explore counts finished states once each, also outside their ranges', () => {
  expect(explore(dice)).toMatchObject({ status: 'complete', states: 12, byDepth: [1, 11] });
  expect(explore(dice, { maxDepth: 0 }).byDepth).toEqual([1]);
});

test('changes come in the order of the fields', () => {
  const start = { foes: [{ hp: 2 }, { hp: 2 }], bag: [1, 2, 3], n: 0 };
  const game = play({
    state: { foes: array(2, record({ hp: int() })), bag: list(3, int()), n: int() },
    start,
    actions: { all: { apply: (s) => void Object.assign(s, { foes: [{ hp: 1 }, { hp: 0 }], bag: [9], n: 1 }) } },
    won: () => false,
  });
  const [{ changes, state }] = game.outcomes(start, { action: 'all' });
  expect(changes.map(({ path }) => path.join('.'))).toEqual(['foes.0.hp', 'foes.1.hp', 'bag.0', 'bag.2', 'bag.1', 'n']);
  expect(applyPatches(start, changes)).toEqual(state);
});
