import { solve } from 'turnwise';
import { expect, test } from 'vitest';
import wizard from '../aoc-wizard';
import connectFour from '../connect-four';
import explosion from '../explosion-exploit';
import lastHit from '../last-hit';
import painters from '../painters-duel';
import party from '../party';
import pig from '../pig';
import dragon from '../play-the-dragon';
import sliding from '../sliding-puzzle';
import lilies from '../well-of-lilies';
import yeetzhee from '../yeetzhee';
import { answersTo } from './support/corpus';

test.each([
  { game: wizard, params: { hard: 1 }, message: /hard.*boolean/ },
  { game: connectFour, params: { width: 0 }, message: /width.*0/ },
  { game: explosion, params: { enemies: [2, 0] }, message: /enemies\[1\].*0/ },
  { game: lastHit, params: { monsters: [] }, message: /monsters.*0/ },
  { game: lastHit, params: { monsters: [{ life: 3 }] }, message: /monsters\[0\]\.gold/ },
  { game: painters, params: { alma: [2, 4] }, message: /place below 2 \* row/ },
  { game: painters, params: { closed: [[2, 1]] }, message: /different rooms/ },
  { game: party, params: { critChance: 20 }, message: /critChance.*20/ },
  { game: pig, params: { goal: 2.5 }, message: /goal.*2\.5/ },
  { game: dragon, params: { buff: -1 }, message: /buff.*-1/ },
  { game: sliding, params: { tiles: [0, 1, 2] }, message: /4, 9, 16 or 25 tiles.*got 3/ },
  { game: sliding, params: { tiles: [1, 2, 3, 4] }, message: /from 0 \(the gap\) to 3 once, but got 1,2,3,4/ },
  { game: lilies, params: { lilies: 1e7 }, message: /lilies.*10000000/ },
  { game: yeetzhee, params: { sides: 1 }, message: /2 groups.*sides is 1/ },
])('$game.name refuses $params', ({ game, params, message }) => {
  expect(() => game.spec(params)).toThrow(message);
});

test.each([
  { game: wizard, params: { life: 1, bossLife: 1 }, value: 53 },
  { game: connectFour, params: { width: 1, height: 1 }, value: 0 },
  { game: explosion, params: { allies: [], enemies: [], blasts: 0 }, value: 1 },
  { game: lastHit, params: { monsters: [{ life: 1, gold: 5 }] }, value: 5 },
  { game: painters, params: { rows: 2, closed: [[2, 2]] }, value: 0 },
  { game: party, params: { bossHp: 1, bossDamage: 0, rage: 0, critChance: 1 }, value: 1 },
  { game: pig, params: { goal: 1, holdAt: 1000 }, value: 6 / 7 },
  { game: dragon, params: { life: 1, power: 1e9, knightLife: 1 }, value: 1 },
  { game: sliding, params: { tiles: [0, 1, 2, 3] }, value: 0 },
  { game: lilies, params: { lilies: 1 }, value: 1 },
  { game: yeetzhee, params: { sides: 1, groups: [3] }, value: 3 },
])('$game.name solves its smallest case', ({ game, params, value }) => {
  expect(solve(game.spec(params)).value).toBeCloseTo(value, 9);
});

test.each([
  { game: dragon, input: '2  9 2 5 1 0 0  3 1 5 3 0 0', answers: ['Case #1: 3', 'Case #2: IMPOSSIBLE'] },
  { game: lilies, input: '2  3  16', answers: ['Case #1: 3', 'Case #2: 14'] },
  { game: lastHit, input: '1  10 50 2  10 7  40 9', answers: ['Case #1: 7'] },
])("$game.name answers in its judge's format", ({ game, input, answers }) => {
  expect(answersTo(game, input)).toEqual(answers);
});
