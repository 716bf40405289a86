import { alphaBeta, dp, laoStar, solve } from 'turnwise';
import { specOfTable, type Table } from 'turnwise/testing';
import { expect, test } from 'vitest';
import { Random } from '../../../testing/src/random';
import { showTable } from '../../../testing/src/table';
import { profiles } from '../dp/brute-force';
import { forSeeds, seedCount } from '../support/seeds';

/** The score of the one line that fixed moves give. A free loop is a draw, and one that pays fines for ever is lost. */
function scoreOf(profile): number {
  const scoreAt = new Map<number, number>();
  let score = 0;
  for (let at = 0; ; at = profile[at].to) {
    if (typeof at === 'string') return at === 'lost' ? -Infinity : score;
    if (scoreAt.has(at)) return scoreAt.get(at) === score ? score : -Infinity;
    scoreAt.set(at, score);
    score += profile[at].gain;
  }
}

function randomGame(random: Random): Table {
  const size = random.between(1, 6);
  const hasOpponent = random.chance(0.6);
  const move = () =>
    random.chance(0.3)
      ? { to: random.pick(['ended', 'ended', 'lost'] as const), gain: random.between(-3, 3) }
      : { to: random.between(0, size - 1), gain: hasOpponent ? 0 : random.pick([0, 0, -1]) };
  const place = () => ({
    moves: Array.from({ length: random.between(1, 3) }, move),
    opponent: hasOpponent && random.chance(0.5),
  });
  return { objective: 'maxScore', places: Array.from({ length: size }, place) };
}

test.each([dp, alphaBeta, laoStar])("$name agrees with every pair of policies under endless: 'draw'", (engine) => {
  const values = new Set<number>();
  forSeeds(seedCount(200), (seed) => {
    const table = randomGame(new Random(seed));
    const isMine = (at: number) => !table.places[at].opponent;
    const worstFor = (mine) => Math.min(...profiles(table, (at) => !isMine(at), mine).map(scoreOf));
    const truth = Math.max(...profiles(table, isMine).map(worstFor));
    const { value = -Infinity, policy, plan } = solve({ ...specOfTable(table), endless: 'draw' }, { engine });
    expect(value, showTable(table)).toBe(truth);
    values.add(Math.sign(value));
    if (plan) expect(plan.reduce((sum, step) => sum + step.gain, 0)).toBe(truth);
    if (!policy) return;
    const chosen = table.places.map((_, at) => policy({ at, flipped: false })?.item);
    expect(worstFor(chosen), showTable(table)).toBe(truth);
    expect(Math.max(...profiles(table, isMine, chosen).map(scoreOf)), showTable(table)).toBe(truth);
  });
  expect([...values].sort()).toEqual([-1, 0, 1]);
});

test('free and paid cycles among which an opponent chooses are refused, with the mend', () => {
  const places = [
    { moves: [{ to: 1 }, { to: 1, gain: -1 }], opponent: true },
    { moves: [{ to: 0 }, { to: 'ended' as const, gain: -5 }] },
  ];
  expect(() => solve({ ...specOfTable({ objective: 'maxScore', places }), endless: 'draw' })).toThrow(
    /score in the state/,
  );
});
