import { evaluate, explain, solve } from 'turnwise';
import { expect, test } from 'vitest';
import { heldToMix, withoutHopeless } from '../../../testing/src/mixes';
import { Random } from '../../../testing/src/random';
import { randomTable } from '../../../testing/src/random-table';
import { unfold, valuesOf } from '../../../testing/src/reference';
import { showTable, specOfTable } from '../../../testing/src/table';
import { rulesOf } from '../../src/spec/rules';
import { forSeeds, seedCount } from '../support/seeds';

const SEEDS = seedCount(80);

function eachGame(count, run) {
  forSeeds(count, (seed) => {
    const table = randomTable(new Random(seed), true);
    try {
      const spec = specOfTable(table);
      run({ table, spec, stakes: rulesOf(spec).stakes });
    } catch (error) {
      error.message += `\nSeed ${seed}: ${showTable(table)}`;
      throw error;
    }
  });
}

const lossIn = (stakes, value) => (value === undefined || value === null ? Infinity : stakes.worth(value));
const bracketOf = (stakes, { value, provenBound = value, bestValue = value }) =>
  [provenBound, bestValue].map((end) => lossIn(stakes, end));

function expectAtMost(low, high) {
  if (low !== high) expect(low).toBeLessThanOrEqual(high + 1e-9 * Math.max(1, Math.min(Math.abs(low), Math.abs(high))));
}

/** What the naive solver makes of the game in which one side must keep to the policy. */
function heldLoss(spec, policy, isOpponent) {
  const rules = rulesOf(spec);
  const held = (isOpponent ? withoutHopeless(unfold(rules), rules.stakes) : unfold(rules)).map((position) => {
    const best = position.state && policy(position.state);
    if (position.columns) return heldToMix(position, isOpponent ? best.opponentMix : best.mix, isOpponent);
    if (!best || position.opponent !== isOpponent) return position;
    return { ...position, moves: position.moves.filter(({ index }) => index === best.index) };
  });
  const value = valuesOf(held, rules.stakes)?.[0];
  return value === undefined ? undefined : rules.stakes.worth(value);
}

test("neither side gains by a best reply to the other's policy", () => {
  const seen = { solved: 0, stopped: 0, unsolvable: 0, mixed: 0, tested: 0 };
  eachGame(SEEDS, ({ spec, stakes }) => {
    const result = solve(spec);
    seen[result.status]++;
    if (!result.policy) return;
    if (result.policy(spec.start).mix.length > 1) seen.mixed++;
    const [lower, upper] = bracketOf(stakes, result);
    const [most, least] = [false, true].map((isOpponent) => heldLoss(spec, result.policy, isOpponent));
    if (most !== undefined) expectAtMost(most, upper);
    if (least !== undefined) expectAtMost(lower, least);
    if (most !== undefined && least !== undefined) seen.tested++;
  });
  if (process.env.TURNWISE_SEEDS) console.log(seen);
  expect(seen.stopped).toBeLessThan(SEEDS / 20);
  expect(Math.min(seen.mixed, seen.unsolvable)).toBeGreaterThan(SEEDS / 15);
  expect(seen.tested).toBeGreaterThan(0.9 * seen.solved);
});

test('a score of 0 is solved, though its bounds differ by rounding', () => {
  const moves = (...pairs) => pairs.map(([to, gain]) => ({ to, gain }));
  // biome-ignore format: a matrix reads best row by row
  const places = [
    { columns: 3, moves: moves(
      [0, -2], [1, -1], ['won', 2],
      [[2, 'ended'], 5], [[0, 1, 1], 0], [[2, 2, 'ended'], -2],
      [['won', 2, 2], -2], [0, 0], ['ended', 4],
    ) },
    { moves: moves(['ended', 0], ['ended', -1], [1, -1]) },
    { columns: 2, moves: moves([0, -2], ['won', 2], [[1, 'won'], 0], [['ended', 2], 5]) },
  ];
  expect(solve(specOfTable({ objective: 'maxScore', places })).value).toBeCloseTo(0, 12);
});

