// Installs Turnwise outside the checkout, in each way that users can, and uses it there.

import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runInNewContext } from 'node:vm';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { expectShippedGame, shippedFiles } from './shipped-game';

const ROOT = resolve(import.meta.dirname, '..');
const scratch = mkdtempSync(join(tmpdir(), 'turnwise install '));
const tool = (name) => join(ROOT, 'node_modules/.bin', name);

function run(cwd, command, ...args) {
  // `npm run` hands down the checkout's own settings and tools, which a user would not have.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(NODE_PATH|npm_config_local_prefix)$/.test(name)),
  );
  env.PATH = env.PATH.split(':')
    .filter((folder) => !folder.startsWith(ROOT))
    .join(':');
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, env, encoding: 'utf8' });
  expect(status, `${command} ${args.join(' ')}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

function project(name, files) {
  const folder = join(scratch, name);
  for (const [file, text] of Object.entries({ 'package.json': '{ "type": "module" }', ...files })) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
  return folder;
}

const install = (folder, ...what) =>
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...what);
const turnwise = (folder, ...args) => run(folder, join(folder, 'node_modules/.bin/turnwise'), ...args);
const solvedValue = (folder, ...args) => JSON.parse(turnwise(folder, 'solve', ...args, '--json')).value;

function pack(folder, ...packer) {
  const destination = mkdtempSync(join(scratch, 'tarball-'));
  run(folder, ...packer, 'pack', '--pack-destination', destination);
  return join(destination, readdirSync(destination)[0]);
}

// Ten steps, taken up to `stride` at a time.
const stairs = (core) => `
import { defineGame, defineSpec, each, int } from '${core}';
import * as v from 'valibot';
export default defineGame({
  name: 'stairs',
  params: v.object({ stride: v.optional(v.number(), 3) }),
  spec: (p) => defineSpec({
    state: { left: int(0, 10) },
    start: { left: 10 },
    actions: { climb: each([1, p.stride], { apply(s, steps) { s.left -= steps; } }) },
    won: (s) => s.left <= 0,
  }),
});`;

const usesEveryEntry = (core, scope) => `
import { solve } from '${core}';
import { type Engine, whyNoPathSearch } from '${core}/engine';
import { PlayerKit } from '${core === scope ? core : `${scope}/players`}/player';
import * as testing from '${scope}/testing';
import doraemon from '${scope}/doraemon';
import warcraft from '${scope}/warcraft';
import stairs from './stairs.js';

const inOrder: Engine = {
  name: 'in-order',
  refuses: whyNoPathSearch,
  search(space) {
    const tree = space.tree();
    for (let node = tree.root; node < tree.size; node++) tree.expand(node);
  },
};
const left: number | undefined = solve(stairs.spec(), { engine: inOrder }).plan?.[0].state.left;
// @ts-expect-error The state has no such field.
solve(stairs.spec()).plan?.[0].state.right;
console.log(
  solve(doraemon.spec({ enemies: 1 })).value,
  solve(warcraft.spec({ skills: [], bossLife: 2 })).value,
  left !== undefined && new PlayerKit(stairs.spec()).seed === 1,
  Object.keys(testing).length > 0,
);`;

const USES_THREADS = `
import { solveAsync } from 'turnwise/node';
const { value, plan } = await solveAsync<{ left: number }>('stairs.ts', { params: { stride: 5 }, threads: 2 });
console.log(value, plan?.[1].state.left);`;

function expectWorkingInstall(name, packages, core = 'turnwise', scope = 'turnwise') {
  const folder = project(name, { 'stairs.ts': stairs(core), 'main.ts': usesEveryEntry(core, scope) });
  install(folder, ...packages, 'valibot@1');
  run(folder, tool('tsc'), 'main.ts', '--strict', '--module', 'nodenext', '--target', 'es2022', '--outDir', 'out');
  expect(run(folder, 'node', 'out/main.js')).toBe('1 2 true true\n');

  // Between them, these load every library and every file that the command starts by name.
  writeFileSync(join(folder, 'params.yaml'), 'stride: 5');
  expect(solvedValue(folder, 'stairs.ts', '--params', 'params.yaml')).toBe(2);
  expect(solvedValue(folder, 'doraemon', '--set', 'enemies=1')).toBe(1);
  expect(turnwise(folder, 'sweep', 'stairs.ts', '--vary', 'stride=1..2', '--format', 'csv')).toMatch(
    /1,solved,10.*\n2,solved,5/s,
  );
  writeFileSync(join(folder, 'cases.txt'), '1 1 10\n0 50\n');
  expect(turnwise(folder, 'judge', 'warcraft', 'cases.txt')).toBe('2\n');
  expect(turnwise(folder, '--version')).toBe(`${manifest.version}\n`);
  const played = turnwise(
    folder,
    'simulate',
    'stairs.ts',
    '--strategy',
    'random',
    '--runs',
    '5M',
    '--threads',
    '2',
    '--json',
  );
  expect(JSON.parse(played).endings.won).toBe(5e6);
  return folder;
}

function expectWellFormed(tarball, { types = true } = {}) {
  run(ROOT, tool('publint'), 'run', tarball, '--strict');
  if (types) run(ROOT, tool('attw'), tarball, '--profile', 'esm-only');
}

afterAll(() => rmSync(scratch, { recursive: true }));

describe('the tarball', () => {
  let tarball: string;
  beforeAll(() => {
    // The build is made before these tests. npm would make it again, even with `--ignore-scripts`.
    tarball = pack(ROOT, 'npx', '-y', manifest.packageManager, '--config.ignore-scripts=true');
  });

  test('passes publint and are-the-types-wrong', () => expectWellFormed(tarball));

  test('gives the command and every entry, with types', () => {
    const folder = expectWorkingInstall('from-tarball', [tarball]);
    writeFileSync(join(folder, 'threads.ts'), USES_THREADS);
    run(folder, tool('tsc'), 'threads.ts', '--strict', '--module', 'nodenext', '--target', 'es2022', '--outDir', 'out');
    expect(run(folder, 'node', 'out/threads.js')).toBe('2 0\n');
  });

  test('runs on another release of Node 20 than the one that built it', () => {
    const release = process.versions.node === '20.20.2' ? '20.19.0' : '20.20.2';
    const folder = project('other-node', { 'stairs.ts': stairs('turnwise'), 'cases.txt': '9 1 1\n1\n1 1 100\n1\n' });
    install(folder, tarball, `node@${release}`);
    const node = (...args) => run(folder, join(folder, 'node_modules/.bin/node'), ...args);
    const command = (...args) => node('node_modules/turnwise/dist/cli.js', ...args);
    expect(node('--version')).toBe(`v${release}\n`);

    expect(command('judge', 'doraemon', 'cases.txt')).toBe('1\nHELP!\n');
    writeFileSync(join(folder, 'cases.txt'), '1 1 10\n0 50\n');
    expect(command('judge', 'warcraft', 'cases.txt')).toBe('2\n');
    expect(command('sweep', 'stairs.ts', '--vary', 'stride=1..2', '--workers', '2', '--format', 'csv')).toMatch(
      /1,solved,10.*\n2,solved,5/s,
    );
  });

  test('carries the licences of the code that it bundles', () => {
    const notices = run(scratch, 'tar', '-xzOf', tarball, 'package/dist/THIRD-PARTY-NOTICES.txt');
    expect(notices).not.toMatch(/^immer /m);
    for (const name of ['valibot', 'picocolors'])
      expect(notices).toMatch(new RegExp(`^${name} \\d.*\\n\\n.*Licen`, 'm'));
  });

  test('runs a plugin from another package by its name', () => {
    const plugin = project('plugin', {
      'index.js': stairs('turnwise'),
      'package.json': JSON.stringify({
        name: '@example/stairs',
        version: '1.0.0',
        type: 'module',
        exports: { import: './index.js' },
        dependencies: { valibot: '1' },
        peerDependencies: { turnwise: '*' },
      }),
    });
    const folder = project('with-plugin', {});
    install(folder, tarball, pack(plugin, 'npm'));
    expect(solvedValue(folder, '@example/stairs')).toBe(4);
  });

  test("the guide's game is built with Vite, and played in a browser", async () => {
    const folder = project('shipped', shippedFiles);
    install(folder, tarball);
    turnwise(folder, 'solve', 'rules.ts', '--save', 'knight.json', '--reach', 'all');
    await expectShippedGame(folder, JSON.parse(run(folder, 'node', 'save.js')));
  });

  test.each([true, false])('bundles for a browser, and solves there (new Function allowed: %s)', async (strings) => {
    const folder = project('browser', {
      'stairs.js': stairs('turnwise'),
      'main.js': `import { solve } from 'turnwise'; import stairs from './stairs.js'; report(solve(stairs.spec()).plan.length);`,
    });
    if (!existsSync(join(folder, 'node_modules'))) install(folder, tarball);
    const lib = { entry: 'main.js', formats: ['iife' as const], name: 'page', fileName: () => 'page.js' };
    // Vite sets this for an app, but not for a library. Immer reads it.
    const define = { 'process.env.NODE_ENV': '"production"' };
    await build({ root: folder, configFile: false, logLevel: 'error', define, build: { lib } });

    const reported = [];
    const page = { report: (turns) => reported.push(turns), performance, structuredClone };
    runInNewContext(readFileSync(join(folder, 'dist/page.js'), 'utf8'), page, { contextCodeGeneration: { strings } });
    expect(reported).toEqual([4]);
  });
});

test('a git URL gives the command and every entry, with types', () => {
  // A repository of the files as they are now, committed or not.
  const repository = join(scratch, 'repository');
  for (const file of run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0')) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(repository, file));
  }
  run(repository, 'git', 'init');
  run(repository, 'git', 'add', '.');
  run(repository, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '-m', 'Test');
  expectWorkingInstall('from-git', [`git+${pathToFileURL(repository)}`]);
});

test('the workspace packages pack, are well formed, and work together', () => {
  const [cli, ...libraries] = [
    'cli',
    'numerics',
    'core',
    'players',
    'workbench',
    'testing',
    'doraemon',
    'warcraft',
  ].map((name) => pack(join(ROOT, 'packages', name), 'npx', '-y', manifest.packageManager));
  expectWellFormed(cli, { types: false });
  for (const tarball of libraries) expectWellFormed(tarball);
  expectWorkingInstall('from-workspace', [cli, ...libraries], '@turnwise/core', '@turnwise');
});
