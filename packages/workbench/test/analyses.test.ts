import doraemon from '@turnwise/doraemon';
import {
  analyse,
  array,
  bfs,
  bool,
  compare,
  defineSpec,
  dp,
  each,
  evaluate,
  explain,
  graph,
  int,
  list,
  play,
  record,
  solve,
  toDot,
  toMermaid,
} from 'turnwise';
import { describe, expect, test } from 'vitest';
import pig from '../../../examples/pig';

/** Walks right and up across a square, so the plans are counted by a binomial coefficient. */
const lattice = (size: number) =>
  defineSpec({
    state: { x: int(0, size), y: int(0, size) },
    start: { x: 0, y: 0 },
    actions: {
      right: { when: (s) => s.x < size, apply: (s) => void s.x++ },
      up: { when: (s) => s.y < size, apply: (s) => void s.y++ },
    },
    won: (s) => s.x === size && s.y === size,
  });

const goblins = defineSpec({
  state: { goblins: array(3, int(0, 2)) },
  start: { goblins: [2, 1, 2] },
  actions: { hit: each([0, 1, 2], { when: (s, at) => s.goblins[at] > 0, apply: (s, at) => void s.goblins[at]-- }) },
  won: (s) => s.goblins.every((hp) => hp === 0),
  canonical: (s) => void s.goblins.sort(),
});

/** The potion is needed, so "less is better" is false, and a search that believes it finds no win. */
const falsePrefer = defineSpec({
  state: { room: int(0, 2), potion: bool({ prefer: 'less' }) },
  start: { room: 0, potion: false },
  actions: {
    walk: { when: (s) => s.room === 0 || s.potion, apply: (s) => void s.room++ },
    buy: { when: (s) => s.room === 0, apply: (s) => void Object.assign(s, { room: 1, potion: true }) },
  },
  won: (s) => s.room === 2,
});

const coin = defineSpec({
  chance: true,
  state: { heads: bool() },
  start: { heads: false },
  actions: { toss: { apply: (s, turn) => void Object.assign(s, { heads: turn.chance(0.5) }) } },
  won: (s) => s.heads,
});

