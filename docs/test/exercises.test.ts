import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { exercises } from '../site/exercises/exercises';
import { tasks } from '../site/worker/tasks';
import { blocksOf } from './drift/blocks';

const folder = new URL('../learn/', import.meta.url);

const chapters = readdirSync(folder)
  .filter((file) => file !== 'index.md')
  .map((file) => {
    const [, name, rest] = readFileSync(new URL(file, folder), 'utf8').split(/<Exercise name="(\w+)">/);
    const [starter, diff] = blocksOf(rest).map(({ text }) => text);
    const side = (dropped) => diff.replace(dropped, '').replace(/^./gm, '');
    return { name, starter, solution: starter.replace(side(/^\+.*\n/gm), side(/^-.*\n/gm)) };
  });

const mark = (name, code) => tasks.mark({ code }, name);

test('each chapter has an exercise of its own', () => {
  expect(chapters.map(({ name }) => name).sort()).toEqual(Object.keys(exercises).sort());
});

describe.each(chapters)('$name', ({ name, starter, solution }) => {
  test('the starting code is not yet right', () => {
    expect(mark(name, starter)).toMatchObject({ passed: false });
  });

  test("the page's solution is right", () => {
    const { passed, message, detail } = mark(name, solution);
    expect(passed, `${message}\n${detail}`).toBe(true);
  });

  test('an answer of the wrong kind is not right', () => {
    for (const code of ['export default 3', 'export default null']) expect(mark(name, code).passed).toBe(false);
  });
});

test.each([
  ['lunge', 's.hp > 10', 's.hp >= 10', 'With hp 10'],
  ['lunge', 's.hp -= 2', 's.hp -= 1', 'but the one described'],
  ['plan', "['strike',", "['skill',", 'not a legal move'],
  ['plan', "['strike',", "['wait', 'wait', 'wait', 'wait',", 'falls on turn 4'],
  ['map', '~G', '~.', 'one S and one G'],
  ['recurrence', 'mana >= 5', 'true', 'you return 1, but the value is 2'],
  ['recurrence', 'Math.min(...choices)', 'valueOf(mana, boss)', 'no legal move leads there'],
  ['preferences', "bombs: 'more',", '', '1 still to find'],
  ['bound', '/ 38', '/ 20', 'refuted'],
  ['bound', 'Math.ceil', '', 'Bring that down'],
  ['overheal', 'maxHp: 25, enemies: 11', 'maxHp: 60, enemies: 19', 'at most 12'],
])('%s: a near miss, with %s as %s, is told why', (name, right, wrong, reason) => {
  const { solution } = chapters.find((chapter) => chapter.name === name);
  expect(mark(name, solution.replace(right, wrong))).toMatchObject({
    passed: false,
    message: expect.stringContaining(reason),
  });
});
