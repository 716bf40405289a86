import { array, bfs, bool, defineSpec, dijkstra, dp, each, int, list, oneOf, RuleError, record, solve } from 'turnwise';
import { describe, expect, test } from 'vitest';

const base = {
  state: { n: int(0, 9) },
  start: { n: 0 },
  actions: { up: { apply: (s) => s.n++ } },
  won: (s) => s.n === 9,
};

describe('a malformed spec fails in defineSpec', () => {
  const nested = (depth) => (depth === 0 ? int() : array(1, nested(depth - 1)));
  test.each([
    [{ wonn: () => true }, /wonn/],
    [{ won: undefined }, /never be won/],
    [{ won: true }, /won is true/],
    [{ state: { n: int(5, 2) } }, /state\.n is int\(5, 2\)/],
    [{ state: { n: int(0, undefined) } }, /state\.n is int\(0, undefined\)/],
    [{ state: { n: int(0, 2.5) } }, /state\.n/],
    [{ state: { n: int } }, /state\.n is a function/],
    [{ state: { n: int(0, 9, { prefer: 'high' }) } }, /prefer on state\.n/],
    [{ state: { n: oneOf(['a', 'b']) } }, /oneOf in state\.n/],
    [{ state: { n: array(2, record({ m: list(-1, int()) })) } }, /length of state\.n\[\]\.m/],
    [{ state: { n: array(1e9, array(1e9, int())) } }, /limit of 100000/],
    [{ state: { n: nested(40) } }, /limit of 16/],
    [{ start: { n: 12 } }, /In start, n is 12/],
    [{ start: { n: 0, m: 1 } }, /m is 1, but is not a declared field/],
    [{ start: {} }, /n is undefined/],
    [{ actions: { up: (s) => s.n++ } }, /Action up is a function/],
    [{ actions: { up: { apply() {}, costs: 2 } } }, /costs/],
    [{ actions: { up: { apply() {}, cost: -1 } } }, /cost of up is -1/],
    [{ actions: { up: each(2.5, { apply() {} }) } }, /items of action up/],
    [{ afterAction: [1] }, /afterAction/],
    [{ objective: 'maxscore' }, /maxScore/],
    [{ score: () => 1 }, /maxScore/],
  ])('%#: %2$s', (change, message) => {
    expect(() => defineSpec({ ...base, ...change })).toThrow(message);
  });
});

describe.each([bfs, dijkstra, dp])('with $name', (engine) => {
  // The fault comes after the spot check has thinned out, so the fast path has to notice it.
  const DEEP = 57;
  const failingLate = (fault) =>
    defineSpec({
      state: {
        n: int(0, 99),
        on: bool(),
        mood: oneOf('a', 'b'),
        pair: array(2, record({ hp: int(0, 3) })),
        bag: list(1, int()),
      },
      start: { n: 0, on: false, mood: 'a', pair: [{ hp: 1 }, { hp: 1 }], bag: [] },
      actions: { step: { apply: (s, turn) => void (s.n++ === DEEP && fault(s, turn)) } },
      won: (s) => s.n === 99,
    });

  test.each([
    [(s) => (s.n = 100), /n is 100/],
    [(s) => (s.n = -1), /n is -1/],
    [(s) => (s.n = NaN), /n is NaN/],
    [(s) => (s.n = 60.5), /n is 60.5/],
    [(s) => (s.n = '60'), /n is "60"/],
    [(s) => (s.n = 2 ** 32 + 60), /n is 4294967356/],
    [(s) => (s.on = 1), /on is 1/],
    [(s) => (s.mood = 'c'), /mood is "c"/],
    [(s) => s.pair.pop(), /exactly 2 items/],
    [(s) => s.bag.push(1, 2), /at most 1 items/],
    [(s) => (s.pair[1].hp = 4), /pair\[1\]\.hp is 4/],
    [(s) => (s.pair[0] = null), /pair\[0\] is null/],
    [(s) => (s.mana = 1), /mana is 1, but is not a declared field/],
    [(s) => (s.pair[1].mana = 1), /pair\[1\]\.mana/],
    [(s) => (s.pair[1] = { hp: 1, mana: 1 }), /pair\[1\]\.mana/],
    [(s) => delete s.on, /on is undefined/],
    [(s) => s.missing.part, /apply of step: it reads missing/],
    [(s) => s.pair[9].hp, /apply of step threw TypeError/],
    [(_, turn) => turn.roll(1, 6), /chance: true/],
  ])('a late fault names the value, the state and the moves: %#', (fault, message) => {
    let error: RuleError | undefined;
    try {
      solve(failingLate(fault), { engine });
    } catch (caught) {
      error = caught;
    }
    expect(error).toBeInstanceOf(RuleError);
    expect(error.message).toMatch(message);
    expect(error.site.state.n).toBe(DEEP);
    expect(error.site.moves).toEqual(Array(DEEP).fill('step'));
  });

  let outside = 0;
  const wand = { charges: new Map([['fire', 1]]) };
  const deck = [1, 2];
  test.each([
    [{ up: { apply: (s) => (s.n += Math.random() < 1e-9 ? 2 : 1) } }, /Math\.random/],
    [{ up: { apply: (s) => (s.n += 1 + (outside++ % 2)) } }, /pure/],
    [{ up: { when: (s) => ++s.n > 0, apply() {} } }, /when of up changes the state/],
    [{ up: { apply: (s) => ({ ...s, n: s.n + 1 }) } }, /returns a new state/],
    [{ up: { apply: async (s) => s.n++ } }, /async/],
    [{ up: each([wand], { apply: (s, item) => item.charges.set('fire', s.n++) }) }, /changes an item/],
    [{ up: each(() => deck, { apply: (s) => (s.n += deck.reverse()[0]) }) }, /pure/],
  ])('an impure rule is refused, on every try: %#', (actions, message) => {
    const random = Math.random;
    expect(() => solve({ ...base, actions, won: (s) => s.n >= 8 }, { engine })).toThrow(message);
    expect(() => solve({ ...base, actions, won: (s) => s.n >= 8 }, { engine })).toThrow(/pure|state|async/);
    expect(Math.random).toBe(random);
  });
});