/** The game in which one side shows its item before the other picks. */
function inTurns({ objective, places }, opponentFirst) {
  const added = [];
  const plain = places.map(({ moves, opponent, columns }) => {
    if (!columns) return { moves, opponent };
    const lineOf = (pair) => (opponentFirst ? pair % columns : Math.floor(pair / columns));
    const shown = [...new Set(moves.map((_, pair) => lineOf(pair)))].map((line) => {
      added.push({ opponent: !opponentFirst, moves: moves.filter((_, pair) => lineOf(pair) === line) });
      return { to: places.length + added.length - 1, cost: 0 };
    });
    return { opponent: opponentFirst, moves: shown };
  });
  return specOfTable({ objective, places: [...plain, ...added] });
}

test('the value lies between those of the two games in which one side chooses first', () => {
  let between = 0;
  eachGame(SEEDS, ({ table, spec, stakes }) => {
    const [lower, upper] = bracketOf(stakes, solve(spec));
    const [seeing, seen] = [true, false].map((first) => lossIn(stakes, solve(inTurns(table, first)).value));
    expectAtMost(seeing, upper);
    expectAtMost(lower, seen);
    if (seeing + 1e-6 < lower && upper < seen - 1e-6) between++;
  });
  expect(between).toBeGreaterThan(SEEDS / 15);
});

test('evaluate agrees with the naive solver on any mixes, against the best reply and against a mix', () => {
  let compared = 0;
  eachGame(SEEDS / 2, ({ table, spec, stakes }) => {
    const random = new Random(table.places.length);
    const mixOf = (count) => {
      const weights = Array.from({ length: count }, (_, index) => random.between(index === 0 ? 1 : 0, 2));
      return weights.map((weight, index) => ({ index, probability: weight / weights.reduce((a, b) => a + b) }));
    };
    const answers = table.places.map(({ moves, columns, opponent }) => {
      if (columns) return { mix: mixOf(moves.length / columns), opponentMix: mixOf(columns) };
      return opponent ? undefined : { action: 'go', index: 0 };
    });
    const strategy = (s) => answers[s.at];
    const expected = heldLoss(spec, strategy, false);
    if (expected === undefined) return;
    const { value, endings } = evaluate(spec, strategy, { opponent: 'best' });
    expectAtMost(lossIn(stakes, value), expected);
    expectAtMost(expected, lossIn(stakes, value));
    expect(Object.values(endings).reduce((a, b) => a + b)).toBeCloseTo(1, 9);
    if (stakes.isChance) expect(endings.won).toBeCloseTo(value, 9);
    expectAtMost(lossIn(stakes, evaluate(spec, strategy).value), expected);
    compared++;
  });
  expect(compared).toBeGreaterThan(SEEDS / 3);
});

/** The game without one of a side's items. Undefined if that leaves some round with none. */
function without({ objective, places }, side, item) {
  const cut = places.map(({ moves, opponent, columns }) => {
    if (!columns) return { moves, opponent };
    const left = moves.filter((_, pair) => (side === 'mine' ? Math.floor(pair / columns) : pair % columns) !== item);
    return { moves: left, columns: side === 'theirs' && item < columns ? columns - 1 : columns };
  });
  return cut.some(({ moves, columns }) => columns !== undefined && moves.length === 0)
    ? undefined
    : { objective, places: cut };
}

test("explain's distributions have the value as their mean, and its removals are the smaller games", () => {
  let removals = 0;
  eachGame(SEEDS / 2, ({ table, stakes }) => {
    const spec = specOfTable({ ...table, mirrored: false });
    const { status, value, endings, cost, score, without: rows = [] } = explain(spec, { maxTurns: 200 });
    if (status !== 'solved' || !endings) return;
    const totals = stakes.countsCost ? cost : score;
    if (!totals) expect(endings.won).toBeCloseTo(value, 8);
    else if (totals.unaccounted < 1e-12 && Math.abs(value) < 1000)
      expect(totals.totals.reduce((sum, { total, probability }) => sum + total * probability, 0)).toBeCloseTo(value, 2);
    for (const row of rows) {
      const smaller = row.side && row.status !== 'stopped' && without(table, row.side, Number(row.item));
      if (!smaller) continue;
      const [lower, upper] = bracketOf(stakes, solve(specOfTable(smaller)));
      expectAtMost(lower, lossIn(stakes, row.value));
      expectAtMost(lossIn(stakes, row.value), upper);
      removals++;
    }
  });
  expect(removals).toBeGreaterThan(SEEDS / 10);
});
