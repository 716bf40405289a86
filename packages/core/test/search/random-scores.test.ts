import { beam, defineSpec, dijkstra, dp, idaStar, int, solve } from 'turnwise';
import { expect, test } from 'vitest';
import { Random } from '../../../testing/src/random';
import { randomScoreGame } from '../support/score-games';
import { forSeeds, seedCount } from '../support/seeds';

const SEEDS = seedCount(300);
const HINTS = [[], ['prefer'], ['bound'], ['prefer', 'bound']];
const total = (plan, part) => plan.reduce((sum, step) => sum + step[part], 0);

/** A game that is worth Infinity, whose gaining loop lies only beyond a state that its own parent is preferred to. */
const HIDDEN_LOOP = 1827926462;

test('a gaining loop behind a pruned state is an error', () => {
  const { spec } = randomScoreGame(new Random(HIDDEN_LOOP));
  expect(() => solve(spec)).toThrow('A loop of go gains without limit');
});

test.each([
  ['no other ending', false],
  ['a lesser ending', true],
])('a gaining loop behind a toll is an error, with %s', (_, mayLeave) => {
  const spec = defineSpec({
    objective: 'maxScore',
    state: { pass: int(0, 1, { prefer: 'more' }), room: int(0, 2) },
    start: { pass: 1, room: 0 },
    actions: {
      pay: { when: (s) => s.pass === 1, apply: [(s) => void s.pass--, (_, turn) => turn.gain(-5)] },
      enter: { when: (s) => s.pass + s.room === 0, apply: (s) => void s.room++ },
      dig: { when: (s) => s.room === 1, apply: (_, turn) => turn.gain(1) },
      leave: {
        when: (s) => mayLeave || s.room === 1,
        apply(s) {
          s.room = 2;
        },
      },
    },
    ended: (s) => s.room === 2,
  });
  expect(() => solve(spec, { audit: false })).toThrow('A loop of dig gains without limit');
});

test('every path engine agrees with dp and with Bellman-Ford on random games of scores', () => {
  const seen = { solved: 0, unsolvable: 0, loops: 0, ties: 0 };
  forSeeds(SEEDS, (seed) => {
    const { spec, value } = randomScoreGame(new Random(seed));
    const truth = value === Infinity ? undefined : solve(spec, { engine: dp, hints: false });
    seen[truth ? truth.status : 'loops']++;
    if (truth?.cost !== undefined) seen.ties++;
    for (const engine of [dijkstra, beam, idaStar, undefined]) {
      for (const hints of HINTS) {
        const where = `seed ${seed}, ${engine?.name}, hints ${hints}`;
        const attempt = (limits) => solve(spec, { engine, hints, audit: false, ...limits });
        if (!truth) {
          expect(() => attempt({ maxStates: 100_000 }), where).toThrow('A loop of go gains without limit');
          continue;
        }
        const result = attempt({ maxStates: 100_000 });
        expect([result.status, result.cost], where).toEqual([truth.status, truth.cost]);
        if (result.status === 'solved') {
          expect(result.value, where).toBeCloseTo(value, 9);
          // Building a plan replays it, and throws unless it earns the value.
          if (result.cost < Infinity) expect(total(result.plan, 'cost'), where).toBe(truth.cost);
          else expect(result.plan, where).toBeDefined();
        }

        const early = attempt({ maxStates: 1 + (seed % 6) });
        if (early.status !== 'stopped') expect([early.status, early.cost], where).toEqual([truth.status, truth.cost]);
        expect(early.provenBound ?? early.value ?? -Infinity, where).toBeGreaterThanOrEqual(value - 1e-9);
        expect(early.bestValue ?? early.value ?? -Infinity, where).toBeLessThanOrEqual(value + 1e-9);
        if (early.bestValue > 0) expect(early.plan, where).toBeDefined();
      }
    }
  });
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(SEEDS / 50);
});
