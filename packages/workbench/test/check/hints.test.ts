import {
  array,
  bool,
  check,
  defineSpec,
  each,
  formatCheck,
  type GameSpec,
  int,
  list,
  play,
  record,
  solve,
} from 'turnwise';
import doraemon from 'turnwise/doraemon';
import { specOfTable } from 'turnwise/testing';
import { describe, expect, test } from 'vitest';
import { forSeeds } from '../../../core/test/support/seeds';
import { Random } from '../../../testing/src/random';
import { counter, preferring, towers } from './games';

/** Plays moves by their labels. */
function follow<S>(spec: GameSpec<S>, labels: readonly string[]): S {
  const game = play(spec);
  return labels.reduce(
    (state, label) =>
      game.outcomes(
        state,
        game.moves(state).find((move) => move.label === label),
      )[0].state,
    game.openings()[0].state,
  );
}

/** The first move picks one of these states, and the second wins at that state's cost. */
function menu(fields, entries: readonly (readonly [state: unknown, cost: number])[]) {
  const costs = new Map(entries.map(([state, cost]) => [JSON.stringify(state), cost]));
  return defineSpec({
    state: { stage: int(0, 1), held: fields },
    start: { stage: 0, held: entries[0][0] },
    actions: {
      pick: each((s) => (s.stage === 0 ? entries : []), {
        apply(s, [state]) {
          s.held = structuredClone(state);
          s.stage++;
        },
      }),
      win: { when: (s) => s.stage === 1, cost: (s) => costs.get(JSON.stringify(s.held)), apply: (s) => s.stage++ },
    },
    won: (s) => s.stage === 2,
  });
}

const more = { prefer: 'more' } as const;

describe('prefer', () => {
  test("'more' on Doraemon's sp is refuted, with states, moves and values that are real", () => {
    const spec = preferring(doraemon.spec(), { sp: 'more' });
    const report = check(spec);
    expect(report.status).toBe('failed');
    expect(report.problems.map(({ kind, fields }) => [kind, fields])).toEqual([['prefer', ['sp']]]);
    const [a, b] = report.problems[0].witnesses;
    expect(a.state.sp).toBeGreaterThan(b.state.sp);
    expect({ ...a.state, sp: 0 }).toEqual({ ...b.state, sp: 0 });
    expect(a.value ?? Infinity).toBeGreaterThan(b.value);
    for (const { state, moves, value } of [a, b]) {
      expect(follow(spec, moves)).toEqual(state);
      expect(solve(spec, { from: state, hints: false }).value ?? null).toBe(value);
    }
  });

  test('is refuted by states that differ in two fields, with none between them', () => {
    const fields = record({ a: int(0, 9, more), b: int(0, 9, { prefer: 'less' }), c: int(0, 9, more) });
    const spec = menu(fields, [
      [{ a: 5, b: 1, c: 0 }, 7],
      [{ a: 2, b: 4, c: 0 }, 3],
    ]);
    expect(solve(spec, { audit: false }).value).toBe(8);
    expect(check(spec).problems).toMatchObject([
      { fields: ['held.a', 'held.b'], witnesses: [{ value: 7 }, { value: 3 }] },
    ]);
  });

  test('compares lists only at equal length, and names the field inside', () => {
    const fields = list(2, record({ hp: int(0, 3, more) }));
    expect(
      check(
        menu(fields, [
          [[{ hp: 3 }, { hp: 3 }], 9],
          [[{ hp: 1 }], 1],
        ]),
      ).status,
    ).toBe('passed');
    expect(
      check(
        menu(fields, [
          [[{ hp: 3 }], 9],
          [[{ hp: 1 }], 1],
        ]),
      ).problems[0].fields,
    ).toEqual(['held[].hp']);
  });

  test('agrees with a comparison of every pair, and finds the earliest', () => {
    const fields = record({
      group: int(0, 1),
      wide: int({ prefer: 'less' }),
      flag: bool(more),
      row: array(2, int(-4, 4, more)),
    });
    const ranks = ({ wide, flag, row }) => [-wide, Number(flag), ...row];
    const verdicts = { passed: 0, failed: 0, partial: 0 };
    forSeeds(24, (seed) => {
      const random = new Random(seed);
      const states = new Map<string, [{ group: number; wide: number; flag: boolean; row: number[] }, number]>();
      for (let count = random.pick([20, 1200]); count > 0; count--) {
        const wide = random.pick([-(2 ** 31), 0, 2 ** 31 - 1]);
        const state = {
          group: random.between(0, 1),
          wide,
          flag: random.chance(0.5),
          row: [random.between(-4, 4), random.between(-4, 4)],
        };
        const cost = 20 + Math.sign(wide) - Number(state.flag) - state.row[0] - state.row[1] + 5 * state.group;
        states.set(JSON.stringify(state), [state, cost + (random.chance(0.001) ? 2 : 0)]);
      }
      const entries = [...states.values()];
      const inverted = ([a, costA], [b, costB]) =>
        a.group === b.group && costA > costB && ranks(a).every((rank, at) => rank >= ranks(b)[at]);
      const report = check(menu(fields, entries));
      verdicts[report.status]++;
      expect(report.status, `seed ${seed}`).toBe(
        entries.some((a) => entries.some((b) => inverted(a, b))) ? 'failed' : 'passed',
      );

      for (const { witnesses, fields: named } of report.problems) {
        const others = ['wide', 'flag', 'row'].filter((name) => !named.some((field) => field.includes(name)));
        const refutes = (a, b) => inverted(a, b) && others.every((name) => String(a[0][name]) === String(b[0][name]));
        const [a, b] = witnesses.map(({ state }) => states.get(JSON.stringify(state.held)));
        expect(refutes(a, b), `seed ${seed}`).toBe(true);
        const earlier = entries.slice(0, Math.max(entries.indexOf(a), entries.indexOf(b)));
        expect(
          earlier.some((x) => earlier.some((y) => refutes(x, y))),
          `seed ${seed}`,
        ).toBe(false);
      }
    });
    expect(Math.min(verdicts.passed, verdicts.failed)).toBeGreaterThan(2);
  });

  test('is suggested where it holds, with what it really saves', () => {
    const plain = { ...preferring(doraemon.spec(), { hp: undefined }), bound: undefined };
    const { suggestions } = check(plain);
    const stored = solve(plain).stats.stored;
    const saved = stored - solve(preferring(plain, { hp: 'more' })).stats.stored;
    expect(saved).toBeGreaterThan(0);
    expect(suggestions).toContainEqual({ field: 'hp', prefer: 'more', stored, saved });
    expect(suggestions.map(({ field }) => field)).not.toContain('sp');
  });

  test('is not suggested for two fields on which it is false together', () => {
    const entries = [
      [{ a: 1, b: 1 }, 5],
      [{ a: 0, b: 0 }, 1],
      [{ a: 2, b: 1 }, 4],
      [{ a: 0, b: 2 }, 0],
    ] as const;
    const { suggestions } = check(menu(record({ a: int(0, 2), b: int(0, 2) }), entries));
    expect(suggestions.map(({ field }) => field).filter((field) => field !== 'stage')).toEqual(['held.a']);
  });
});