describe('explain', () => {
  test('counts past 2^53 exactly', () => {
    let central = 1n;
    for (let size = 1n; size <= 50n; size++) {
      central = (central * (4n * size - 2n)) / size;
      if (size % 5n === 0n) expect(explain(lattice(Number(size)), { maxTurns: 1 }).optimalPlans).toBe(String(central));
    }
    expect(central).toBe(100891344545564193334812497256n);
  });

  test('a free loop on the best line allows infinitely many plans, and one off it does not', () => {
    const idlingAt = (x: number, y: number, start = { x: 0, y: 0 }) => {
      const spec = lattice(1);
      const idle = { cost: 0, when: (s: typeof start) => s.x === x && s.y === y, apply() {} };
      return explain({ ...spec, start, actions: { idle, ...spec.actions } }, { plans: 5 });
    };
    const { optimalPlans, plans = [], line } = idlingAt(0, 0);
    expect(optimalPlans).toBe('infinite');
    expect(new Set(plans.map((plan) => plan.map(({ label }) => label).join())).size).toBe(5);
    expect(line).toHaveLength(2);
    expect(idlingAt(0, 1, { x: 1, y: 0 }).optimalPlans).toBe('1');
  });

  test('costs that differ only by rounding tie, and whole ones that differ by 1 in 2^50 do not', () => {
    const routes = (first: number, second: number, direct: number) =>
      defineSpec({
        state: { at: int(0, 2) },
        start: { at: 0 },
        actions: {
          step: { cost: (s) => (s.at === 0 ? first : second), apply: (s) => void s.at++ },
          leap: { when: (s) => s.at === 0, cost: direct, apply: (s) => void Object.assign(s, { at: 2 }) },
        },
        won: (s) => s.at === 2,
      });
    expect(explain(routes(0.1, 0.2, 0.3)).optimalPlans).toBe('2');
    expect(explain(routes(2 ** 50, 1, 2 ** 50)).optimalPlans).toBe('1');
  });

  test('counts and names the moves of the real game, whatever canonical says', () => {
    const { optimalPlans, finalStates, without } = explain(goblins);
    expect([optimalPlans, finalStates]).toEqual(['30', 1]);
    expect(without?.map(({ label, status }) => [label, status])).toEqual(
      ['hit', 'hit 0', 'hit 1', 'hit 2'].map((label) => [label, 'unsolvable']),
    );
  });

  test('an item is the same item wherever it stands in its list, and whatever happens to it', () => {
    const spec = defineSpec({
      state: { hand: list(3, int(1, 3)), foes: array(2, record({ hp: int(0, 1) })), damage: int(0, 9) },
      start: { hand: [1, 2, 3], foes: [{ hp: 1 }, { hp: 1 }], damage: 0 },
      actions: {
        card: each((s) => s.hand, {
          label: (s, card) => `card ${card} of ${s.hand.length}`,
          apply(s, card) {
            s.hand.splice(s.hand.indexOf(card), 1);
            s.damage += card;
          },
        }),
        poke: each((s) => s.foes.filter(({ hp }) => hp > 0), { apply: (_, foe) => void foe.hp-- }),
      },
      won: (s) => s.damage >= 3 && s.foes[1].hp === 0,
    });
    expect(explain(spec).without?.map(({ action, item, value }) => [action, item, value])).toEqual([
      ['card', undefined, null],
      ['card', '1', 2],
      ['card', '2', 2],
      ['card', '3', 3],
      ['poke', undefined, null],
      ['poke', 'foes[0]', 2],
      ['poke', 'foes[1]', null],
    ]);
    expect(explain(spec).without?.[1].label).toBe('card 1');
  });

  test('says how close a hopeless fight comes, in finished states too', () => {
    const spec = defineSpec({
      state: { hp: int(1, 10), ogre: int(1, 20), shield: bool() },
      start: { hp: 10, ogre: 20, shield: true },
      actions: {
        stab: { apply: (s) => void Object.assign(s, { ogre: s.ogre - 5, hp: s.hp - 4 }) },
        block: { when: (s) => s.shield, apply: (s) => void Object.assign(s, { shield: false }) },
      },
      won: (s) => s.ogre <= 0,
      lost: (s) => s.hp <= 0,
    });
    expect(explain(spec)).toMatchObject({
      status: 'unsolvable',
      reason: 'no-win',
      survival: { turns: 4 },
      extremes: [
        { field: 'hp', min: -2, max: 10 },
        { field: 'ogre', min: 5, max: 20 },
        { field: 'shield', values: [false, true] },
      ],
    });
    expect(explain({ ...spec, actions: { ...spec.actions, wait: { apply() {} } } }).survival).toEqual({
      turns: 'infinite',
    });
  });

  test('a list of turns that is cut short states what is left, and the mean stays exact', () => {
    expect(explain(coin, { maxTurns: 3 }).turns).toEqual({
      mean: 2,
      probabilities: [0, 0.5, 0.25, 0.125],
      unaccounted: 0.125,
    });
  });

  test('a game that is over before it begins has one plan, of no moves', () => {
    expect(explain(lattice(0), { plans: 2 })).toMatchObject({ value: 0, optimalPlans: '1', plans: [[]], line: [] });
  });

  test('wherever a limit falls, what is reported is what the whole analysis reports', () => {
    const spec = pig.spec({ goal: 12 });
    const { status, stats, ...whole } = explain(spec);
    const partsDone = new Set<number>();
    for (let share = 0.1; share < 1; share += 0.03) {
      const { status, reason, stats: used, ...parts } = explain(spec, { maxMemory: stats.bytes * share });
      expect([status, reason]).toEqual(['stopped', 'memory']);
      expect(used.bytes).toBeLessThanOrEqual(stats.bytes * share);
      for (const [name, part] of Object.entries(parts)) expect(part).toEqual(whole[name as keyof typeof whole]);
      partsDone.add(Object.keys(parts).length);
    }
    expect(partsDone.size).toBeGreaterThan(1);
  });
});

describe('analyse', () => {
  test('names real moves under canonical, and its best moves win', () => {
    const { at, stats } = analyse(goblins);
    expect(stats.stored).toBeLessThan(analyse(goblins, { hints: false }).stats.stored);
    let state = goblins.start;
    for (let left = 5; left > 0; left--) {
      const { value, best, moves } = at?.(state) ?? {};
      expect([value, moves?.length]).toEqual([left, state.goblins.filter(Boolean).length]);
      state = play(goblins).outcomes(state, best ?? { action: '' })[0].state;
    }
    expect(at?.(state)).toMatchObject({ ending: 'won', value: 0, moves: [] });
  });

  test('solves a state that play cannot reach afresh', () => {
    expect(analyse(goblins).at?.({ goblins: [2, 2, 2] }).value).toBe(6);
  });
});

