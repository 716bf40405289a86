import { spawnSync } from 'node:child_process';
import { closeSync, existsSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Workload } from './case';
import { judgeFile } from './judge-files';

/** What one process used. */
export interface Usage {
  readonly cpuSeconds: number;
  readonly clockSeconds: number;
  readonly peakBytes: number;
}

const LONGEST_MS = 60_000;
/** A search that proves there is no win, or that meets a limit, has done its work too. */
const GOOD_EXITS = [0, 3, 4];

export const scratch = mkdtempSync(join(tmpdir(), 'turnwise-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

/** Runs a program that reports its CPU seconds and peak kilobytes on file descriptor 3. */
export function runProcess(
  [executable, ...args]: readonly string[],
  input: Workload['input'],
): Usage & { output: string } {
  // Loading extra certificates slows every start of Node, and has nothing to do with the work.
  const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;
  const stdin = input ? openSync(inputFile(...input), 'r') : 'ignore';
  const started = performance.now();
  const run = spawnSync(executable, args, {
    env,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    timeout: LONGEST_MS,
    stdio: [stdin, 'pipe', 'pipe', 'pipe'],
  });
  const clockSeconds = (performance.now() - started) / 1000;
  if (stdin !== 'ignore') closeSync(stdin);
  if (!GOOD_EXITS.includes(run.status as number)) throw new Error(run.error?.message ?? run.stderr);
  const [cpuSeconds, peakKilobytes] = String(run.output[3]).split(' ').map(Number);
  return { output: run.stdout, cpuSeconds, clockSeconds, peakBytes: peakKilobytes * 1024 };
}

function inputFile(...[name, count]: NonNullable<Workload['input']>): string {
  const file = join(scratch, `${name}-${count}`);
  if (!existsSync(file)) writeFileSync(file, judgeFile(name, count));
  return file;
}
