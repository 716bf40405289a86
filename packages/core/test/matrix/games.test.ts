import { Adviser } from '@turnwise/workbench/internal';
import {
  analyse,
  bool,
  compare,
  defineSpec,
  dp,
  engines,
  evaluate,
  explain,
  graph,
  int,
  play,
  solve,
  toDot,
  typicalLine,
  versus,
} from 'turnwise';
import { describe, expect, test } from 'vitest';
import { playthrough, testGame } from '../../../testing/src';

/** One round. A missing payoff is a defeat. */
const matrixGame = (payoff, objective = 'maxScore') =>
  defineSpec({
    objective,
    state: { over: bool(), fell: bool() },
    start: { over: false, fell: false },
    actions: {
      pick: versus(payoff.length, payoff[0].length, {
        cost: (_, row, column) => Math.abs(payoff[row][column] ?? 0),
        apply(s, row, column, turn) {
          s.over = true;
          s.fell = payoff[row][column] === null;
          turn.gain(payoff[row][column] ?? 0);
        },
      }),
    },
    won: (s) => s.over && !s.fell,
    lost: (s) => s.fell,
  });

const HANDS = ['rock', 'paper', 'scissors'];

/** Ties are replayed. A win with rock counts double. */
const hands = (needed = 1) =>
  defineSpec({
    objective: 'winChance',
    state: { lead: int(-needed, needed) },
    start: { lead: 0 },
    actions: {
      show: versus(HANDS, HANDS, {
        apply(s, mine, theirs) {
          const margin = [0, 1, -1][(HANDS.indexOf(mine) - HANDS.indexOf(theirs) + 3) % 3];
          s.lead += margin * ((margin > 0 ? mine : theirs) === 'rock' ? 2 : 1);
        },
      }),
    },
    won: (s) => s.lead >= needed,
    lost: (s) => s.lead <= -needed,
  });

/** The runner wins as surely as it likes, by running rarely, but no mix wins for certain. */
const hideOrRun = defineSpec({
  objective: 'winChance',
  state: { end: int(-1, 1) },
  start: { end: 0 },
  actions: {
    move: versus(['hide', 'run'], ['wait', 'throw'], {
      apply(s, runner, thrower) {
        if (runner === 'run' || thrower === 'throw') s.end = runner === 'run' && thrower === 'throw' ? -1 : 1;
      },
    }),
  },
  won: (s) => s.end === 1,
  lost: (s) => s.end === -1,
});

// By hand: the rows are mixed 3 to 4 and the columns 2 to 5, for a value of 1/7.
const lopsided = matrixGame([
  [3, -1],
  [-2, 1],
  [-3, -3],
]);
const sharesOf = (mix) => mix.map(({ index, probability }) => [index, Number(probability.toFixed(9))]);
const sevenths = (...parts) => parts.map((part, index) => [index, Number((part / 7).toFixed(9))]);

describe('solve', () => {
  test('gives both mixes, and names the likeliest item', () => {
    const { value, policy } = solve(lopsided);
    const best = policy(lopsided.start);
    expect(value).toBeCloseTo(1 / 7, 14);
    expect([sharesOf(best.mix), sharesOf(best.opponentMix)]).toEqual([sevenths(3, 4), sevenths(2, 5)]);
    expect(best).toMatchObject({ action: 'pick', item: 1, index: 1, label: '1', reply: 1 });
    expect(play(lopsided).outcomes(lopsided.start, best)).toMatchObject([{ label: 'pick 1 vs 1', gain: 1 }]);
  });

  test('never risks defeat for a lower cost, and the opponent keeps up the threat', () => {
    const spec = matrixGame(
      [
        [1, null],
        [6, 2],
        [4, 3],
      ],
      'minCost',
    );
    const { value, policy } = solve(spec);
    expect(value).toBe(4);
    expect(policy(spec.start).opponentMix.map(({ index }) => index)).toEqual([0, 1]);
    expect(
      solve(
        matrixGame(
          [
            [1, null],
            [null, 1],
          ],
          'minCost',
        ),
      ).reason,
    ).toBe('no-certain-win');
  });

  test('proves a game with cycles', () => {
    expect(solve(hands(1)).value).toBe(0.5);
    expect(solve(hands(4)).value).toBeCloseTo(0.5, 10);
  });

  test('brackets a value that no mix attains, and its policy earns the lower end', () => {
    const { value, bestValue = value, provenBound = value, policy } = solve(hideOrRun);
    expect(provenBound).toBe(1);
    expect(bestValue).toBeGreaterThan(0.999);
    expect(evaluate(hideOrRun, policy, { opponent: 'best' }).value).toBeGreaterThan(bestValue - 1e-9);
  });

  test('stopped at a limit, it brackets the value and still has mixes', () => {
    const { status, bestValue, provenBound, policy } = solve(hands(4), { maxStates: 5 });
    expect([status, bestValue < 0.5, provenBound > 0.5]).toEqual(['stopped', true, true]);
    expect(evaluate(hands(4), policy, { opponent: 'best' }).value).toBeGreaterThan(bestValue - 1e-9);
  });

  test('names a move that is legal beside a round, in a late state too', () => {
    const spec = hands(3);
    const wait = { when: (s) => s.lead === 2, apply() {} };
    expect(() => solve({ ...spec, actions: { ...spec.actions, wait } })).toThrow(
      /only legal action, but wait is legal.*lead: 2/s,
    );
  });

  test("a round is both sides' turn, whatever isOpponentTurn says", () => {
    const spec = { ...lopsided, isOpponentTurn: () => true };
    expect([solve(spec).value, play(spec).isOpponentTurn(spec.start)]).toEqual([expect.closeTo(1 / 7, 12), false]);
  });

  test('an engine that does not declare rounds is refused by name, and never run', () => {
    const outside = { name: 'mine', refuses: () => undefined, search: () => expect.unreachable() };
    for (const engine of [outside, ...engines.filter((engine) => engine !== dp)])
      expect(() => solve(lopsided, { engine })).toThrow(new RegExp(`^Engine ${engine.name} cannot .* at once. Use dp`));
    expect(compare(lopsided, { engines: [outside, dp] }).rows.map(({ status }) => status)).toEqual([
      'refused',
      'solved',
    ]);
  });
});

