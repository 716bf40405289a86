import { defineSpec, die, each, evaluate, int, list, play, RuleError, simulate, solve, versus } from 'turnwise';
import { describe, expect, test } from 'vitest';
import { hash, randomSpec } from '../../core/test/support/random-spec';
import { forSeeds } from '../../core/test/support/seeds';
import { coin, walk } from './games';

/** Twice the interval's reach is four standard errors, which no seed should pass. */
function expectNear({ mean, low, high }, exact) {
  expect(exact).toBeGreaterThanOrEqual(mean - 2 * (mean - low) - 1e-9);
  expect(exact).toBeLessThanOrEqual(mean + 2 * (high - mean) + 1e-9);
}

test('endings agree with evaluate on random games, with every kind of field and move', () => {
  let compared = 0;
  forSeeds(24, (seed) => {
    const spec = randomSpec(seed, { chance: true, opponent: seed % 3 === 0, objective: 'winChance' });
    const game = play(spec);
    const known = new Map();
    const strategy = (s) => {
      const key = JSON.stringify(s);
      if (!known.has(key)) known.set(key, game.moves(s));
      return known.get(key)[hash(key) % known.get(key).length];
    };
    const { endings } = evaluate(spec, strategy);
    if (!endings || endings.endless > 0) return;
    const measured = simulate(spec, strategy, { runs: 200, seed });
    expectNear(measured, endings.won);
    compared += measured.hadLuck ? 1 : 0;
  });
  expect(compared).toBeGreaterThan(5);
});

test('a cost has its mean, and turns, endings and moves add up', () => {
  const strategy = (s) => (s.at < 8 ? 'dash' : 'step');
  const result = simulate(walk(), strategy, { runs: 20_000 });
  expectNear(result, evaluate(walk(), strategy).value);
  expect(result).toMatchObject({ status: 'measured', runs: 20_000, endings: { won: 20_000, lost: 0, unfinished: 0 } });
  const turns = result.turns.counts.reduce((sum, games, length) => sum + games * length, 0);
  expect(turns / 20_000).toBeCloseTo(result.mean, 9);
  expect(result.moves.map(({ label }) => label)).toEqual(['dash', 'step']);
  expect(result.moves[0].uses + result.moves[1].uses).toBe(turns);
});

const best = die((turn) => Math.max(turn.roll(1, 6), turn.roll(1, 6)));
test.each([
  ['roll', (turn) => turn.roll(-3, 8), 2.5],
  ['a roll past 32 bits', (turn) => turn.roll(0, 2 ** 40 - 1) % 2, 0.5],
  ['dice', (turn) => turn.dice(8, 6), 28],
  ['a die', (turn) => turn.roll(best), 161 / 36],
  ['a weighted pick', (turn) => turn.pick([1, 1000, 5], [3, 0, 1]), 2],
  ['a draw', (turn) => turn.draw([2, 0, 3], 3)[0] ** 2, 1.8],
])('%s falls with the right odds', (_, roll, mean) => {
  const spec = defineSpec({
    objective: 'maxScore',
    chance: true,
    state: { turns: int(0, 1) },
    start: { turns: 0 },
    actions: { go: { apply: [(_s, turn) => turn.gain(roll(turn)), (s) => void s.turns++] } },
    ended: (s) => s.turns === 1,
  });
  expectNear(simulate(spec, 'random', { runs: 20_000 }), mean);
});

test('a seed repeats exactly, whoever is watching, and another differs', () => {
  const run = (options) => ({ ...simulate(walk(), 'random', { runs: 3000, ...options }), ms: 0 });
  const seen = [];
  expect(run({ seed: 5, onProgress: ({ games, soFar }) => seen.push([games, soFar.runs, Math.random()]) })).toEqual(
    run({ seed: 5 }),
  );
  expect(run({ seed: 6 }).mean).not.toBe(run({ seed: 5 }).mean);
  expect(seen.length).toBeGreaterThan(0);
  for (const [games, runs] of seen) expect(runs).toBe(games);
});

test('games that never end are cut off and counted', () => {
  const result = simulate(walk(), (s) => (s.at === 3 ? 'rest' : 'dash'), { runs: 500, maxTurns: 50 });
  expect(result.endings.unfinished).toBeGreaterThan(100);
  expect(result.endings.unfinished + result.endings.won).toBe(500);
  expect(result).toMatchObject({ mean: null, maxTurns: 50, success: { mean: result.endings.won / 500, high: 1 } });
});

test('with no luck, one game stands for all', () => {
  const result = simulate(walk(), () => 'step', { runs: 1e12, from: { at: 4 } });
  expect(result).toMatchObject({ hadLuck: false, runs: 1e12, mean: 6, low: 6, high: 6 });
});

test('a limit keeps the games so far', () => {
  const control = new AbortController();
  const result = simulate(walk(), 'random', { runs: 1e9, signal: control.signal, onProgress: () => control.abort() });
  expect(result).toMatchObject({ status: 'stopped', reason: 'aborted', endings: { won: result.runs } });
  expect(result.runs).toBeGreaterThan(0);
  expect(simulate(coin(0.5), 'random', { timeLimit: 0 })).toMatchObject({ reason: 'time', runs: 0, mean: null });
});

test('a mix is drawn by lot', () => {
  const mix = () => [
    { action: 'step', probability: 0.25 },
    { label: 'rest', probability: 0.75 },
  ];
  expectNear(simulate(walk(), mix, { runs: 1000 }), 40);
});

