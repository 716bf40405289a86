import { expect, test } from 'vitest';
import { folder, solveJson, turnwise } from './command';

const ODD = 'a\u001b[2J\u009b\u202e\u200f\u2066z';
const SPELT = String.raw`a\u001b[2J\u009b\u202e\u200f\u2066z`;
const RAW = /[^\P{Cc}\n]|\p{Bidi_Control}/u;

/** The text is in every place where a game can put a name. */
const FILES = {
  'game.mjs': `import { defineGame, defineSpec, each, int, oneOf } from 'turnwise';
    import * as v from 'valibot';
    const odd = ${JSON.stringify(ODD)};
    export default defineGame({
      name: odd,
      params: v.object({ word: v.optional(v.string(), ''), size: v.optional(v.number(), 2) }),
      spec: ({ word, size }) => {
        if (word.startsWith('bad')) throw new Error(odd);
        return defineSpec({
          state: { [odd]: int(0, 9), mood: oneOf('calm', odd) },
          start: { [odd]: size, mood: 'calm' },
          actions: { [odd]: each([odd, 'b'], { apply(s) { s[odd]--; s.mood = odd; } }) },
          won: (s) => s[odd] === 0,
        });
      },
      judge: { cases: () => [], answer: () => '' },
    });`,
  [`${ODD}.mjs`]: `export default { name: ${JSON.stringify(ODD)}, refuses() {}, search(space) {
    const tree = space.tree();
    for (let node = tree.root; node < tree.size; node++) tree.expand(node);
  } };`,
  [`${ODD}.txt`]: '',
};

test.each([
  ['solve'],
  ['solve', '--json'],
  ['solve', '--engine', `${ODD}.mjs`],
  ['solve', '--set', 'word=bad'],
  ['explain'],
  ['play'],
  ['simulate', '--strategy', 'random', '--runs', '10'],
  ['judge', `${ODD}.txt`],
  ...['table', 'csv', 'json', 'svg'].map((format) => ['sweep', '--vary', `word=${ODD},bad${ODD}`, '--format', format]),
])('case %#: %s spells out control and direction characters', (command, ...args) => {
  const { stdout, stderr } = turnwise([command, 'game.mjs', ...args], { cwd: folder(FILES), input: 'h\n1\n1\n' });
  expect(stdout + stderr).toContain(SPELT);
  expect(stdout + stderr).not.toMatch(RAW);
});

test('JSON parses to the exact text', () => {
  expect(solveJson(['game.mjs'], { cwd: folder(FILES) }).plan[0]).toMatchObject({ action: ODD, item: ODD });
});

test('a cell of CSV is text, and never a formula', () => {
  const args = ['sweep', 'game.mjs', '--vary', 'word==1,\u202e=1,a\tb', '--format', 'csv'];
  expect(turnwise(args, { cwd: folder(FILES) }).stdout).toBe(
    "word,status,value\n'=1,solved,2\n\\u202e=1,solved,2\na\\u0009b,solved,2\n",
  );
});