describe('bound', () => {
  test('an overestimate is refuted in the nearest state', () => {
    const report = check({ ...counter(9), bound: (s) => (s.n >= 4 ? 10 - s.n : 0) });
    expect(report.problems).toMatchObject([{ kind: 'bound', witnesses: [{ state: { n: 4 }, value: 5 }] }]);
    expect(report.problems[0].message).toMatch(/gives 6 .* only 5/);
  });

  test('Infinity is false unless the state is hopeless', () => {
    const table = (to) =>
      specOfTable({ places: [{ moves: [{ to: 1 }, { to: 'won' }] }, { moves: [{ to }], bound: Infinity }] });
    expect([check(table('lost')).status, check(table('won')).status]).toEqual(['passed', 'failed']);
  });

  test.each([
    ['minCost', 2, 2.001],
    ['maxScore', 6, 5.999],
    ['winChance', 1, 0.999],
  ] as const)('under %s with dice and an opponent, %d is true and %d is false', (objective, exact, wrong) => {
    const moves = [{ to: ['won', 0], gain: 3 }] as const;
    const statusWith = (bound) => check(specOfTable({ objective, places: [{ moves, bound, opponent: true }] })).status;
    expect([statusWith(exact), statusWith(wrong)]).toEqual(['passed', 'failed']);
  });

  test('rounding is no fault, but tiny costs are still compared', () => {
    const chain = (unit, bound) =>
      specOfTable({
        places: [{ moves: [{ to: 1, cost: 0.1 * unit }], bound }, { moves: [{ to: 'won', cost: 0.7 * unit }] }],
      });
    expect(check(chain(1, 0.8)).status).toBe('passed');
    expect(check(chain(1e-15, 0.9e-15)).status).toBe('failed');
  });

  test('is refuted in an endless game, by the wins that were found', () => {
    const endless = defineSpec({
      state: { n: int() },
      start: { n: 0 },
      actions: { go: each([1, -1], { apply: (s, by) => (s.n += by) }) },
      won: (s) => s.n === 5,
    });
    const withBound = (slope) => check({ ...endless, bound: (s) => slope * (5 - s.n) }, { maxStates: 100 });
    expect(withBound(1).status).toBe('partial');
    expect(withBound(2)).toMatchObject({ status: 'failed', problems: [{ kind: 'bound' }] });
  });
});

