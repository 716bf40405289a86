import { describe, expect, test } from 'vitest';
import { expectRefusal, folder, solveJson, turnwise } from './command';
import { IMPORTS, stairs, stairsSpec } from './games';

describe('a game file runs from any folder', () => {
  test.each([
    ['with spaces and other scripts in its path', { 'мои игры/階段 #1 100%.ts': stairs() }],
    ['as Windows saves it', { 'game.ts': `\ufeff${stairs().replaceAll('\n', '\r\n')}` }],
    ['as a module in a CommonJS project', { 'game.js': stairs(), 'package.json': '{ "type": "commonjs" }' }],
    [
      'as CommonJS',
      { 'game.js': `const { defineSpec, int } = require('turnwise'); module.exports = ${stairsSpec()};` },
    ],
    ['with a named export', { 'game.mts': `${IMPORTS} export const height = 10, stairs = ${stairsSpec()};` }],
    [
      'with a plain object for a spec',
      { 'game.mjs': `${IMPORTS} export default ${stairsSpec().replace('defineSpec', '')};` },
    ],
    [
      'beside another copy of turnwise',
      { 'game.ts': stairs(), 'node_modules/turnwise/index.js': 'throw new Error("The wrong copy");' },
    ],
    ...['game.mjs', 'game.cjs'].map((name): [string, Record<string, string>] => [
      `as ${name} beside a copy of turnwise that loads`,
      {
        [name]:
          name === 'game.mjs'
            ? stairs()
            : `const { defineSpec, int } = require('turnwise'); module.exports = ${stairsSpec()};`,
        'node_modules/turnwise/index.js': 'exports.defineGame = exports.defineSpec = exports.int = () => 0;',
      },
    ]),
    [
      'as CommonJS with a comment that looks like a module',
      {
        'game.js': `/*\nexport the rules\n*/ const { defineSpec, int } = require('turnwise'); module.exports = ${stairsSpec()};`,
      },
    ],
    [
      'beside an old build of its neighbours',
      {
        'game.ts': `import { a } from './a.js'; import { b } from './b'; const { c } = await import('./c.js');
          if (a + b + c !== 3) throw new Error('A stale file'); ${stairs()}`,
        'package.json': '{ "type": "module" }',
        ...Object.fromEntries(
          [...'abc'].flatMap((name) => [
            [`${name}.ts`, `export const ${name}: number = 1;`],
            [`${name}.js`, `export const ${name} = 7;`],
          ]),
        ),
      },
    ],
    [
      'with types that are exported again without the word type',
      {
        'game.ts': `import { Size, one } from './all'; const size: Size = one; ${stairs()}`,
        'all.ts': "export { Size, one } from './size'; import { Other } from './size'; export { Other };",
        'size.ts': 'export type Size = number; export interface Other {} export const one = 1;',
      },
    ],
    [
      'with neighbours that import each other',
      {
        'game.ts': `import { a } from './a'; if (a() !== 2) throw new Error('A neighbour is wrong'); ${stairs()}`,
        'a.ts': "import { b } from './b'; export const one = 1; export const a = () => b();",
        'b.ts': "import { one } from './a'; export const b = () => one + 1;",
      },
    ],
    [
      'with a dependency that ships its TypeScript too',
      {
        'game.ts': `import dice from 'dice'; if (dice.sides !== 6) throw new Error('The wrong file'); ${stairs()}`,
        'node_modules/dice/index.js': "module.exports = require('./util');",
        'node_modules/dice/util.js': 'exports.sides = 6;',
        'node_modules/dice/util.ts': 'export const sides: number = 7;',
      },
    ],
    [
      'with neighbours, imported in every usual way',
      {
        'game.ts': `${IMPORTS}
          import * as v from 'valibot';
          import { Size, type Unused } from './a';
          import { b } from './b.js';
          import { c } from './c.ts';
          import { d } from './d';
          import e from './e.json';
          import f from './f.json' with { type: 'json' };
          import g from './g.cjs';
          const sum: number = await Promise.resolve(Size.One + b + c + d + e.n + f.n + g.n);
          if (sum !== 7) throw new Error('A neighbour is wrong');
          export default defineGame({ name: 'stairs', params: v.object({}), spec: () => ${stairsSpec()} });`,
        'a.ts': 'export enum Size { One = 1 } export type Unused = 1;',
        'b.ts': 'export const b = 1 satisfies number;',
        'c.ts': 'export const c = 1 as number;',
        'd/index.js': 'export const d = 1;',
        'e.json': '\ufeff{ "n": 1 }',
        'f.json': '{ "n": 1 }',
        'g.cjs': "exports.n = require('./f.json').n;",
      },
    ],
  ])('%s', (_, files) => {
    expect(solveJson([Object.keys(files)[0]], { cwd: folder(files) }).value).toBe(4);
  });

  test('an installed package works by name', () => {
    const cwd = folder({
      'node_modules/@some/stairs/package.json': '{ "type": "module", "exports": { "import": "./main.js" } }',
      'node_modules/@some/stairs/main.js': stairs(),
      'deep/inside/.keep': '',
    });
    expect(solveJson(['@some/stairs'], { cwd: `${cwd}/deep/inside` }).value).toBe(4);
  });
});