test.each([
  [{ cost: () => NaN }, /cost of up is NaN/],
  [{ cost: () => undefined }, /cost of up is undefined/],
  [{ cost: (s) => 3 - s.n }, /cost of up is -1/],
  [{ cost: 2 ** 51 }, /2\^53/],
  [{ cost: 1e308 }, /2\^53/],
  [{ cost: () => 1e308 }, /2\^53/],
])('a bad cost is an error: %#', (change, message) => {
  for (const engine of [dijkstra, dp]) {
    expect(() => solve({ ...base, actions: { up: { ...base.actions.up, ...change } } }, { engine })).toThrow(message);
  }
});

test.each([
  [(turn) => turn.roll(6, 1), /turn\.roll/],
  [(turn) => turn.roll(1, 1e9), /outcomes/],
  [(turn) => turn.chance(30), /from 0 to 1/],
  [(turn) => turn.pick([]), /one or more items/],
  [(turn) => turn.pick([1, 2], [1]), /weights/],
  [(turn) => turn.pick([1, 2], [0, 0]), /weights/],
  [(turn) => turn.gain(NaN), /turn\.gain/],
  [(turn) => turn.roll(1, 2) && turn.reject(), /after a roll/],
  [
    (turn) => {
      while (turn.chance(0.5));
    },
    /200 rolls/,
  ],
])('misusing turn is an error: %#', (use, message) => {
  const actions = { up: { apply: (s, turn) => void [s.n++, use(turn)] } };
  expect(() => solve({ ...base, chance: true, actions })).toThrow(message);
});

test('a bound that is not a number, and a canonical that breaks a field, are errors', () => {
  expect(() => solve({ ...base, bound: (s) => (s.n > 3 ? NaN : 0) })).toThrow(/bound.*NaN/);
  expect(() => solve({ ...base, canonical: (s) => (s.n *= 20) })).toThrow(/After canonical, n is 20/);
});

test('an opponent with no move is an error that points to won and lost', () => {
  const actions = { up: { when: (s) => s.n < 2, apply: (s) => s.n++ } };
  expect(() => solve({ ...base, actions, isOpponentTurn: (s) => s.n === 2 })).toThrow(
    /opponent.*won or lost[\s\S]*up, up/,
  );
});

test('an engine refuses a game that it cannot solve, and names one that can', () => {
  const priced = { ...base, actions: { ...base.actions, leap: { cost: 3, apply() {} } } };
  expect(() => solve(priced, { engine: bfs })).toThrow(/costs differ.*dijkstra/);
  expect(() => solve({ ...base, chance: true }, { engine: dijkstra })).toThrow(/chance.*dp/);
});

test.each([
  [{ maxstates: 3 }, /maxStates/],
  [{ maxStates: '3' }, /maxStates/],
  [{ timeLimit: NaN }, /timeLimit/],
  [{ engine: 'bfs' }, /engine/],
  [{ hints: ['bounds'] }, /hints/],
  [{ from: { n: 40 } }, /n is 40/],
])('a bad option is an error: %j', (options, message) => {
  expect(() => solve(base, options)).toThrow(message);
});
