// The ways to have a job done, each in a fresh process.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { changed, type Rival, type Workload } from './case';
import { runProcess, scratch, type Usage } from './process';
import { type Reading, verbOf } from './verbs';

export type Timing = Usage & Reading;

const NODE = [process.execPath, '--require', './packages/bench/probe.cjs'];
const CXX = process.env.CXX ?? 'g++';
const hasCompiler = !spawnSync(CXX, ['--version']).error;

/** Undefined for a bundled game. */
function fileOf({ game }: Workload): string | undefined {
  return [game, `packages/bench/src/games/${game}`].find((path) => existsSync(`${path}.ts`));
}

/** The library gets the game as built JavaScript. */
export function byLibrary(job: Workload, script?: string): Timing | undefined {
  if (!script && !verbOf(job).library) return undefined;
  const file = fileOf(job);
  const module = file ? pathToFileURL(resolve(`.bench/${file}.js`)).href : `turnwise/${job.game}`;
  const order = JSON.stringify({ job, module, script });
  const run = runProcess([...NODE, '.bench/packages/bench/src/worker.js', order], job.input);
  return { ...run, ...JSON.parse(run.output) };
}

/** The command gets the game as TypeScript, as it does from users. */
export function byCommand(job: Workload): Timing | undefined {
  const { command, read } = verbOf(job);
  if (!command) return undefined;
  const [name, ...fixed] = command;
  const file = fileOf(job);
  const settings = Object.entries(job.params ?? {}).flatMap(([key, value]) => [
    '--set',
    `${key}=${JSON.stringify(value)}`,
  ]);
  const flags = Object.entries(job.options ?? {}).flatMap(flagsFor);
  const run = runProcess(
    [...NODE, 'dist/cli.js', name, file ? `${file}.ts` : job.game, ...fixed, ...settings, ...flags],
    job.input,
  );
  return { ...run, ...read(fixed.includes('--json') ? JSON.parse(run.output) : run.output) };
}

function flagsFor([name, value]: [string, unknown]): string[] {
  const flag = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  if (value === undefined) return [];
  if (typeof value === 'boolean') return [value ? `--${flag}` : `--no-${flag}`];
  return (name === 'hints' ? [value] : [value].flat()).flatMap((one) => [`--${flag}`, String(one)]);
}

/** `ours` is the way in which our side of the race is run. Undefined for C++ without a compiler. */
export function byRival(job: Workload, rival: Rival, ours: typeof byCommand): Timing | undefined {
  if ('change' in rival) return ours(changed(job, rival.change));
  if ('script' in rival) return byLibrary(job, rival.script);
  if (!hasCompiler) return undefined;
  const run = runProcess([baselines(), rival.cpp], job.input);
  return { ...run, answer: run.output.trim() };
}

function baselines(): string {
  const program = join(scratch, 'baselines');
  if (existsSync(program)) return program;
  const { status, stderr } = spawnSync(CXX, [
    '-O2',
    '-std=c++17',
    '-w',
    'packages/bench/baselines/main.cpp',
    '-o',
    program,
  ]);
  if (status !== 0) throw new Error(`The baselines do not compile:\n${stderr}`);
  return program;
}
