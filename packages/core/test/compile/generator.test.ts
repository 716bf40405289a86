import { array, bool, defineSpec, each, int, list, oneOf, record } from 'turnwise';
import { expect, test } from 'vitest';
import { Codec } from '../../src/compile/codec';
import { generatorSource } from '../../src/compile/generator-source';
import { interpretedGenerator } from '../../src/compile/interpreted-generator';
import { privateGenerator, Shape } from '../../src/compile/shape';
import { Stages } from '../../src/compile/stages';
import { BOTH } from '../../src/compile/successor-generator';
import { endingIn } from '../../src/compile/tags';
import { Ledger, Memory } from '../../src/search/stores/memory';
import { TransitionBatch } from '../../src/search/stores/transition-batch';
import { openingsOf } from '../../src/spec/outcomes';
import { rulesOf } from '../../src/spec/rules';
import { randomFight } from '../support/random-fight';
import { hash, randomFields, randomSource, randomSpec, randomValue } from '../support/random-spec';
import { forSeeds, seedCount } from '../support/seeds';

const SEEDS = seedCount(90);

function jobFor(spec, mode) {
  const rules = rulesOf(spec);
  const stages = mode === 'values' ? Stages.of(rules) : undefined;
  const codec = new Codec(rules.state, stages?.bits);
  const out = new TransitionBatch(new Memory(new Ledger(undefined)), codec.width);
  const wants = { mode, bound: mode !== 'states' && Boolean(spec.bound), canonical: Boolean(spec.canonical) };
  return { rules, codec, stages, out, wants };
}

/** Returns all that a generator promises about the moves of one node. The generator is kept, with whatever they leave in it. */
function runnerFor(job, build) {
  const { out, codec, rules, wants } = job;
  const isValues = wants.mode === 'values';
  let [generator, capacity] = [];
  return (key) => {
    for (; ; out.grow()) {
      if (capacity !== out.capacity) [generator, capacity] = [build(job), out.capacity];
      out.winner = -1;
      if (generator(Int32Array.from(key), 0, 1) >= 0) break;
    }
    const rows = Array.from({ length: out.count }, (_, row) => {
      const hasKey = !(isValues && endingIn(out.tags[row]));
      return {
        tag: wants.mode !== 'paths' && out.tags[row],
        key: hasKey && [...out.keys.subarray(row * codec.width, (row + 1) * codec.width)],
        bound: hasKey && wants.bound && out.bounds[row],
        cost: (isValues || (wants.mode === 'paths' && !rules.equalCosts)) && out.costs[row],
        probability: isValues && rules.chance && out.probabilities[row],
      };
    });
    const columns = isValues && out.mover === BOTH && out.columns;
    return { rows, winCost: out.winner === 0 && out.winCost, mover: isValues && out.mover, columns };
  };
}

/** Walks a game up to `most` nodes, and holds each kind of generated generator to the interpreter. Returns the nodes. */
function compareGenerators(spec, mode, most, name) {
  const job = jobFor(spec, mode);
  const builders = [interpretedGenerator, privateGenerator, (same) => Shape.of(same).sharedGenerator(same)];
  const [interpreted, ...generated] = builders.map((build) => runnerFor(job, build));
  const openings = openingsOf(job.rules, undefined).filter(({ ending }) => !ending);
  const nodes = new Map(openings.map(({ state }) => [...job.codec.keyOf(state)]).map((key) => [key.join(), key]));
  for (const key of nodes.values()) {
    const expected = interpreted(key);
    for (const run of generated) expect(JSON.stringify(run(key)), name).toBe(JSON.stringify(expected));
    for (const row of expected.rows) if (row.key && nodes.size < most) nodes.set(row.key.join(), row.key);
  }
  return [...nodes.values()].map((key) => ({ stage: job.codec.stageOf(key, 0) }));
}

test('keys decode to the states that they encode', () => {
  forSeeds(SEEDS * 2, (seed) => {
    const random = randomSource(seed);
    const field = record(randomFields(random));
    const state = randomValue(field, random);
    const codec = new Codec(field);
    expect(codec.decode(codec.keyOf(state), 0), `seed ${seed}`).toEqual(state);
  });
});

const MODES = ['paths', 'values', 'states'];

test('generated generators, shared and private, agree with the interpreter all through random games', () => {
  let compared = 0;
  forSeeds(SEEDS, (seed) => {
    const mode = MODES[seed % 3];
    const objective = ['minCost', 'maxScore', 'winChance'][mode === 'paths' ? 0 : Math.floor(seed / 3) % 3];
    const spec = randomSpec(seed, { chance: mode !== 'paths' && seed % 2 === 0, opponent: seed % 5 < 2, objective });
    compared += compareGenerators(seed % 4 === 0 ? spec : withQuirks(spec, seed), mode, 8, `seed ${seed}`).length;
  });
  expect(compared).toBeGreaterThan(2 * SEEDS);
});

test('they agree between steps, and where both sides choose at once', () => {
  forSeeds(SEEDS / 6, (seed) => {
    const spec = randomFight(seed, { simultaneous: seed % 2 === 0 });
    expect(compareGenerators(spec, 'values', 10, `seed ${seed}`).some(({ stage }) => stage > 0)).toBe(true);
  });
});

/** Adds legal things that a generator which reuses its objects could get wrong. */
function withQuirks(spec, seed) {
  const text = (s) => hash(JSON.stringify(s));
  const next = Object.values(spec.actions).find((action) => !action.action)?.apply ?? (() => {});
  const reversed = (record) => Object.fromEntries(Object.entries(record).reverse());
  return {
    ...spec,
    start: reversed(spec.start),
    actions: {
      ...spec.actions,
      // Each outcome changes its own item and its neighbour.
      spend: each((s) => [{ uses: text(s) % 3 }, { uses: 1 }].map((item, _, all) => Object.assign(item, { all })), {
        apply(s, item, turn) {
          item.uses += spec.chance ? turn.roll(1, 2) : 1;
          if (item.uses % 2 === 0 && !spec.chance) next(s, turn);
          turn.gain(item.uses + item.all[1].uses++);
        },
      }),
      // A key is added for a moment, or for good in a finished state.
      scribble: {
        apply(s) {
          s.note = 1;
          if (text(s) % 2 === 0) delete s.note;
        },
      },
    },
    won(s) {
      return this.objective !== undefined && ('note' in s || spec.won(s));
    },
    bound: (s) => text(s) % 5,
    canonical: seed % 2 ? undefined : (s) => void (text(s) % 4 === 0 && Object.assign(s, structuredClone(spec.start))),
  };
}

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
  await expect(generatorSource(jobFor(sized(10), 'paths'), false)).toMatchFileSnapshot('generator-source.txt');
});