describe('canonical', () => {
  test('a true symmetry passes, though play never reaches some representatives', () => {
    expect(check(towers())).toMatchObject({ status: 'passed', coverage: { states: 11, hints: ['canonical'] } });
  });

  test('a false symmetry is refuted in the words of the game', () => {
    expect(formatCheck(check(towers([1, 2])))).toMatchInlineSnapshot(`
      "Failed: 1 problem.

      canonical is false. It rewrites A to B, but their values differ.
        A: { towers: [3, 2] }
           ###
           ##
           moves: none, this is the start
           least cost of a win: 7
        B: { towers: [2, 3] }
           ##
           ###
           moves: (canonical)
           least cost of a win: 8"
    `);
  });

  test('bound and prefer are tested in representatives that play never reaches', () => {
    const bounded = { ...towers(), bound: (s) => (s.towers[1] === 3 ? 9 : 0) };
    expect(check({ ...bounded, canonical: undefined }).status).toBe('passed');
    expect(check(bounded).problems).toMatchObject([{ kind: 'bound', witnesses: [{ moves: ['(canonical)'] }] }]);

    const pairs = menu(array(2, int(0, 3, more)), [
      [[3, 1], 9],
      [[0, 2], 1],
    ]);
    const win = { when: (s) => s.stage === 1, cost: (s) => (s.held.includes(3) ? 9 : 1), apply: (s) => s.stage++ };
    const ranked = { ...pairs, actions: { ...pairs.actions, win } };
    expect(check(ranked).status).toBe('passed');
    expect(check({ ...ranked, canonical: (s) => (s.held as number[]).sort() }).problems).toMatchObject([
      { kind: 'prefer' },
    ]);
  });

  test('equal values do not excuse a rewrite that undoes progress', () => {
    const spec = { ...counter(3), objective: 'winChance', canonical: (s) => (s.n = 0) } as const;
    expect(solve(spec, { audit: false }).value).toBe(0);
    expect(check(spec).problems).toMatchObject([{ kind: 'canonical', witnesses: [{ value: 1 }, { value: 1 }] }]);
  });

  test('nor one under which a plan cannot be played', () => {
    const places = [
      {
        moves: [
          { to: 2, cost: 5 },
          { to: 'won', cost: 2 },
        ],
      },
      { moves: [{ to: 2, cost: 1 }] },
      { moves: [{ to: 'won', cost: 1 }] },
    ] as const;
    const spec = { ...specOfTable({ places }), canonical: (s) => (s.at ||= 1) };
    expect(check(spec).problems[0].message).toMatch(/not equally good/);
  });

  test('nor one that finishes the game, or leads to a state in which a rule fails', () => {
    expect(check({ ...counter(3), canonical: (s) => (s.n = 3) }).problems[0].message).toMatch(/which is won/);
    const spec = { ...counter(3), state: { n: int(0, 4) }, canonical: (s) => (s.n = 4) };
    expect(check(spec).problems).toMatchObject([{ kind: 'canonical', message: expect.stringMatching(/n is 5/) }]);
  });
});

test('whenever check passes made-up hints, they do not change the answer from any state', () => {
  let passed = 0;
  forSeeds(800, (seed) => {
    const random = new Random(seed);
    const size = random.between(2, 5);
    const places = Array.from({ length: size }, () => ({
      moves: Array.from({ length: random.between(1, 2) }, () => ({
        to: random.chance(0.35) ? ('won' as const) : random.between(0, size - 1),
        cost: random.between(0, 2),
      })),
      bound: random.pick([0, 0, 0, 1, 2]),
    }));
    const twins = places.map((_, at) => (random.chance(0.25) ? random.between(0, size - 1) : at));
    const base = preferring(specOfTable({ places }), { at: random.pick([undefined, 'more', 'less'] as const) });
    const spec = { ...base, canonical: (s) => (s.at = twins[s.at]) };
    if (check(spec).status !== 'passed') return;
    passed++;
    const inPlay = new Set([0]);
    for (const at of inPlay) {
      for (const { to } of places[at].moves) if (to !== 'won') inPlay.add(to);
      const from = { at, flipped: false };
      const [hinted, plain] = [solve(spec, { from, audit: false }), solve(spec, { from, hints: false })];
      expect(
        hinted.plan?.reduce((sum, step) => sum + step.cost, 0),
        `seed ${seed}`,
      ).toBe(plain.value);
    }
  });
  expect(passed).toBeGreaterThan(150);
});

test('under tieBreak, canonical must also keep the cost of best play', () => {
  const spec = defineSpec({
    objective: 'maxScore',
    state: { road: int(0, 3) },
    start: { road: 0 },
    actions: {
      turn: each([1, 2], { when: (s) => s.road === 0, apply: (s, road) => (s.road = road) }),
      arrive: { when: (s) => s.road > 0, cost: (s) => 9 - 4 * s.road, apply: (s) => (s.road = 3) },
    },
    ended: (s) => s.road === 3,
    canonical: (s) => (s.road = Math.min(s.road, 1)),
  });
  expect(check(spec).status).toBe('passed');
  expect(check({ ...spec, tieBreak: 'minCost' }).problems).toMatchObject([
    { message: expect.stringMatching(/differ in cost/) },
  ]);
});
