// Random games of every kind, with hints made from their true values: as they are, and with one of them falsified.
import { AuditError, analyse, check, engines, type Hint, solve } from 'turnwise';
import { specOfTable } from 'turnwise/testing';
import { expect, test } from 'vitest';
import { Random } from '../../../testing/src/random';
import { randomTable } from '../../../testing/src/random-table';
import { answerOf, unfold } from '../../../testing/src/reference';
import { refusalOf } from '../../src/search/contract';
import { Search } from '../../src/search/search';
import { Rules } from '../../src/spec/rules';
import { randomSpec } from '../support/random-spec';
import { forSeeds, seedCount } from '../support/seeds';

const GAMES = seedCount(48);
const HINTS: Hint[] = ['prefer', 'bound', 'guarantee', 'canonical'];

/** What the naive solver makes of a game, if it can tell. An unsolvable one is worth the worst. */
function worthOf(spec): number | undefined {
  const rules = new Rules(spec);
  const answer = answerOf(unfold(rules), rules.stakes);
  return answer && ('value' in answer ? answer.value : rules.stakes.worth(Infinity));
}

/** A random table with all four hints, of which `falsified` is made up. */
function hinted(seed: number, falsified?: Hint) {
  const random = new Random(seed);
  const drawn = randomTable(random);
  const table = { ...drawn, places: drawn.places.map(({ moves, opponent }) => ({ moves, opponent })) };
  const plain = specOfTable({ ...table, mirrored: false });
  const worths = table.places.map((_, at) => worthOf({ ...plain, start: { at, flipped: false } }));
  if (worths.includes(undefined)) return undefined;

  const better = table.objective === 'minCost' ? -1 : 1;
  const order = worths.map((_, at) => at).sort((a, b) => better * (worths[a] - worths[b]) || a - b);
  if (falsified === 'prefer') order.reverse();
  const spec = specOfTable({
    ...table,
    mirrored: true,
    places: table.places.map((place, at) => ({ ...place, rank: order.indexOf(at) })),
  });
  const step = table.objective === 'winChance' ? 0.3 : 3;
  const estimate = (hint: Hint, side: number) => {
    const [low, high] = hint === falsified ? [-2, 0] : [0, 2];
    const byRank = order.map((at) => worths[at] + side * step * random.between(low, high));
    return (s) => byRank[s.at];
  };
  const [lost, kept] = [random.pick(order), random.pick(order)];
  const canonical = (s) => {
    s.flipped = false;
    if (falsified === 'canonical' && s.at === lost) s.at = kept;
  };
  return {
    spec: { ...spec, bound: estimate('bound', better), guarantee: estimate('guarantee', -better), canonical },
    worth: worths[0],
  };
}

function enginesFor(spec) {
  const { facts } = new Search(new Rules(spec), {}).problem;
  return engines.filter((engine) => !refusalOf(engine, facts));
}

const isRight = ({ value }: { value?: number | null }, worth: number) =>
  value === undefined || value === null
    ? !Number.isFinite(worth)
    : Math.abs(value - worth) <= 1e-9 * Math.max(1, Math.abs(worth));

test.each(HINTS)('a false %s never gives a wrong value, and is named', (hint) => {
  let caught = 0;
  forSeeds(GAMES, (seed) => {
    const game = hinted(seed, hint);
    for (const engine of game ? enginesFor(game.spec) : []) {
      const where = `seed ${seed}, ${engine.name}`;
      let result: ReturnType<typeof solve>;
      try {
        result = solve(game.spec, { engine }) as never;
      } catch (error) {
        // Joining two states may also close a loop that gains, or leave the opponent without a move.
        if (hint === 'canonical' && !(error instanceof AuditError)) continue;
        expect(error, where).toBeInstanceOf(AuditError);
        expect(error.hints, `${where}: ${error.message}`).toContain(hint);
        caught++;
        continue;
      }
      if (result.status !== 'stopped') expect(isRight(result, game.worth), where).toBe(true);
    }
  });
  expect(caught).toBeGreaterThan(GAMES / 4);
});

test('true hints pass check and the audit, under every engine and at every limit', () => {
  let confirmed = 0;
  forSeeds(GAMES, (seed) => {
    const game = hinted(seed);
    if (!game) return;
    expect(check(game.spec), `seed ${seed}`).toMatchObject({ status: 'passed', coverage: { hints: HINTS } });
    expect(isRight(analyse(game.spec), game.worth)).toBe(true);
    for (const engine of enginesFor(game.spec)) {
      for (const maxStates of [2, 5, undefined]) {
        const result = solve(game.spec, { engine, maxStates });
        if (result.status !== 'stopped') expect(isRight(result, game.worth), `seed ${seed}`).toBe(true);
        if (result.confirmed) confirmed++;
      }
    }
  });
  expect(confirmed).toBeGreaterThan(GAMES);
});

test('the exact value is a true bound and guarantee in random specs, with every kind of field and rule', () => {
  let tested = 0;
  forSeeds(GAMES / 2, (seed) => {
    const objective = (['minCost', 'maxScore', 'winChance'] as const)[seed % 3];
    const spec = randomSpec(seed, { chance: seed % 2 === 0, opponent: seed % 5 === 0, objective });
    const truth = analyse(spec);
    const exact = (s) => truth.at(structuredClone(s)).value ?? (objective === 'minCost' ? Infinity : -Infinity);
    const result = solve({ ...spec, bound: exact, guarantee: exact });
    expect(isRight(result, truth.value ?? Infinity), `seed ${seed}`).toBe(true);
    if (result.confirmed) tested++;
  });
  expect(tested).toBeGreaterThan(GAMES / 10);
});
