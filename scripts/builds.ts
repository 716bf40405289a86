// The tsup settings of the root package and of each workspace package.
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Options } from 'tsup';

const fromRoot = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

function entries(files: Record<string, string>): Record<string, string> {
  const all = Object.entries(files).map(([name, file]) => [name, fromRoot(`packages/${file}`)]);
  return Object.fromEntries(all.filter(([, file]) => existsSync(file)));
}

export const libraryEntries = entries({
  index: 'core/src/index.ts',
  engine: 'core/src/engine.ts',
  testing: 'core/src/testing.ts',
  doraemon: 'doraemon/src/index.ts',
  warcraft: 'warcraft/src/index.ts',
});

const commandEntries = entries({
  cli: 'cli/src/cli.ts',
  hooks: 'cli/src/load/hooks.ts',
  'sweep-worker': 'cli/src/workbench/sweep-worker.ts',
});

const common: Options = {
  format: 'esm',
  target: 'node20',
  clean: true,
  removeNodeProtocol: false,
  tsconfig: fromRoot('tsconfig.json'),
};

/** The command, with the library that it lends to users' files. */
export const commandBuild: Options = {
  ...common,
  entry: { ...libraryEntries, ...commandEntries },
  // Bundled, these load several milliseconds sooner.
  noExternal: ['immer', 'valibot', 'picocolors', 'fastest-levenshtein', 'string-width'],
  external: ['@inquirer/core', 'cli-progress', 'cli-table3', 'csv-stringify', 'sucrase', 'yaml'],
};
