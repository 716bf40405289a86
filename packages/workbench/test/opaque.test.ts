import {
  AuditError,
  defineSpec,
  each,
  type GameSpec,
  int,
  list,
  opaque,
  play,
  type State,
  solve,
} from '@turnwise/core';
import { simulate } from '@turnwise/players';
import { describe, expect, test } from 'vitest';
import { randomSpec } from '../../core/test/support/random-spec';
import { forSeeds } from '../../core/test/support/seeds';
import { check, evaluate, explain, explore } from '../src';

interface Duel {
  readonly foe: number;
  readonly marks: ReadonlySet<string>;
}

/** JSON writes every `Set` as `{}`, so any place that copies or compares through it gets this game wrong. */
const duel = defineSpec({
  chance: true,
  state: { duel: opaque<Duel>() },
  start: { duel: { foe: 6, marks: new Set<string>() } },
  actions: {
    mark: {
      when: (s) => s.duel.marks.size === 0,
      apply(s, turn) {
        if (turn.chance(0.5)) s.duel = { ...s.duel, marks: new Set(['weak']) };
      },
    },
    hit: {
      apply: (s) => (s.duel = Object.freeze({ ...s.duel, foe: s.duel.foe - (s.duel.marks.has('weak') ? 6 : 1) })),
    },
  },
  won: (s) => s.duel.foe <= 0,
});

function counter(apply: (s: { box: { n: number } }) => void, key?: (box: { n: number }) => unknown) {
  return defineSpec({
    state: { box: opaque<{ n: number }>({ key }) },
    start: { box: { n: 0 } },
    actions: { add: { apply } },
    won: (s) => s.box.n >= 5,
  });
}

test('a game with its whole state in an opaque field has the same value', () => {
  forSeeds(15, (seed) => {
    const spec = randomSpec(seed) as GameSpec;
    const game = play(spec);
    const [{ state: start }] = game.openings();
    if (game.ending(start)) return;
    const wrapped = defineSpec({
      objective: spec.objective,
      state: { inner: opaque<State>() },
      start: { inner: start },
      actions: {
        move: each((s) => game.moves(s.inner), {
          cost: (_, move) => move.cost,
          apply(s, move) {
            s.inner = game.outcomes(s.inner, move)[0].state;
          },
        }),
      },
      won: (s) => game.ending(s.inner) === 'won',
      lost: (s) => game.ending(s.inner) === 'lost',
    });
    expect(solve(wrapped, { audit: false }).value).toBe(solve(spec, { hints: false }).value);
  });
});

describe('a value that JSON cannot hold', () => {
  // Two tries on average to mark the foe, and one blow.
  const best = 3;

  test('is solved, simulated and evaluated', () => {
    const { value, policy = () => undefined } = solve(duel);
    expect(value).toBeCloseTo(best, 9);
    expect(policy({ duel: { foe: 6, marks: new Set(['weak']) } })?.action).toBe('hit');
    expect(simulate(duel, policy, { runs: 2000 }).mean).toBeCloseTo(best, 0);
    expect(evaluate(duel, () => 'hit').value).toBe(6);
  });

  test('is explored, checked and explained', () => {
    // Six unmarked and six marked states, one end without the mark and six with it.
    expect(explore(duel).states).toBe(19);
    expect(check(duel).problems).toEqual([]);
    expect(explain(duel).value).toBeCloseTo(best, 9);
  });

  test('keeps its outcomes apart', () => {
    const outcomes = play(duel).outcomes(duel.start, { action: 'mark' });
    expect(outcomes.map(({ state }) => state.duel.marks.size).sort()).toEqual([0, 1]);
  });
});

test('a plan holds the very values that the rules made, unfrozen, and lists the changes inside them', () => {
  const boxes = Array.from({ length: 6 }, (_, n) => ({ n }));
  const { plan = [] } = solve(counter((s) => (s.box = boxes[s.box.n + 1])));
  expect(plan.map(({ state }) => boxes.indexOf(state.box))).toEqual([1, 2, 3, 4, 5]);
  expect(boxes.some(Object.isFrozen)).toBe(false);
  expect(plan[0].changes).toEqual([{ op: 'replace', path: ['box', 'n'], value: 1, before: 0 }]);
});

