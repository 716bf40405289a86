import { inspect } from 'node:util';
import { array, bool, defineSpec, each, int, list, oneOf, record, solve } from 'turnwise';
import { expect, test } from 'vitest';
import { TransitionCache } from '../../src/compile/cache/transition-cache';
import { Codec } from '../../src/compile/codec';
import { privateGenerator } from '../../src/compile/shape';
import { Ledger, Memory } from '../../src/search/stores/memory';
import { TransitionBatch } from '../../src/search/stores/transition-batch';
import { rulesOf } from '../../src/spec/rules';
import { randomSource, randomValue } from '../support/random-spec';
import { forSeeds, seedCount } from '../support/seeds';

const SEEDS = seedCount(12);

/** Moves that each touch a few fields, in all the ways in which a rule can: at once, by moving a part, or by replacing it. */
function localGame(seed) {
  const random = randomSource(seed);
  const state = {
    ...(seed % 2 && { ballast: int(0, 2 ** 28) }),
    foes: array(3, record({ hp: int(0, 3), isUp: bool() })),
    bag: list(2, int(1, 2)),
    mood: oneOf('calm', 'angry', null),
    mana: int(-1, 2),
  };
  const [a, b] = [random(3), random(3)];
  const moves = {
    stab: each((s) => s.foes, { when: (_, foe) => foe.isUp, apply: (_, foe) => (foe.hp = (foe.hp + 3) % 4) }),
    swap: { apply: (s) => Object.assign(s.foes, { [a]: s.foes[b], [b]: s.foes[a] }) },
    clone: { cost: (s) => s.mana + 1, apply: (s) => (s.foes[a] = { ...s.foes[b] }) },
    share: { apply: (s) => (s.foes[a] = s.foes[b]) },
    take: each([1, 2], { when: (s) => s.bag.length < 2, apply: (s, item) => s.bag.unshift(item) }),
    use: each((s) => s.bag, { cost: (_, item) => item, apply: (s, item) => (s.mana = item - s.bag.pop()) }),
    sift: { apply: (s) => (s.bag = s.bag.filter((item) => item > 1)) },
    first: { apply: (s) => (s.mana = s.foes.findIndex((foe) => foe.hp > 1)) },
    sulk: { apply: [(s) => (s.mana -= 9), (s, turn) => s.mood ?? turn.reject(), (s) => (s.mana += 9)] },
    spill: { apply: (s) => (s.bag.length = 0) },
    redo: { apply: (s) => s.foes.push({ ...s.foes.pop(), hp: 2 }) },
    burn: { when: (s) => s.mood === 'angry', apply: (s) => s.mana-- },
  };
  return defineSpec({
    state,
    start: randomValue(record(state), random),
    actions: Object.fromEntries(Object.entries(moves).filter(([name]) => name === 'stab' || random(3) > 0)),
    afterAction: random(3) ? undefined : (s) => (s.foes[b].isUp = !s.foes[b].isUp),
    won: (s) => s.foes.every((foe) => foe.hp === 0),
    lost: (s) => s.mana === -2 || (s.mood === null && s.mana === 2),
  });
}

test('tables give the rows of the ordinary generator, and often answer most nodes themselves', () => {
  let answered = 0;
  forSeeds(SEEDS, (seed) => {
    const rules = rulesOf(localGame(seed));
    const codec = new Codec(rules.state);
    const out = new TransitionBatch(new Memory(new Ledger(undefined)), codec.width);
    const job = { rules, codec, out, wants: { mode: 'paths', bound: false, canonical: false } };
    const random = randomSource(seed + 1000);
    const count = 1200;
    const keys = new Int32Array(count * codec.width);
    for (let node = 0; node < count; node++) codec.encode(randomValue(rules.state, random), keys, node * codec.width);

    const batchesOf = (generator) => {
      const batches = [];
      for (let node = 0; node < count; ) {
        out.winner = -1;
        node = generator(keys, node, count);
        const columns = [out.keys.subarray(0, out.count * codec.width), out.parents.subarray(0, out.count)];
        if (!rules.equalCosts) columns.push(out.costs.subarray(0, out.count));
        batches.push([node, out.winner, out.winner >= 0 && out.winCost, ...columns].join(' '));
      }
      return batches;
    };
    const ordinary = privateGenerator(job);
    const expected = batchesOf(ordinary);
    let misses = 0;
    const tables = new TransitionCache(job, (...args) => ++misses && ordinary(...args));
    for (let pass = 0; pass < 8; pass++) {
      misses = 0;
      expect(batchesOf(tables.generator), `seed ${seed}`).toEqual(expected);
    }
    if (tables.isInUse && misses < count / 2) answered++;
  });
  expect(answered).toBeGreaterThan(SEEDS / 3);
});

const counters = (top) =>
  defineSpec({
    state: { dials: array(6, int(0, 6)) },
    start: { dials: Array(6).fill(0) },
    actions: { turn: each(6, { when: (s, at) => s.dials[at] < top(s, at), apply: (s, at) => s.dials[at]++ }) },
    won: (s) => s.dials.every((dial) => dial === 6),
  });

test('a long search finds its win, and reports a fault that comes after the tables', () => {
  expect(solve(counters(() => 6))).toMatchObject({ value: 36, stats: { stored: 7 ** 6 - 1 } });
  const isLate = (s, at) => at === 0 && s.dials.slice(1).every((dial) => dial > 4);
  expect(() => solve(counters((s, at) => (isLate(s, at) ? 7 : 6)))).toThrow(/After turn 0, dials\[0\] is 7/);
});

test.each([
  ['structuredClone', (purse) => attempt(() => structuredClone(purse).coins === 5)],
  ['inspect', (purse) => inspect(purse).includes('5')],
  ['inspect with no hooks', (purse) => inspect(purse, { customInspect: false }).includes('5')],
  ['JSON', (purse) => JSON.stringify(purse).includes('5')],
])('a rule that reads a record through %s is not misread by the tables', (_, isFull) => {
  const spec = defineSpec({
    state: { dials: array(4, int(0, 11)), purse: record({ coins: int(0, 5) }), isOut: bool() },
    start: { dials: [0, 0, 0, 0], purse: { coins: 0 }, isOut: false },
    actions: {
      turn: each(4, { when: (s, at) => s.dials[at] < 11, apply: (s, at) => s.dials[at]++ }),
      save: { when: (s) => s.purse.coins < 5, apply: (s) => s.purse.coins++ },
      leave: {
        when: (s) => s.dials[0] === 11 && isFull(s.purse) && s.dials[1] + s.dials[2] === 22,
        apply: (s) => (s.isOut = true),
      },
    },
    won: (s) => s.isOut,
  });
  expect(solve(spec).value).toBe(33 + 5 + 1);
});

function attempt(test) {
  try {
    return test();
  } catch {
    return false;
  }
}
