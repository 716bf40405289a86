import { bfs, dijkstra, dp, explore, idaStar, solve } from 'turnwise';
import doraemon from 'turnwise/doraemon';
import warcraft from 'turnwise/warcraft';
import { describe, expect } from 'vitest';
import wizard from '../aoc-wizard';
import connectFour from '../connect-four';
import crafting from '../crafting';
import explosion from '../explosion-exploit';
import goofspiel from '../goofspiel';
import lastHit from '../last-hit';
import painters from '../painters-duel';
import pig from '../pig';
import dragon from '../play-the-dragon';
import sliding from '../sliding-puzzle';
import lilies from '../well-of-lilies';
import yahtzee from '../yahtzee';
import yeetzhee from '../yeetzhee';
import { answersOf, answersTo, casesOf, lines, queriesOf, quick, read, setsIn, slow } from './support/corpus';

const valuesOf = (game, cases) => cases.map((params) => solve(game.spec(params)).value);
const matchesJudge = (game, set, options) => () =>
  expect(answersTo(game, read(`${set}.in`), options)).toEqual(lines(`${set}.ans`));

/** Checks the sample and small sets, and the large one among the slow tests. */
function everySet(folder, check) {
  quick('sample', check(`${folder}/sample`));
  quick('small', check(`${folder}/small`));
  slow('large', check(`${folder}/large`));
}