describe('a faulty game gets one message', () => {
  const solveFile = (text, ...args) => turnwise(['solve', 'game.ts', ...args], { cwd: folder({ 'game.ts': text }) });
  const THROWS = stairs(
    'afterAction(s: { left: number }): void {\n if (s.left === 5) (s.left as any).no.such = 1;\n},',
  );

  test.each([
    ['no game', 'export const answer = 42;', 'game.ts exports no game. Write: export default'],
    ['two games', `${IMPORTS} export const a = ${stairsSpec()}, b = { ...a };`, 'more than one game: a, b'],
    ['a syntax error', '\n\nconst a = ;', /Unexpected token\n {2}At: .*game\.ts:3\n$/],
    ['a missing neighbour', "import './rules';", /Cannot find module .*rules.* imported from .*game\.ts/],
    [
      'a missing export',
      "\nimport { integer } from 'turnwise'; integer();",
      /export named 'integer'\n {2}At: game\.ts:2\n$/,
    ],
    [
      'a misspelt constant',
      "\nimport { sizeLimit } from 'turnwise'; export default sizeLimit ?? 1;",
      /export named 'sizeLimit'/,
    ],
    [
      'a malformed spec',
      stairs('lose: () => false,'),
      /Unknown spec member "lose". Did you mean lost\?.*\n {2}At: game\.ts:2\n$/,
    ],
    ['a throw while loading', '\nthrow new Error("No deck");', /^Error: No deck\n {2}At: game\.ts:2\n$/],
    ['a slip that only strict mode catches', stairs('afterAction() { lfet = 1; },'), 'lfet is not defined'],
    ['a throw in render', stairs('render() { throw new Error("No paint"); },'), /No paint\n {2}At: game\.ts:7/],
    ['UTF-16', Buffer.from(`\ufeff${stairs()}`, 'utf16le'), 'Save it as UTF-8'],
  ])('%s', (_, text, message) => expectRefusal(solveFile(text), 1, message));

  test('an exception in a rule names the rule, the state, the moves and the line', () => {
    const run = solveFile(THROWS);
    expectRefusal(run, 1, /afterAction.* threw TypeError/);
    expect(run.stderr).toMatch(
      /In state: \{ left: (6|8) \}\n {2}Moves: (step|leap), (step|leap)\n {2}At: game\.ts:8\n$/,
    );
  });

  test('--debug adds the stack trace', () => {
    expect(solveFile(THROWS, '--debug').stderr).toMatch(/^ +at .*game\.ts:8:/m);
  });

  test.each([
    ['missing.ts', 'Cannot read missing.ts: there is no such file'],
    ['./examples', 'it is a folder'],
    ['package.json', 'package.json is no game'],
  ])('solve %s', (source, message) => expectRefusal(turnwise(['solve', source]), 1, message));
});
