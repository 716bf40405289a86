// Runs the built command as a user would.
import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
export const CLI = join(ROOT, 'packages/cli/dist/cli.js');

interface RunOptions {
  cwd?: string;
  input?: string | Uint8Array;
  env?: Record<string, string>;
  /** Options for Node itself. */
  node?: string[];
}

/** Node 22 and later keep compiled code here, so that the command starts sooner. */
const NODE_COMPILE_CACHE = join(ROOT, 'node_modules/.cache/node');

// Extra certificates slow every start of Node, and the command uses no network.
const environment = (env = {}) => ({
  ...process.env,
  NODE_EXTRA_CA_CERTS: undefined,
  NODE_PATH: undefined,
  NODE_COMPILE_CACHE,
  ...env,
});

/** Runs the command to its end, by default in the repository's root. */
export function turnwise(args: string[], { cwd = ROOT, input = '', env, node = [] }: RunOptions = {}) {
  const options = {
    cwd,
    input,
    env: environment(env),
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    timeout: 100_000,
  } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [...node, CLI, ...args], options);
  return { code: status, stdout, stderr };
}

/** Starts the command, for a test that talks to it. It is killed when the test ends. */
export function start(args: string[], { cwd = ROOT, env, node = [] }: RunOptions = {}) {
  const child = spawn(process.execPath, [...node, CLI, ...args], { cwd, env: environment(env) });
  onTestFinished(() => void child.kill('SIGKILL'));
  return child;
}

/** A folder with these files and no project around it. It is removed when the test ends. */
export function folder(files: Record<string, string | Uint8Array> = {}) {
  const path = realpathSync(mkdtempSync(join(tmpdir(), 'turnwise-')));
  onTestFinished(() => rmSync(path, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(path, name)), { recursive: true });
    writeFileSync(join(path, name), content);
  }
  return path;
}

/** Expects one message with no stack trace, and nothing on stdout that could be read as a verdict. */
export function expectRefusal(run: ReturnType<typeof turnwise>, code: number, message: string | RegExp) {
  expect(run.stderr).toMatch(message);
  expect(run.stderr).toMatch(/^Error: /);
  expect(run.stderr).not.toMatch(/^\s+at /m);
  expect(run).toMatchObject({ code, stdout: '' });
}

/** What `solve --json` prints. */
export function solveJson(args: string[], options?: RunOptions) {
  const { stdout, stderr } = turnwise(['solve', ...args, '--json'], options);
  expect(stderr).toBe('');
  return JSON.parse(stdout);
}