describe('outside answers (need TURNWISE_CORPUS)', () => {
  describe.each([bfs, dijkstra, dp])('$name', (engine) => {
    quick('zoj-3446', () => {
      for (const set of setsIn('zoj-3446')) matchesJudge(doraemon, set, { engine })();
    });
    quick('zoj-3446, overheal', () => {
      const answers = answersTo(doraemon, read('zoj-3446/clamp.in'), { engine, params: { overheal: true } });
      expect(answers).toEqual(lines('zoj-3446/clamp.overheal.ans'));
    });
    quick('hdu-3008', matchesJudge(warcraft, 'hdu-3008/sample', { engine }));
  });

  // Its large set has numbers up to a billion, and calls for a formula and not a search.
  describe('play-the-dragon', () => {
    quick('sample', matchesJudge(dragon, 'play-the-dragon/sample'));
    quick('small', matchesJudge(dragon, 'play-the-dragon/small'));
  });

  describe('well-of-lilies', () => everySet('well-of-lilies', (set) => matchesJudge(lilies, set)));

  describe('last-hit', () => everySet('last-hit', (set) => matchesJudge(lastHit, set)));

  describe('aoc-wizard', () => {
    quick.each(['aoc-wizard/players', 'aoc-wizard/thirdparty'])('%s', (set) => {
      const cases = casesOf(set, (take) => {
        const [bossLife, bossDamage, hard] = take(3);
        return { bossLife, bossDamage, hard: hard === 1 };
      });
      expect(valuesOf(wizard, cases)).toEqual(answersOf(set));
    });
  });

  describe('painters-duel', () =>
    everySet('painters-duel', (set) => () => {
      const cases = casesOf(set, (take) => ({
        rows: take(1)[0],
        alma: take(2),
        berthe: take(2),
        closed: Array.from({ length: take(1)[0] }, () => take(2)),
      }));
      expect(valuesOf(painters, cases)).toEqual(answersOf(set));
    }));

  describe('yeetzhee', () =>
    everySet('yeetzhee', (set) => () => {
      const cases = casesOf(set, (take) => {
        const [, sides, groups] = take(3);
        return { sides, groups: take(groups) };
      });
      const answers = answersOf(set);
      const ratios = valuesOf(yeetzhee, cases).map((value, at) => value / answers[at]);
      expect(ratios).toEqual(answers.map(() => expect.closeTo(1, 6)));
    }));

  describe('explosion-exploit', () => {
    const matches = (prefix) => () => {
      for (const set of setsIn('explosion-exploit', prefix)) {
        const [[, , blasts], allies, enemies] = lines(`${set}.in`).map((line) => line.trim().split(/\s+/).map(Number));
        expect(solve(explosion.spec({ allies, enemies, blasts })).value, set).toBeCloseTo(answersOf(set)[0], 6);
      }
    };
    quick('samples', matches('sample'));
    slow('secret', matches('secret'));
  });

  describe('pig', () => {
    slow('best play to 100', () => {
      expect(solve(pig.spec({ goal: 100 })).value).toBeCloseTo(answersOf('pig/cases')[0], 8);
    });
    quick('both hold at 20', () => {
      expect(solve(pig.spec({ goal: 100, holdAt: 20 })).value).toBeCloseTo(answersOf('pig/cases')[1], 4);
    });
  });

  describe('connect-four', () => {
    const answer = ([query, width, height, plies]) => {
      const spec = connectFour.spec({ width: Number(width), height: Number(height) });
      if (query === 'count') return String(explore(spec).states);
      if (query === 'plies') return explore(spec, { maxDepth: Number(plies) }).byDepth.join(' ');
      return ['second', 'draw', 'first'][solve(spec).value + 1];
    };
    const matches = (set, fewestCells, mostCells) => () => {
      const chosen = queriesOf(set).filter(({ words }) => {
        const cells = words[1] * words[2];
        return cells >= fewestCells && cells <= mostCells;
      });
      expect(chosen).not.toEqual([]);
      for (const query of chosen) expect(answer(query.words), query.words.join(' ')).toBe(query.answer);
    };
    quick('counts up to 16 cells', matches('connect-four/counts', 0, 16));
    quick('outcomes up to 16 cells', matches('connect-four/outcomes', 0, 16));
    slow('larger counts', matches('connect-four/counts', 17, Infinity));
    slow('outcomes up to 20 cells', matches('connect-four/outcomes', 17, 20));
    slow('larger outcomes', matches('connect-four/outcomes', 21, Infinity));
  });

  describe('goofspiel', () => {
    const matches = (isWanted) => () => {
      for (const { cards, prize, mix } of JSON.parse(read('goofspiel/cases.json')).filter(isWanted)) {
        const spec = goofspiel.spec({ cards, firstPrize: prize });
        const { value, policy } = solve(spec);
        const found = policy(spec.start).mix;
        expect(value).toBeCloseTo(0, 9);
        expect(mix.map((_, at) => found.find(({ item }) => item === at + 1)?.probability ?? 0)).toEqual(
          mix.map((share) => expect.closeTo(share, 3.7)),
        );
      }
    };
    quick(
      'up to 5 cards',
      matches(({ cards }) => cards <= 5),
    );
    slow(
      '6 to 8 cards',
      matches(({ cards }) => cards > 5),
    );
  });

  slow('yahtzee without bonuses', () => {
    const { value, digits } = JSON.parse(read('yahtzee/cases.json')).find(({ name }) => name === 'bare');
    expect(solve(yahtzee.spec({ boxes: 13 })).value).toBeCloseTo(value, digits);
  });

  describe('sliding-puzzle', () => {
    quick('layers', () => {
      for (const { words, answer } of queriesOf('sliding-puzzle/layers')) {
        const [side, gap, maxDepth] = words.slice(1).map(Number);
        const tiles = [...Array(side * side).keys()];
        [tiles[0], tiles[gap]] = [gap, 0];
        // The counts go on past the solved board, where play would end.
        const endless = { ...sliding.spec({ tiles }), won: () => false };
        expect(explore(endless, { maxDepth }).byDepth.join(' ')).toBe(answer);
      }
    });

    const matchesKorf = (boards) => () => {
      const queries = queriesOf('sliding-puzzle/korf100');
      for (const board of boards) {
        const { words, answer } = queries[board - 1];
        const spec = sliding.spec({ tiles: words.slice(2).map(Number) });
        const result = solve(spec, { engine: idaStar, maxMemory: 1_000_000 });
        expect(result.plan, `board ${board}`).toHaveLength(Number(answer));
        expect(result.value).toBe(Number(answer));
      }
    };
    quick("ida-star on Korf's board 12", matchesKorf([12]));
    slow(
      "ida-star on Korf's 17 easiest boards",
      matchesKorf([9, 12, 19, 30, 31, 42, 47, 48, 55, 73, 74, 79, 85, 86, 93, 94, 97]),
    );
  });

  describe('crafting', () => {
    const recipes = () => JSON.parse(read('crafting/cases.json'));

    quick('recipes of up to 100 CP, in quality, then actions, then seconds', () => {
      for (const { name, answer, ...recipe } of recipes().filter(({ cp }) => cp <= 100)) {
        const { status, value, cost } = solve(crafting.spec(recipe));
        const solved = answer && ['solved', answer.quality, 1000 * answer.steps + answer.seconds];
        expect([status, value, cost], name).toEqual(solved ?? ['unsolvable', undefined, undefined]);
      }
    });

    slow('a recipe of 600 CP is bracketed to within 2%', () => {
      const { name: _, answer, ...recipe } = recipes().find(({ name }) => name === 'pactmaker_3240_3130');
      const { value, bestValue = value, provenBound = value } = solve(crafting.spec(recipe), { timeLimit: 60_000 });
      expect([bestValue <= answer.quality, answer.quality <= provenBound]).toEqual([true, true]);
      expect(provenBound / bestValue).toBeLessThan(1.02);
    });
  });
});