describe('evaluate', () => {
  test('in Pig to 100, the first of two players who hold at 20 wins 53.47% (Neller and Presser)', () => {
    const result = evaluate(pig.spec({ goal: 100 }), (s) => (s.pot < 20 ? 'roll' : 'hold'), {
      maxStates: 200_000,
      maxTurns: 1,
    });
    expect(result.value).toBeCloseTo(0.5347, 4);
    // The optimum needs a million states, and the strategy far fewer.
    expect(result).toMatchObject({ status: 'stopped', reason: 'states', opponent: 'strategy' });
    expect(result.optimum).toBeUndefined();
  });

  test('a policy is a strategy that earns the optimum, and a label names a move', () => {
    const spec = pig.spec({ goal: 10 });
    const { policy, value = NaN } = solve(spec);
    expect(evaluate(spec, (s) => policy?.(s)).value).toBeCloseTo(value, 10);
    expect(evaluate(goblins, (s) => `hit ${s.goblins.findIndex(Boolean)}`)).toMatchObject({ value: 5, optimum: 5 });
  });

  test('a strategy that goes round in circles never wins', () => {
    const spec = { ...lattice(1), actions: { ...lattice(1).actions, wait: { apply() {} } } };
    expect(evaluate(spec, () => 'wait')).toMatchObject({ value: null, optimum: 2, endings: { endless: 1 } });
  });

  test('a faulty strategy is an error that says where', () => {
    const spec = lattice(2);
    expect(() => evaluate(spec, () => 'right')).toThrow(
      /returned "right".*Legal moves: up\..*x: 2.*Moves: right, right/s,
    );
    expect(() => evaluate(spec, () => undefined)).toThrow(/returned undefined/);
    expect(() => evaluate(goblins, () => 'hit')).toThrow(/does not name one legal move/);
    expect(() => evaluate(goblins, (s) => `hit ${s.goblins.sort()[0]}`)).toThrow(/The strategy threw TypeError/);
    let calls = 0;
    expect(() => evaluate(spec, () => (calls++ % 2 ? 'up' : 'right'))).toThrow(/must be pure/);
  });
});

test('no analysis prunes with prefer, and compare shows what a false one does', () => {
  expect(solve(falsePrefer, { audit: false }).status).toBe('unsolvable');
  expect([analyse(falsePrefer).value, explain(falsePrefer).value]).toEqual([2, 2]);
  expect(evaluate(falsePrefer, (s) => (s.room ? 'walk' : 'buy')).optimum).toBe(2);
  expect(graph(falsePrefer).status).toBe('solved');
  expect(compare(falsePrefer, { engines: [bfs] })).toMatchObject({
    agree: false,
    rows: [
      { hints: true, status: 'error', assumes: ['prefer'] },
      { hints: false, value: 2 },
    ],
  });
});

test('compare gives an engine that refuses one row, with its reason', () => {
  expect(compare({ ...coin, bound: () => 0 }, { engines: [bfs, dp] })).toMatchObject({
    agree: true,
    rows: [{ status: 'refused', reason: expect.stringContaining('chance') }, { value: 2 }, { value: 2 }],
  });
});

test.each([
  ['states', { maxStates: 5 }],
  ['memory', { maxMemory: 1000 }],
  ['time', { timeLimit: 0 }],
  ['aborted', { signal: { aborted: true } }],
])('each analysis stops at the limit on %s, and claims nothing', (reason, limit) => {
  const spec = lattice(9);
  const strategy = (s: { x: number }) => (s.x < 9 ? 'right' : 'up');
  for (const result of [
    analyse(spec, limit),
    explain(spec, limit),
    evaluate(spec, strategy, limit),
    graph(spec, limit),
  ]) {
    expect(result).toMatchObject({ status: 'stopped', reason });
    expect(result).not.toHaveProperty('value');
  }
});

describe('graph', () => {
  test('past its size it keeps the whole best line, and says so', () => {
    const spec = doraemon.spec();
    const drawn = graph(spec, { maxNodes: 10 });
    expect([drawn.complete, drawn.nodes.filter(({ state }) => state).length]).toEqual([false, 10]);
    expect(drawn.edges.filter(({ best }) => best)).toHaveLength(solve(spec).value ?? NaN);
    for (const text of [toDot(drawn), toMermaid(drawn)])
      expect(text).toContain('Only the 10 states nearest to the best line');
  });

  test('draws the best line of a game with no end of states', () => {
    const endless = {
      ...lattice(2),
      state: { x: int(), y: int() },
      actions: { ...lattice(2).actions, back: { apply: (s: { x: number }) => void s.x-- } },
    };
    const { status, edges } = graph(endless, { maxStates: 1000 });
    expect([status, edges.filter(({ best }) => best).length]).toEqual(['solved', 4]);
  });

  test('an opening roll hangs from a node of its own', () => {
    const spec = defineSpec({
      chance: true,
      state: { die: int(0, 2), done: bool() },
      start: { die: 0, done: false },
      beforeAction: (s, turn) => void Object.assign(s, { die: turn.roll(1, 2) }),
      actions: { keep: { apply: (s) => void Object.assign(s, { done: true }) } },
      won: (s) => s.done,
    });
    const { nodes, edges } = graph(spec);
    expect(nodes.map(({ best }) => best)).toEqual([true, true, true, true]);
    expect(edges.filter(({ from }) => from === 0).map(({ probability }) => probability)).toEqual([0.5, 0.5]);
  });

  test('labels stay text', () => {
    const drawn = graph({ ...lattice(1), render: () => '"] --> <b>\\N &amp;\n`%%`' });
    expect(toDot(drawn)).toContain(String.raw`label="\"] --> <b>\\N &amp;amp;\n`);
    expect(toMermaid(drawn)).toContain('("#34;#93; --#62; #60;b#62;#92;N #38;amp#59;<br>#96;#37;%#96;<br>');
  });
});
