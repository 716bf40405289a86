import { array, defineSpec, int, record, simulate } from 'turnwise';
import { afterEach, expect, test, vi } from 'vitest';
import { randomSpec } from '../../core/test/support/random-spec';
import { forSeeds } from '../../core/test/support/seeds';

afterEach(() => vi.unstubAllGlobals());

/** Makes the generated code give no sampler, so that the interpreter plays. Returns a spy that is called each time. */
function withoutGeneratedSamplers() {
  const noSampler = vi.fn();
  const construct = (real, texts) => (texts.includes('ownRecords') ? noSampler : new real(...texts));
  vi.stubGlobal('Function', new Proxy(Function, { construct }));
  return noSampler;
}

test('random games end the same on generated code and on the interpreter', () => {
  forSeeds(12, (seed) => {
    const spec = randomSpec(seed, { chance: true, opponent: seed % 2 === 0, objective: 'maxScore' });
    const run = () => ({ ...simulate(spec, 'random', { runs: 100, maxTurns: 6, seed }), ms: 0 });
    const generated = run();
    const generate = withoutGeneratedSamplers();
    expect(run()).toEqual(generated);
    expect(generate).toHaveBeenCalled();
    vi.unstubAllGlobals();
  });
});

test('parts that a rule makes one object are two again in the next turn', () => {
  const spec = defineSpec({
    objective: 'maxScore',
    chance: true,
    state: { turn: int(0, 2), twins: array(2, record({ hp: array(1, int(0, 9)) })) },
    start: { turn: 0, twins: [{ hp: [5] }, { hp: [0] }] },
    actions: {
      go: {
        apply(s, turn) {
          if (s.turn++ === 0) s.twins[1].hp = s.twins[0].hp;
          else s.twins[0].hp[0] -= turn.roll(1, 3);
        },
      },
    },
    ended: (s) => s.turn === 2,
    score: (s) => s.twins[1].hp[0],
  });
  expect(simulate(spec, 'random', { runs: 1000 }).mean).toBe(5);
});

test('a field that overflows in a few games is an error on every seed', () => {
  const spec = defineSpec({
    objective: 'maxScore',
    chance: true,
    state: { day: int(0, 4), pearls: int(0, 50) },
    start: { day: 0, pearls: 0 },
    actions: { dive: { apply: (s, turn) => (s.pearls += s.day++ === 2 && turn.chance(0.002) ? 900 : 1) } },
    ended: (s) => s.day === 4,
    score: (s) => s.pearls,
  });
  for (let seed = 0; seed < 10; seed++) expect(() => simulate(spec, () => 'dive', { seed })).toThrow(/pearls is 902/);
});
