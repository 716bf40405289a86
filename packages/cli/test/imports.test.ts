import { describe, expect, test } from 'vitest';
import { expectRefusal, folder, solveJson, turnwise } from './command';
import { IMPORTS, stairs, stairsSpec } from './games';

const PROJECT = {
  // As in lodash, Node cannot find the names without running it.
  'node_modules/belt/index.js': `(function (root) {
    function belt() { return 1; }
    belt.clamp = (n, least, most) => Math.min(most, Math.max(least, n));
    root.exports = belt;
  })(module);`,
  'app/tsconfig.json': '{ "extends": "./base.json", /* a comment */ }',
  'app/base.json': '{ "compilerOptions": { "paths": { "@/*": ["./lib/*"] } } }',
  'app/lib/sizes.ts': "export { clamp } from 'belt'; export const three: number = 3;",
  'app/lib/sizes.js': 'export const three = 7;',
};

const project = (files: Record<string, string>) => ({ cwd: folder({ ...PROJECT, ...files }) });

describe('a game can import', () => {
  test.each([
    ['a name from CommonJS', "import { clamp } from 'belt';", 'clamp(9, 0, 3)', {}],
    ['all of CommonJS', "import * as all from 'belt';", 'all.clamp(9, 0, 2) + all.default()', {}],
    ['CommonJS on demand', "const { clamp } = await import('belt');", 'clamp(9, 0, 3)', {}],
    [
      'the same CommonJS as its neighbour',
      "import { two } from './two'; import belt, { clamp } from 'belt';",
      'belt() + clamp(two, 0, 9)',
      { 'app/two.ts': "import belt from 'belt'; export const two = 2 * belt();" },
    ],
    [
      'a name that a neighbour passes on',
      "import { clamp } from './all';",
      'clamp(9, 0, 3)',
      { 'app/all.ts': "export * from 'belt';" },
    ],
    [
      'a name from a neighbour in CommonJS',
      "import { size } from './made.cjs';",
      'size',
      { 'app/made.cjs': "module.exports = Object.fromEntries([['size', 3]]);" },
    ],
    [
      'a variable, and see it change',
      "import { size, grow } from './size'; const before = size; grow();",
      'before + size',
      { 'app/size.ts': 'export let size = 1; export const grow = () => size++;' },
    ],
    ['by a path of tsconfig.json, past an old build', "import { three } from '@/sizes';", 'three', {}],
    ['by such a path with an extension', "import { three } from '@/sizes.js';", 'three', {}],
  ])('%s', (_, imports, three, files) => {
    const game = `${imports} ${stairs().replace('-= 3', `-= ${three}`)}`;
    expect(solveJson(['app/game.ts'], project({ ...files, 'app/game.ts': game })).value).toBe(4);
  });
});

test.each([
  ['CommonJS', 'belt'],
  ['a module whose default has that member', './other.mjs'],
])('a name that is missing from %s is an error', (_, from) => {
  const files = {
    'app/game.ts': `import { clmap } from '${from}'; clmap?.(); ${stairs()}`,
    'app/other.mjs': 'export default { clmap() {} };',
  };
  expectRefusal(turnwise(['solve', 'app/game.ts'], project(files)), 1, "has no export named 'clmap'");
});

test('a broken tsconfig.json is named, and concerns only the files under it', () => {
  const cwd = folder({ 'a/tsconfig.json': '{ "extends": "./none" }', 'a/game.ts': stairs(), 'game.ts': stairs() });
  expectRefusal(turnwise(['solve', 'a/game.ts'], { cwd }), 1, /Cannot read the tsconfig.json of a.game.ts: .*none/);
  expect(solveJson(['../game.ts'], { cwd: `${cwd}/a` }).value).toBe(4);
});

describe('on worker threads', () => {
  const BOTH = "import { clamp } from 'belt'; import { three } from '@/sizes';";
  const files = {
    'app/game.ts': `${BOTH} ${IMPORTS} import * as v from 'valibot';
      export default defineGame({
        name: 'stairs',
        params: v.object({ most: v.optional(v.number(), 3) }),
        spec: ({ most }) => ${stairsSpec().replace('-= 3', '-= clamp(three, 0, most)')},
      });`,
    'app/engine.ts': `${BOTH} export default { name: 'in-order', refuses() {}, search(space) {
      const tree = space.tree();
      for (let node = tree.root; node < tree.size; node += clamp(three, 0, 1)) tree.expand(node);
    } };`,
    'app/strategy.ts': `${BOTH} export default () => (clamp(9, 0, three) === 3 ? 'leap' : 'step');`,
  };

  test.each([
    ['--engine', 'app/engine.ts'],
    ['--simulate', '--strategy', 'app/strategy.ts'],
  ])('a game does both, and so does the file of %s', (...args) => {
    const sweep = ['sweep', 'app/game.ts', '--vary', 'most=2,9', '--workers', '2', '--format', 'csv', ...args];
    expect(turnwise(sweep, project(files)).stdout).toMatch(/^2,(solved|measured),5\b.*\n9,\1,4\b/m);
  });
});
