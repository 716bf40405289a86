import { analyse, check, defineSpec, evaluate, explain, explore, graph, int, list, solve, typicalLine } from 'turnwise';
import { expect, test } from 'vitest';
import { rollOpening, verdictOf } from '../../src/internal';

/** Dice are rolled one by one before the only move, which wins if the last is even. */
function deal(dice: number, faces: number) {
  const counter = { runs: 0 };
  const roll = (s, turn) => {
    counter.runs++;
    s.rolled.push(turn.roll(1, faces));
  };
  const spec = defineSpec({
    objective: 'winChance',
    chance: true,
    state: { rolled: list(dice, int(1, faces)), shown: int(0, faces) },
    start: { rolled: [], shown: 0 },
    beforeAction: Array(dice).fill(roll),
    actions: {
      show: {
        apply(s) {
          s.shown = s.rolled[dice - 1];
        },
      },
    },
    won: (s) => s.shown > 0 && s.shown % 2 === 0,
    lost: (s) => s.shown % 2 === 1,
  });
  return { spec, counter };
}

const questions = {
  solve,
  analyse,
  explain,
  explore,
  graph,
  evaluate: (spec, limits) => evaluate(spec, () => 'show', limits),
};

test.each(Object.entries(questions))('%s stops at maxMemory inside an opening of 20^8 outcomes', (_, ask) => {
  const { spec } = deal(8, 20);
  expect(ask(spec, { maxMemory: 2e6 })).toMatchObject({ status: 'stopped', reason: 'memory' });
});

test.each([solve, analyse, explain, explore, check])('%o looks at its signal inside the opening', (ask) => {
  const { spec, counter } = deal(8, 20);
  const signal = {
    get aborted() {
      return counter.runs > 5000;
    },
  };
  const { reason, coverage } = ask(spec, { signal });
  expect(reason ?? coverage.stoppedBy).toBe('aborted');
  expect(counter.runs).toBeLessThan(20_000);
});

test('a search that stopped inside the opening has a bracket, a verdict and a line', () => {
  const { spec } = deal(8, 20);
  const result = solve(spec, { timeLimit: 0 });
  expect(result).toMatchObject({ status: 'stopped', reason: 'time', bestValue: 0, provenBound: 1 });
  expect(verdictOf(spec, result).grade).toBe('Stopped');
  const line = [...typicalLine(spec, result.policy)];
  expect(line.map(({ from, step }) => [from.rolled.length, step.label])).toEqual([[8, 'show']]);
});

test('an opening of more outcomes than a batch has rows keeps them all', () => {
  const { spec } = deal(2, 71);
  expect(solve(spec).value).toBeCloseTo(35 / 71, 12);
  expect(explore(spec).byDepth[0]).toBe(71 ** 2);
});

test('play by hand rolls an opening that is too large to list', () => {
  const { spec } = deal(8, 20);
  const [one, other] = [0.25, 0.75].map((luck) => rollOpening(spec, undefined, luck).state.rolled);
  expect(one).toHaveLength(8);
  expect(one).not.toEqual(other);
});
