import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const path = (file: string) => fileURLToPath(new URL(file, import.meta.url));

/** Vitest runs this once, before any test of the command, so that none meets a missing or stale build. */
export function setup() {
  const tsup = path('../../../node_modules/tsup/dist/cli-default.js');
  execFileSync(process.execPath, [tsup, '--silent'], { cwd: path('..'), stdio: 'inherit' });
}
