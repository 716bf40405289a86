import { readdirSync, readFileSync } from 'node:fs';
import { engines, relaxed } from 'turnwise';
import { describe, expect, test } from 'vitest';
import { exercises } from '../site/exercises/exercises';
import { thief } from '../site/games/thief';
import { tasks } from '../site/worker/tasks';
import { blocksOf } from './drift/blocks';

const folder = new URL('../learn/', import.meta.url);

const chapters = readdirSync(folder)
  .filter((file) => !['index.md', 'glossary.md'].includes(file))
  .map((file) => {
    const [, name, rest] = readFileSync(new URL(file, folder), 'utf8').split(/<Exercise name="(\w+)">/);
    const [starter, diff] = blocksOf(rest).map(({ text }) => text);
    const side = (dropped) => diff.replace(dropped, '').replace(/^./gm, '');
    return { file, name, starter, solution: starter.replace(side(/^\+.*\n/gm), side(/^-.*\n/gm)) };
  });

const mark = (name, code) => tasks.mark({ code }, name);

test.each(engines.map(({ name }) => name))('the built-in %s is no answer to the exercise on engines', (name) => {
  const code = `import { engines } from 'turnwise'; export default engines.find(({ name }) => name === '${name}');`;
  expect(mark('engine', code).passed).toBe(false);
});

test('the exercise on engines advises no option, since the reader can set none', () => {
  const { detail } = mark('engine', chapters.find(({ name }) => name === 'engine').starter);
  expect(detail).toContain('The right answer is');
  expect(detail).not.toMatch(/mayGiveUp|testEngine/);
});

test('the real game is no answer to the exercise on easier games', () => {
  expect(exercises.easierGame(() => relaxed(thief, (s) => s)).message).toContain('That is the real game');
});

test("the course's progress counts the chapters' exercises, in their order", () => {
  const index = readFileSync(new URL('index.md', folder), 'utf8');
  const files = [...index.matchAll(/^\| \[.*\]\((.*)\)/gm)].map(([, file]) => file);
  const names = files.map((file) => chapters.find((chapter) => chapter.file === file).name);
  expect(names).toHaveLength(chapters.length);
  expect(index).toContain(`exercises="${names.join(' ')}"`);
});

test("each of the glossary's words is taught in the chapter that it names", () => {
  const read = (file) => readFileSync(new URL(file, folder), 'utf8');
  const entries = [...read('glossary.md').matchAll(/^## (.+)\n\n.*\]\((.+)\)\.$/gm)];
  expect(entries).toHaveLength(read('glossary.md').split('\n## ').length - 1);
  for (const [, term, file] of entries) {
    expect(read(file).replace(/\s+/g, ' ').toLowerCase().includes(term.toLowerCase()), term).toBe(true);
  }
});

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
  ['lunge', 'start: { hp: 20, troll: 20 }', 'start: { hp: 20, troll: 3 }', 'must still start'],
  ['plan', "['strike',", "['skill',", 'not a legal move'],
  ['plan', "['strike',", "['wait', 'wait', 'wait', 'wait',", 'falls on turn 4'],
  ['map', '~G', '~.', 'one S and one G'],
  ['recurrence', 'mana >= 5', 'true', 'you return 1, but the value is 2'],
  ['recurrence', 'Math.min(...choices)', 'valueOf(mana, boss)', 'no legal move leads there'],
  ['preferences', "bombs: 'more',", '', '1 still to find'],
  ['bound', '/ 38', '/ 20', 'refuted'],
  ['bound', 'Math.ceil', '', 'Bring that down'],
  ['bound', 'Math.ceil', '', 'but turns are whole'],
  ['bound', '/ 38', '/ 100', 'a higher bound saves more'],
  ['bound', '/ 38', '', 'must count turns'],
  ['overheal', 'maxHp: 25, enemies: 11', 'maxHp: 60, enemies: 19', 'at most 12'],
  ['strategy', ' || s.ogre % 4 === 2', '', 'With hero 5 and ogre 2, you swing for'],
  ['easierGame', 'left: s.kg', 'left: s.minutes', 'refuted'],
  ['easierGame', /(\]\.|left: s\.)kg/g, '$1minutes', 'Bring that down'],
  ['cutOffs', 'alpha >= beta', 'alpha + 9 >= beta', 'but the value is'],
  ['cutOffs', 'else beta = Math.min(beta, best);', '', 'Bring that down'],
  ['mix', 'rock: 3', 'rock: 6', '-0.667 against paper'],
  ['mix', 'rock: 3', 'rock: 3.05', 'will pick the worst'],
  ['mix', 'rock: 3', 'rock: -3', 'weight of 0 or more'],
  [
    'dragonSlayer',
    's.hp < 200',
    's.hp < 50',
    'Bring the whole interval above 85%. Look at the turns when your hp is low',
  ],
  ['dragonSlayer', 's.inhales', 'false', 'when the dragon has inhaled'],
  ['dragonSlayer', 's.mana >= 30', 'false', 'when you are in no danger'],
  ['guess', '2 * s.mana', '8 * s.mana', 'and best play 200'],
  ['calls', '0.4', '0.5', 'pay off the aces'],
  ['calls', '0.4', '0.3', 'bluffs pay'],
  ['engine', 'tree.estimate(child) - tree.cost(child)', 'tree.estimate(child)', 'not greedy'],
])('%s: a near miss, with %s as %s, is told why', (name, right, wrong, reason) => {
  const { solution } = chapters.find((chapter) => chapter.name === name);
  expect(mark(name, solution.replace(right, wrong))).toMatchObject({
    passed: false,
    message: expect.stringContaining(reason),
  });
});
