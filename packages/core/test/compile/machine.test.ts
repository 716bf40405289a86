import { array, bool, defineSpec, each, int, list, oneOf, record } from '@turnwise/core';
import { expect, test } from 'vitest';
import { Codec } from '../../src/compile/codec';
import { interpretedMachine } from '../../src/compile/interpreted-machine';
import { machineSource } from '../../src/compile/machine-source';
import { privateMachine, Shape } from '../../src/compile/shape';
import { Ledger, Memory } from '../../src/search/stores/memory';
import { Rows } from '../../src/search/stores/rows';
import { rulesOf } from '../../src/spec/rules';
import { randomFields, randomSource, randomSpec, randomValue } from '../support/random-spec';

const SEEDS = Number(process.env.TURNWISE_SEEDS ?? 150);

function jobFor(spec, mode) {
  const rules = rulesOf(spec);
  const codec = new Codec(rules.state);
  const out = new Rows(new Memory(new Ledger(undefined)), codec.width);
  return { rules, codec, out, wants: { mode, bound: false, canonical: false } };
}

/** All that a machine promises about the moves of one state. */
function rowsFrom(job, machine, state) {
  const { out, codec, rules, wants } = job;
  out.winner = -1;
  while (machine(job)(codec.keyOf(state), 0, 1) < 0) out.grow();
  const isValues = wants.mode === 'values';
  const rows = Array.from({ length: out.count }, (_, row) => ({
    tag: wants.mode !== 'paths' && out.tags[row],
    key: !(isValues && out.tags[row] & 3) && [...out.keys.subarray(row * codec.width, (row + 1) * codec.width)],
    cost: (isValues || (wants.mode === 'paths' && !rules.equalCosts)) && out.costs[row],
    probability: isValues && rules.chance && out.probabilities[row],
  }));
  return { rows, winCost: out.winner === 0 && out.winCost, mover: isValues && out.mover };
}

test('keys decode to the states that they encode', () => {
  for (let seed = 0; seed < SEEDS * 2; seed++) {
    const random = randomSource(seed);
    const field = record(randomFields(random));
    const state = randomValue(field, random);
    const codec = new Codec(field);
    expect(codec.decode(codec.keyOf(state), 0), `seed ${seed}`).toEqual(state);
  }
});

test('generated machines, shared and private, agree with the interpreter on random specs', () => {
  let compared = 0;
  for (let seed = 0; seed < SEEDS; seed++) {
    const mode = ['paths', 'values', 'states'][seed % 3];
    const objective = ['minCost', 'maxScore', 'winChance'][Math.floor(seed / 3) % 3];
    const spec = randomSpec(
      seed,
      mode === 'paths' ? {} : { chance: seed % 2 === 0, opponent: seed % 5 < 2, objective },
    );
    const job = jobFor(spec, mode);
    const expected = rowsFrom(job, interpretedMachine, spec.start);
    compared += expected.rows.length;
    expect(rowsFrom(job, privateMachine, spec.start), `seed ${seed}`).toEqual(expected);
    expect(
      rowsFrom(job, (same) => Shape.of(same).sharedMachine(same), spec.start),
      `seed ${seed}`,
    ).toEqual(expected);
  }
  expect(compared).toBeGreaterThan(SEEDS);
});

const sized = (hp) =>
  defineSpec({
    state: {
      hp: int(0, hp),
      mood: oneOf('calm', 'angry'),
      pair: array(2, record({ up: bool() })),
      bag: list(2, int(1, 3)),
    },
    start: { hp, mood: 'calm', pair: [{ up: true }, { up: false }], bag: [] },
    actions: {
      hit: { when: (s) => s.hp > 0, apply: (s) => s.hp-- },
      take: each([1, 2], { cost: (_, item) => item, apply: (s, item) => s.bag.push(item) }),
    },
    afterAction() {},
    won: (s) => s.hp === 0,
  });

test('specs that differ only in their ranges share a shape, and specs with other rules do not', () => {
  const shape = Shape.of(jobFor(sized(10), 'paths'));
  expect(Shape.of(jobFor(sized(900), 'paths'))).toBe(shape);
  expect(Shape.of(jobFor({ ...sized(10), won: (s) => s.hp === 1 }, 'paths'))).not.toBe(shape);
});

test('the generated source stays readable', async () => {
  await expect(machineSource(jobFor(sized(10), 'paths'), false)).toMatchFileSnapshot('machine-source.txt');
});
