// What the caller does with its own objects, before or after a solve, never changes an answer.
import { isDeepStrictEqual } from 'node:util';
import { analyse, defineSpec, dp, each, int, play, record, sharedAudit, simulate, solve } from 'turnwise';
import { expect, test, vi } from 'vitest';

const walk = () => ({
  state: { at: record({ x: int(0, 9) }) },
  start: { at: { x: 0 } },
  actions: { step: { cost: 2, apply: (s) => void s.at.x++ }, leap: { cost: 3, apply: (s) => (s.at.x += 2) } },
  won: (s) => s.at.x >= 6,
});
const labelsOf = ({ plan }) => plan.map(({ label }) => label).join();
const reactive = (value) =>
  new Proxy(value, {
    get: (target, name) => (typeof target[name] === 'object' ? reactive(target[name]) : target[name]),
  });

test.each([undefined, dp])('a plan starts where play stood when it was solved: %#', (engine) => {
  const spec = walk();
  const options = { engine, from: { at: { x: 2 } } };
  const [fromStart, fromGiven] = [solve(spec, { engine }), solve(spec, options)];
  spec.start.at.x = options.from.at.x = 1;
  expect([labelsOf(fromStart), labelsOf(fromGiven)]).toEqual(['leap,leap,leap', 'leap,leap']);
});

test('a spec that is edited after defineSpec is validated again', () => {
  const edited = (edit) => () => {
    const spec = defineSpec(walk());
    edit(spec);
    solve(spec);
  };
  expect(edited((spec) => (spec.start.at.x = -7))).toThrow(/In start, at.x is -7/);
  expect(edited((spec) => (spec.actions.step.cost = -1))).toThrow(/cost of step is -1/);
});

test('a proxy serves wherever a state does', () => {
  const state = reactive({ at: { x: 2 } });
  expect(labelsOf(solve(walk(), { from: state }))).toBe('leap,leap');
  expect(labelsOf(solve({ ...walk(), start: state }))).toBe('leap,leap');
  expect(solve(walk(), { from: reactive({ at: { x: 99 } }) }).plan).toEqual([]);
  expect(solve({ ...walk(), chance: true }).policy(state).value).toBe(6);
  expect(analyse(walk()).at(state).value).toBe(6);
  expect(play(walk()).outcomes(state, { action: 'leap' })[0].state).toEqual({ at: { x: 4 } });
  expect(state.at.x).toBe(2);
});

test('many sound solves of the same rules do not switch off the cheap tests', () => {
  const game = (fault?: string) => ({
    state: { x: int(0, 12) },
    start: { x: 0 },
    actions: {
      step: each([{ worn: 0 }], {
        apply(s, boot) {
          if (fault === 'item') boot.worn++;
          s.x += fault === 'random' ? Math.ceil(Math.random()) : fault === 'typo' && s.y ? 2 : 1;
        },
      }),
      jump: { when: (s) => fault === 'write' && ++s.x > 0, apply() {} },
    },
    won: (s) => s.x >= 10,
  });
  for (let run = 0; run < 200; run++) solve(game());
  const messages = { item: /an item/, random: /random/, typo: /reads y/, write: /when/ };
  for (const [fault, message] of Object.entries(messages)) expect(() => solve(game(fault))).toThrow(message);
});

test('a false bound is caught whatever was solved before, and a shared audit runs out only for those that share it', () => {
  const climb = (top, rope) => ({
    state: { height: int(0, top), tied: int(0, 1), grip: int(0, 20) },
    start: { height: 0, tied: 0, grip: 0 },
    actions: {
      climb: { apply: (s) => void Object.assign(s, { height: s.height + 1, grip: Math.min(20, s.grip + 1) }) },
      tie: { when: (s) => s.tied === 0, apply: (s) => (s.tied = 1) },
      haul: { when: (s) => s.tied === 1, apply: (s) => void Object.assign(s, { height: s.height + rope, tied: 0 }) },
    },
    won: (s) => s.height >= top,
    bound: (s) => top - s.height,
  });
  const audit = sharedAudit();
  const assumed = Array.from({ length: 60 }, () => solve(climb(200, 1), { audit }).assumes.length);
  expect([assumed[0], assumed.at(-1)]).toEqual([0, 1]);
  for (let run = 0; run < 3; run++) expect(solve(climb(200, 1)).confirmed).toEqual(['bound']);
  expect(() => solve(climb(30, 15))).toThrow(/bound is false/);
});

test('a game is solved and played where Math is frozen', () => {
  vi.stubGlobal('Math', Object.freeze(Object.defineProperties({}, Object.getOwnPropertyDescriptors(Math))));
  try {
    expect([solve(walk()).value, simulate(walk(), () => 'leap').mean]).toEqual([9, 9]);
  } finally {
    vi.unstubAllGlobals();
  }
});

test('rules may compare records with isDeepStrictEqual, by name or through a helper', () => {
  const goal = { at: { x: 6 } };
  const isGoal = (s) => isDeepStrictEqual(s, goal);
  const lost = (s) => s.at.x > 6;
  for (const won of [(s) => s.at.x > 3 && isDeepStrictEqual(s.at, goal.at), (s) => isGoal(s)]) {
    for (const engine of [undefined, dp]) expect(solve({ ...walk(), won, lost }, { engine }).value).toBe(9);
    expect(simulate({ ...walk(), won, lost }, () => 'leap', { runs: 5 }).mean).toBe(9);
    const afterAction = (s) => s.at.x === 5 && Object.assign(s, { extra: 1 });
    expect(() => solve({ ...walk(), won, lost, afterAction })).toThrow(/extra is 1/);
  }
});

test('light solves of two games with the same fields each follow their own rules', () => {
  const games = [
    [{ ...walk(), won: (s) => s.at.x >= 6 }, 9],
    [{ ...walk(), won: (s) => s.at.x > 1 && isDeepStrictEqual(s.at, { x: 4 }), lost: (s) => s.at.x > 4 }, 6],
    [
      {
        ...walk(),
        won(s) {
          return s.at.x >= this.start.at.x + 3;
        },
      },
      5,
    ],
  ];
  for (const [spec, value] of [...games, ...games]) expect(solve(spec, { audit: 'light' }).value).toBe(value);
  expect(() => solve({ ...walk(), bound: () => 50 }, { audit: 'light' })).toThrow(/bound/);
});
