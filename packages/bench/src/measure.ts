import { spawnSync } from 'node:child_process';
import { appendFileSync, closeSync, existsSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Stats } from 'turnwise';
import { casesOf } from './judge-files';
import type { Program, Row } from './rows';

/** What one process answered, and used. */
export interface Measurement {
  /** Undefined for a program that has no answer to give. */
  readonly answer: string | undefined;
  readonly cpuSeconds: number;
  readonly clockSeconds: number;
  readonly peakBytes: number;
  readonly stats: Stats | undefined;
}

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'turnwise-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

const baselines = join(scratch, 'games');
const compiler = spawnSync(process.env.CXX ?? 'g++', [
  '-O2',
  '-std=c++17',
  '-w',
  here('../packages/bench/baselines/games.cpp'),
  '-o',
  baselines,
]);
if (compiler.status) throw new Error(`The baselines do not compile:\n${compiler.stderr}`);
export const hasCompiler = !compiler.error;

/** `new` never overwrites, so each run needs a file of its own. */
function withFreshFile(word: string): string {
  return word === 'FILE' ? join(mkdtempSync(join(scratch, 'new-')), 'game.ts') : word;
}

function commandLine(program: Program): string[] {
  const node = [process.execPath, '--require', here('../packages/bench/probe.cjs')];
  if ('cpp' in program) return [baselines, program.cpp];
  if ('task' in program) return [...node, here('worker.js'), program.task];
  if ('command' in program) return [...node, here('../dist/cli.js'), ...program.command.split(' ').map(withFreshFile)];
  writeFileSync(join(scratch, 'empty.mjs'), '');
  return [...node, join(scratch, 'empty.mjs')];
}

function inputFile(name: NonNullable<Row['input']>): string {
  const file = join(scratch, name);
  if (!existsSync(file)) for (const text of casesOf(name)) appendFileSync(file, text);
  return file;
}

export function measure(program: Program, input: Row['input']): Measurement {
  const [executable, ...args] = commandLine(program);
  // Loading extra certificates slows every start of Node, and has nothing to do with the work.
  const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;
  const stdin = input ? openSync(inputFile(input), 'r') : 'ignore';
  const started = performance.now();
  const run = spawnSync(executable, args, {
    env,
    cwd: here('..'),
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    stdio: [stdin, 'pipe', 'pipe', 'pipe'],
  });
  const clockSeconds = (performance.now() - started) / 1000;
  if (stdin !== 'ignore') closeSync(stdin);
  if (run.status !== 0) throw new Error(`${JSON.stringify(program)} failed:\n${run.stderr}`);

  const [cpuSeconds, peakKilobytes] = String(run.output[3]).split(' ').map(Number);
  const output = 'answerIn' in program && program.answerIn ? program.answerIn(run.stdout) : run.stdout.trim();
  const { stats, ignoredSeconds = 0 } = 'task' in program ? JSON.parse(run.stderr) : {};
  return {
    answer: 'emptyNode' in program ? undefined : String(output),
    cpuSeconds: cpuSeconds - ignoredSeconds,
    clockSeconds,
    peakBytes: peakKilobytes * 1024,
    stats,
  };
}