describe('play', () => {
  const spec = hands();
  const game = play(spec);

  test("lists each side's items, and plays a pair by its position or by both items", () => {
    expect(game.round(spec.start).theirs[1]).toEqual({ item: 'paper', index: 1, label: 'paper' });
    expect(game.round({ lead: 1 })).toBeUndefined();
    const steps = game.outcomes(spec.start, { action: 'show', index: 5 });
    expect(steps).toMatchObject([{ label: 'show paper vs scissors', ending: 'lost' }]);
    expect(game.outcomes(spec.start, { action: 'show', item: 'paper', reply: 2 })).toEqual(steps);
  });

  test.each([{ item: 'lizard', reply: 2 }, { index: 0, reply: 3 }, { item: 'rock' }])('refuses %j', (name) => {
    expect(() => game.outcomes(spec.start, { action: 'show', ...name })).toThrow('is not a legal move');
  });

  test('a typical line draws from the mixes, and so gets out of the ties', () => {
    expect([...typicalLine(spec, solve(spec).policy)].at(-1).step.ending).toBeDefined();
  });
});

describe('evaluate', () => {
  const evenly = [0, 1].map((item) => ({ item, probability: 0.5 }));

  test('gives what the best reply leaves of a pure or a mixed strategy', () => {
    expect(evaluate(lopsided, () => 0)).toMatchObject({ value: -1, opponent: 'best' });
    expect(evaluate(lopsided, () => evenly)).toMatchObject({ value: 0, optimum: expect.closeTo(1 / 7, 12) });
    expect(evaluate(hands(), () => 'rock').endings).toMatchObject({ won: 0 });
  });

  test("follows the opponent's mix if the strategy gives one", () => {
    const both = () => ({ mix: evenly, opponentMix: evenly });
    const { value, opponent, score } = evaluate(lopsided, both);
    expect([value, opponent]).toEqual([0.25, 'strategy']);
    expect(score.totals).toEqual([-2, -1, 1, 3].map((total) => ({ total, probability: 0.25 })));
    expect(evaluate(lopsided, both, { opponent: 'best' }).value).toBe(0);
  });

  test.each([
    ['lizard', /both sides choose here.*rock, paper, scissors/],
    [undefined, /both sides choose here/],
    [[{ item: 'rock', probability: 0.5 }], /add up to 0.5, not 1/],
    [[{ item: 'rock' }], /must be 0 or more/],
  ])('refuses the answer %j', (answer, message) => {
    expect(() => evaluate(hands(), () => answer)).toThrow(message);
  });
});

describe('the other analyses', () => {
  test("analyse gives the matrix, and each item's worth against the other's mix", () => {
    const { round } = analyse(lopsided).at(lopsided.start);
    expect(round.values).toEqual([
      [3, -1],
      [-2, 1],
      [-3, -3],
    ]);
    expect(round.mine.map(({ value, optimal }) => [value, optimal])).toEqual([
      [expect.closeTo(1 / 7, 12), true],
      [expect.closeTo(1 / 7, 12), true],
      [expect.closeTo(-3, 12), false],
    ]);
  });

  test('advice is the same where the game is solved position by position', () => {
    const whole = new Adviser(lopsided, { timeLimit: 5000 });
    const apart = new Adviser(lopsided, { timeLimit: 5000 }, analyse(hands(4), { maxStates: 1 }));
    expect(apart.round(lopsided.start)).toEqual({ ...whole.round(lopsided.start), values: undefined });
  });

  test('explain says what each item is worth having', () => {
    const values = explain(lopsided).without.map(({ side, item, value }) => [side, item, value]);
    expect(values).toEqual([
      ['mine', '0', -2],
      ['mine', '1', -1],
      ['mine', '2', expect.closeTo(1 / 7, 12)],
      ['theirs', '0', 1],
      ['theirs', '1', 3],
    ]);
  });

  test('a graph marks every pair that the mixes can draw', () => {
    const picture = graph(lopsided);
    expect(picture.edges.map(({ best }) => best)).toEqual([true, true, true, true, false, false]);
    expect(toDot(picture)).toContain('you: 0 (42.86%), 1 (57.14%)');
  });

  test('the conformance kit proves the value by its own solver, and a playthrough holds the mixes', () => {
    expect(testGame(hands(3))).toMatchObject([{ value: expect.closeTo(0.5, 9), reference: 'naive', engines: ['dp'] }]);
    expect(playthrough(lopsided)).toContain("opponent's mix: 0 (28.57%), 1 (71.43%)");
  });
});
