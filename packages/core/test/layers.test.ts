import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const packages = fileURLToPath(new URL('../..', import.meta.url));

const IMPORT = /^(?:import|export|\}) (type )?[^;]*?from '([^']+)';$|\bimport\('([^']+)'\)/gm;

/** Each source file of a package, with what it imports: a path from `src`, or a package's name. */
function importsOf(name) {
  const root = join(packages, name, 'src');
  const files = readdirSync(root, { recursive: true }).filter((file) => file.endsWith('.ts'));
  return files.flatMap((file) =>
    [...readFileSync(join(root, file), 'utf8').matchAll(IMPORT)].map(
      ([, type, named, loaded, target = named ?? loaded]) => ({
        onlyTypes: type !== undefined,
        file: file.replaceAll(sep, '/'),
        target: target.startsWith('.')
          ? relative(root, join(root, dirname(file), target)).replaceAll(sep, '/')
          : target,
      }),
    ),
  );
}

const RANK = {
  spec: 0,
  params: 1,
  play: 1,
  compile: 1,
  checker: 1.25,
  report: 1.5,
  search: 2,
  engine: 3,
  engines: 4,
  audit: 5,
  hidden: 5,
  saved: 5,
  solve: 6,
  index: 7,
  internal: 7,
};
const layerOf = (path) => path.split(/[/.]/)[0];
const core = importsOf('core');

test('imports in core point one way, and reach no Node API', () => {
  expect(core.length).toBeGreaterThan(100);
  const wrong = core.filter(({ file, target, onlyTypes }) => {
    // Any layer may put its findings into words, so the words know every layer's types and run none of its code.
    if (onlyTypes && layerOf(file) === 'report') return false;
    if (['@turnwise/numerics', 'immer', '@standard-schema/spec', 'fastest-levenshtein'].includes(target)) return false;
    return layerOf(file) !== layerOf(target) && !(RANK[layerOf(target)] < RANK[layerOf(file)]);
  });
  expect(wrong).toEqual([]);
});

test('built-in engines use nothing but the engine kit', () => {
  const inEngines = core.filter(({ file }) => file.startsWith('engines/') && file !== 'engines/solve.ts');
  expect(new Set(inEngines.map(({ target }) => layerOf(target)))).toEqual(new Set(['engine', 'engines']));
});

test('mcts and the bot use nothing but the player kit, and other players', () => {
  // These two only join the bot to other features, and choose no move.
  const joints = ['bot/bot.ts', 'bot/whole-rounds.ts'];
  const inPlayers = importsOf('players').filter(({ file }) => /^(mcts|bot)\//.test(file) && !joints.includes(file));
  const used = inPlayers.map(({ target }) => (target.startsWith('@') ? target : layerOf(target)));
  expect(new Set(used)).toEqual(new Set(['@turnwise/core', '@turnwise/core/engine', 'player', 'mcts', 'bot', 'learn']));
});

/** What each package may import from outside itself. None reaches a Node API. */
const NEEDS = {
  numerics: [],
  players: ['@turnwise/core', '@turnwise/numerics'],
  workbench: ['@turnwise/core', '@turnwise/numerics', '@turnwise/players', 'diff'],
  testing: ['@turnwise/core', '@turnwise/players', '@turnwise/workbench'],
};

test.each(Object.keys(NEEDS))('%s imports only the packages below it, by their entries', (name) => {
  const isOwn = (target) => ['.ts', '/index.ts'].some((end) => existsSync(join(packages, name, 'src', target + end)));
  const outside = importsOf(name).filter(({ target }) => target.startsWith('..') || !isOwn(target));
  expect(
    outside.filter(({ target }) => !NEEDS[name].includes(target.replace(/\/(internal|engine|player)$/, ''))),
  ).toEqual([]);
});

test('analyses read states through the graph, and take only arrays of their own from the stores', () => {
  const stores = [...readFileSync(join(packages, 'core/src/internal.ts'), 'utf8').matchAll(/\{([^}]*)\} from '(.*)'/g)]
    .filter(([, , from]) => /search\/(stores\/(?!memory|stack|heap)|graph\/edges)/.test(from))
    .flatMap(([, names]) => names.replaceAll('type ', '').match(/\w+/g));
  expect(stores.length).toBeGreaterThan(0);
  // These are searches themselves, with no graph to read.
  const searches = ['workbench/src/explore.ts', 'players/src/kit/state-table.ts'];
  const readers = ['players', 'workbench']
    .flatMap((name) => [...new Set(importsOf(name).map(({ file }) => `${name}/src/${file}`))])
    .filter((file) => {
      const imported = readFileSync(join(packages, file), 'utf8').match(/\{[^}]*\} from '@turnwise\/core\/internal'/g);
      return String(imported)
        .split(/\W+/)
        .some((name) => stores.includes(name));
    });
  expect(readers.filter((file) => !searches.includes(file))).toEqual([]);
});

test.each(['doraemon', 'warcraft'])("%s imports only core's public entry and its schema library", (name) => {
  const outside = importsOf(name).filter(({ target }) => !/^(params|spec|hints|judge|unharmed|knapsack)$/.test(target));
  expect(new Set(outside.map(({ target }) => target))).toEqual(new Set(['@turnwise/core', 'valibot']));
});

test('the command reaches other packages only by their entries', () => {
  const deep = importsOf('cli').filter(({ target }) => /^\.\.\/\.\.|^@turnwise\/.*\/src/.test(target));
  expect(deep).toEqual([]);
});

/** Each circle of imports, as the files along it. An import of types counts too. */
function circlesIn(imports) {
  const circles: string[] = [];
  const finished = new Set();
  const visit = (file, path) => {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(' → '));
    if (path.includes(file) || finished.has(file)) return;
    for (const { target } of imports.filter((line) => line.file === file)) {
      for (const next of [`${target}.ts`, `${target}/index.ts`]) visit(next, [...path, file]);
    }
    finished.add(file);
  };
  for (const { file } of imports) visit(file, []);
  return circles;
}

const everyPackage = readdirSync(packages).filter((name) => existsSync(join(packages, name, 'src')));

test.each(everyPackage)('no files of %s import each other in a circle', (name) => {
  const imports = importsOf(name);
  expect(circlesIn(imports)).toEqual([]);
  // One import that points back makes a circle, even an import of types.
  const { file, target } = imports.find((line) => existsSync(join(packages, name, 'src', `${line.target}.ts`)));
  const back = { file: `${target}.ts`, target: file.slice(0, -3), onlyTypes: true };
  expect(circlesIn([...imports, back])).not.toEqual([]);
});