test('a list may hold opaque values', () => {
  const spec = defineSpec({
    state: { hand: list(3, opaque<{ power: number }>()), foe: int(0, 7) },
    start: { hand: [], foe: 7 },
    actions: {
      draw: each([2, 3], { when: (s) => s.hand.length < 3, apply: (s, power) => s.hand.push({ power }) }),
      strike: { apply: (s) => (s.foe -= s.hand.splice(0).reduce((sum, { power }) => sum + power, 0)) },
    },
    won: (s) => s.foe <= 0,
  });
  expect(solve(spec).value).toBe(4);
});

describe('a change in place is an error', () => {
  const mistakes: Record<string, (s: { box: { n: number } }) => void> = {
    'on its own': (s) => void s.box.n++,
    'before a copy': (s) => (s.box = { n: ++s.box.n }),
    'that comes late': (s) => (s.box = s.box.n === 3 ? Object.assign(s.box, { n: 5 }) : { n: s.box.n + 1 }),
  };
  const message = /changes the value of box in place/;

  test.each(Object.keys(mistakes))('%s', (name) => {
    expect(() => solve(counter(mistakes[name]))).toThrow(message);
    expect(() => solve(counter(mistakes[name]), { audit: false })).toThrow(message);
    expect(() => simulate(counter(mistakes[name]), 'random', { runs: 3 })).toThrow(message);
    expect(() => play(counter(mistakes[name])).outcomes({ box: { n: 3 } }, { action: 'add' })).toThrow(message);
  });
});

test('a key merges values, and one that leaves out what matters is found', () => {
  const walk = (key?: (walker: { at: number; log: number[] }) => unknown) =>
    defineSpec({
      state: { walker: opaque({ key }) },
      start: { walker: { at: 0, log: [] } },
      actions: {
        go: each([1, 2], { apply: (s, by) => (s.walker = { at: s.walker.at + by, log: [...s.walker.log, by] }) }),
      },
      won: (s) => s.walker.at >= 8,
    });
  const merged = solve(walk(({ at }) => at));
  expect([merged.value, merged.stats.stored <= 8]).toEqual([4, true]);
  expect(merged.plan?.at(-1)?.state.walker.log).toEqual([2, 2, 2, 2]);
  expect(solve(walk()).stats.stored).toBeGreaterThan(8);
  expect(() => solve(walk(({ at }) => at >> 2))).toThrow(AuditError);
  expect(() => solve(walk(({ at }) => at >> 2))).toThrow(/The key of walker is the same for/);
});

test('a value that cannot be compared asks for a key', () => {
  class Box {
    n = 1;
  }
  expect(() => solve(counter((s) => (s.box = new Box())))).toThrow(/an instance of Box.*Give the field a key/);
  const silent = counter(
    (s) => (s.box = { n: 1 }),
    () => {},
  );
  expect(() => solve(silent)).toThrow(/its key returns nothing/);
});

test('with a key, a value may have private members and hold itself', () => {
  class Marker {
    readonly #at: number;
    readonly mask = 1n;
    constructor(at: number) {
      this.#at = at;
    }
    get at(): number {
      return this.#at;
    }
  }
  const nodeAt = (at: number) => {
    const node = { marker: new Marker(at), self: {} };
    return Object.assign(node, { self: node });
  };
  const spec = defineSpec({
    state: { node: opaque<ReturnType<typeof nodeAt>>({ key: ({ marker }) => marker.at }) },
    start: { node: nodeAt(0) },
    actions: { go: each([1, 2], { apply: (s, by) => (s.node = nodeAt(s.node.marker.at + by)) }) },
    won: (s) => s.node.marker.at >= 4,
  });
  expect(solve(spec).plan?.map(({ state }) => state.node.marker.at)).toEqual([2, 4]);
  expect(explain(spec).line).toHaveLength(2);
});

describe('memory', () => {
  const scroll = defineSpec({
    chance: true,
    state: { text: opaque<string>() },
    start: { text: '.'.repeat(2000) },
    actions: { write: { apply: (s, turn) => (s.text += turn.roll(0, 9)) } },
    won: (s) => s.text.length === 2008,
  });

  test('the values count towards maxMemory', () => {
    const result = solve(scroll, { maxMemory: 2 ** 22 });
    expect(result).toMatchObject({ status: 'stopped', reason: 'memory' });
    expect(result.stats.stored).toBeLessThan(2 ** 22 / 2000);
  });

  test('a simulation plays on soundly after it has forgotten past games', () => {
    expect(simulate(scroll, () => 'write', { runs: 400 })).toMatchObject({ runs: 400, mean: 8 });
  });
});
