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
  const THROWS = stairs('afterAction(s: { left: number }): void {\n if (s.left === 5) (s as any).no.such = 1;\n},');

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