test('a move that rejects itself is never played, and a list that a rule assigns is never shared', () => {
  const FULL = [1, 2, 3];
  const spec = defineSpec({
    state: { cards: list(3, int(1, 3)), taken: int(0, 9) },
    start: { cards: [], taken: 0 },
    actions: {
      refill: {
        apply: (s, turn) => {
          if (s.cards.length > 0) return turn.reject();
          s.cards = FULL;
        },
      },
      take: each((s) => s.cards, {
        apply: (s, card) => {
          s.taken += s.cards.splice(s.cards.indexOf(card), 1).length;
        },
      }),
    },
    won: (s) => s.taken === 9,
  });
  const { mean, moves } = simulate(spec, 'random', { runs: 100 });
  expect(mean).toBe(12);
  expect(moves.map(({ label, uses }) => `${label}: ${uses}`)).toEqual([
    'refill: 300',
    'take 1: 300',
    'take 2: 300',
    'take 3: 300',
  ]);
  expect(FULL).toEqual([1, 2, 3]);
});

describe('when both sides choose at once', () => {
  // The keeper saves a shot to the left always, and one to the right half the time.
  const penalty = defineSpec({
    objective: 'winChance',
    chance: true,
    state: { result: int(0, 2) },
    start: { result: 0 },
    actions: {
      kick: versus(['left', 'right'], ['low', 'left', 'right'], {
        apply: (s, shot, dive, turn) => {
          s.result = shot === dive && (shot === 'left' || turn.chance(0.5)) ? 2 : 1;
        },
      }),
    },
    won: (s) => s.result === 1,
    lost: (s) => s.result === 2,
  });
  const mix = [
    { item: 'left', probability: 1 / 3 },
    { item: 'right', probability: 2 / 3 },
  ];

  test.each([
    ['both mixes', () => ({ mix, opponentMix: mix }), undefined, 2 / 3],
    ['a mix and an item', () => mix, () => 'low', 1],
    ['an item and random play', () => 'left', 'random', 2 / 3],
    ['random play', 'random', undefined, 3 / 4],
  ])('%s', (_, player, opponent, value) => expectNear(simulate(penalty, player, { opponent, runs: 2000 }), value));

  test("each side's items are counted apart", () => {
    expect(simulate(penalty, () => 'left', { opponent: () => 'low', runs: 7 }).moves).toEqual([
      { action: 'kick', label: 'low', side: 'opponent', uses: 7 },
      { action: 'kick', label: 'left', side: 'player', uses: 7 },
    ]);
  });

  test('an opponent with no player is an error', () => {
    expect(() => simulate(penalty, () => 'left')).toThrow(/opponentMix.*\n {2}In state/);
  });
});

test('a solved policy earns its value', () => {
  const { policy, value } = solve(walk());
  expectNear(simulate(walk(), policy, { runs: 500 }), value);
});

describe('mistakes are errors', () => {
  const late = (apply) =>
    walk({ actions: { dash: { apply: (s, turn) => (turn.roll(1, 500) === 500 ? apply(s) : void s.at++) } } });

  test.each([
    [
      'an illegal move',
      walk(),
      (s) => (s.at === 7 ? 'fly' : 'step'),
      /"fly".*step, dash, rest\.\n {2}In state: \{ at: 7 \}/,
    ],
    ['no move', walk(), () => undefined, /returned undefined/],
    ['a strategy that throws', walk(), (s) => s.no.such, /The strategy threw TypeError.*\n {2}In state/],
    ['a random strategy', walk(), () => (Math.random() < 0.5 ? 'step' : 'dash'), /strategy calls Math.random/],
    ['a bad mix', walk(), () => [{ action: 'step', probability: 0.5 }], /add up to 1/],
    [
      'a rare overflow',
      late((s) => {
        s.at = -1;
      }),
      'random',
      /After dash, at is -1/,
    ],
    ['a rare Math.random', late(() => void Math.random()), 'random', /dash.*Math.random/],
    ['a rare misspelt field', late((s) => void s.att), 'random', /reads att/],
    ['a rare new state', late((s) => ({ ...s, at: 1 })), 'random', /returns a new state/],
  ])('%s', (_, spec, strategy, message) => {
    expect(() => simulate(spec, strategy)).toThrow(message);
    expect(() => simulate(spec, strategy)).toThrow(RuleError);
  });

  test.each([
    [{ runs: 0 }, /runs/],
    [{ seed: 0.5 }, /seed/],
    [{ run: 5 }, /Did you mean runs/],
    [{ opponent: 'best' }, /opponent/],
    [{ from: { at: -1 } }, /at is -1/],
  ])('%o', (options, message) => expect(() => simulate(walk(), 'random', options)).toThrow(message));
});

test('a label that reads the state is counted as it stood before each move', () => {
  const label = (s, far) => (far ? 'far' : `near ${s.at < 5 ? 'early' : 'late'}`);
  const spec = walk({
    actions: {
      go: each([0, 1], {
        label,
        apply: (s, _, turn) => {
          s.at += turn.roll(1, 1);
        },
      }),
    },
  });
  const { moves } = simulate(spec, (s) => (s.at < 3 ? 'far' : label(s, 0)), { runs: 500 });
  expect(moves.map(({ label, uses }) => [label, uses])).toEqual([
    ['near late', 2500],
    ['far', 1500],
    ['near early', 1000],
  ]);
});
