import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folder, turnwise } from './command';

/** Three steps to go. A leap is two steps, and the cliff is the end. */
const PATH = `
  import { defineSpec, int } from 'turnwise';
  export default defineSpec({
    state: { at: int(0, 2) },
    start: { at: 0 },
    actions: {
      step: { apply(s) { s.at += 1; } },
      leap: { when: (s) => s.at < 2, apply(s) { s.at += 2; } },
      cliff: { label: 'cliff\\x1b[2J', apply(s) { s.at = -1; } },
    },
    won: (s) => s.at === 3,
    lost: (s) => s.at < 0,
  });`;

const inPath = (args: string, input = '', files = {}) =>
  turnwise(args.split(' '), { cwd: folder({ 'path.mjs': PATH, ...files }), input });

test('new writes a game that runs at once, and never overwrites a file', () => {
  const cwd = folder({ 'mine.ts': 'precious' });
  expect(turnwise(['new', "games/ogre's den"], { cwd }).code).toBe(0);
  const solved = turnwise(['solve', "games/ogre's den.ts", '--set', 'ogreHp=15', '--json'], { cwd });
  expect(JSON.parse(solved.stdout)).toMatchObject({ value: 1, plan: [{ label: 'cast bolt' }] });
  expect(turnwise(['new', 'mine'], { cwd })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('already exists'),
  });
  expect(readFileSync(join(cwd, 'mine.ts'), 'utf8')).toBe('precious');
});

describe('explain', () => {
  test('shows the plans, the other moves and what is essential', () => {
    const { code, stdout } = inPath('explain path.mjs --plans 5');
    expect(code).toBe(0);
    expect(stdout).toContain(
      'There are 2 optimal plans. They all end in the same state.\n\n1.  step, leap\n2.  leap, step',
    );
    expect(stdout).toMatch(/leap: as good.*\n +cliff\\u001b\[2J: no win/);
    expect(stdout).toMatch(
      /step +no win +essential\nleap +3 +\+1\nEach of these can go, one at a time, with no change: cliff\./,
    );
  });

  test('gives the count as a decimal string, and none when it stops', () => {
    expect(JSON.parse(inPath('explain path.mjs --json').stdout)).toMatchObject({ value: 2, optimalPlans: '2' });
    const { code, stdout } = inPath('explain path.mjs --json --max-states 2');
    expect([code, Object.keys(JSON.parse(stdout))]).toEqual([4, ['status', 'objective', 'reason', 'stats']]);
  });

  test('says how an unsolvable game goes', () => {
    const { code, stdout } = turnwise('explain doraemon --set maxHp=4 --set enemies=4'.split(' '));
    // A strike leaves 1 hp, 1 sp and 3 enemies. The skill then kills one more, and the other two finish the fight.
    expect([code, stdout]).toEqual([3, expect.stringMatching(/longest survival is 2 turns.*enemies +2 to 4/s)]);
  });

  test('values a strategy beside the optimum', () => {
    const { stdout } = inPath('explain path.mjs --strategy slow.ts', '', { 'slow.ts': "export default () => 'step';" });
    expect(stdout).toMatch(/The strategy +3 +\(\+1\)\nBest play +2/);
  });
});

describe('play', () => {
  test('judges moves, gives hints and undoes', () => {
    const { code, stdout } = inPath('play path.mjs', '\uFEFFu\r\nstep\r\n1\r\n\r\nundo\r\nhint\r\nleap\r\n');
    expect(code).toBe(0);
    const said = [
      'There is no move to undo.',
      'A best move.',
      'A mistake: cost 2 (+1). Best was leap: cost 1.',
      'Back to turn 2.',
      'leap            cost 1  best',
      'Won after 2 turns. 0 mistakes in 2 moves.',
    ];
    let from = 0;
    for (const words of said) {
      from = stdout.indexOf(words, from);
      expect(from, words).toBeGreaterThan(0);
    }
  });

  test('an illegal move in a script is an error that gives its line', () => {
    expect(inPath('play path.mjs', 'leap\nleap\n')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('Line 2: "leap"'),
    });
  });

  test('a game too large to analyse is solved from the position in hand', () => {
    const { stdout } = inPath('play path.mjs --max-states 2', 'hint\nstep\nhint\nleap\n');
    expect(stdout).toMatch(/^With best play: cost (at least|between).*too large.*cost 1 {2}best.*A best move/s);
  });

  test('a seed fixes the dice, undo does not change them, and the opponent replies', () => {
    const run = (input: string) => turnwise('play examples/pig.ts --set goal=20 --seed a'.split(' '), { input }).stdout;
    const rolls = (text: string) => text.match(/^\d+\. .*/gm) ?? [];
    const once = rolls(run('roll\n'));
    expect(once.join()).toContain('opponent: roll');
    expect(rolls(run('roll\nundo\nroll\n'))).toEqual([...once, ...once]);
  });
});

test('compare lists answers and refusals', () => {
  const { code, stdout } = turnwise('compare examples/pig.ts --set goal=2'.split(' '));
  // The first player wins with any roll but a 1: (5/6) / (1 - 1/36).
  expect([code, stdout]).toEqual([0, expect.stringMatching(/dp +off +0\.8571428571.*bfs refuses: /s)]);
  const { rows } = JSON.parse(turnwise('compare doraemon --engine bfs --json'.split(' ')).stdout);
  expect(rows).toMatchObject([
    { hints: true, value: 6 },
    { hints: false, value: 6 },
  ]);
});

test('graph prints either language, and says when it is partial', () => {
  expect(inPath('graph path.mjs')).toEqual({ code: 0, stderr: '', stdout: expect.stringMatching(/^digraph game {/) });
  expect(inPath('graph path.mjs --format mermaid --max-nodes 2')).toEqual({
    code: 0,
    stdout: expect.stringMatching(/^flowchart TD.*n0 ==>\|"step"\| n1/s),
    stderr: expect.stringContaining('Only the 2 states nearest to the best line'),
  });
});
