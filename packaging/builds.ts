// The tsup settings of the root package and of each workspace package. tsup bundles whatever the package being built
// does not list under `dependencies`.
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import type { Options } from 'tsup';
import { licenceNotices } from './licence-notices';

const fromRoot = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

function entries(files: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(files).map(([name, file]) => [name, fromRoot(`packages/${file}`)]));
}

const library = entries({
  index: 'core/src/index.ts',
  engine: 'core/src/engine.ts',
  testing: 'core/src/testing.ts',
  doraemon: 'doraemon/src/index.ts',
  warcraft: 'warcraft/src/index.ts',
});

/** It loads games as the command does, so it is built with that. */
const node = entries({ node: 'cli/src/node/index.ts' });

const command = entries({
  cli: 'cli/src/cli.ts',
  hooks: 'cli/src/load/hooks.ts',
  'crew-worker': 'cli/src/threads/worker.ts',
  'errand-worker': 'cli/src/node/worker.ts',
  'sweep-worker': 'cli/src/commands/sweep/worker.ts',
});

const common: Options = {
  format: 'esm',
  target: 'node20',
  clean: true,
  removeNodeProtocol: false,
  tsconfig: fromRoot('tsconfig.json'),
  esbuildPlugins: [licenceNotices],
};

function typesOf(entry: Record<string, string>): Options['dts'] {
  return { entry, compilerOptions: { ignoreDeprecations: '6.0' } };
}

/** A library package with these entries. */
export function libraryBuild(entry: Record<string, string>): Options {
  return { ...common, entry, dts: typesOf(entry) };
}

/** The command, with the copy of the library that it lends to users' files. */
const commandFiles: Options = {
  ...common,
  entry: { ...library, ...node, ...command },
  // The other build runs at the same time.
  clean: ['!quick-judge.js'],
  // It stays a dependency for its types and for users' files, but the bundled games start sooner with their own part.
  noExternal: ['valibot'],
  define: { 'process.env.NODE_ENV': '"production"' },
};

const NEEDED_TO_JUDGE = /import\(('(?:@turnwise\/\w+|[./\w]+\/(?:judge|verdict|report-error))')\)/g;

/**
 * Imports at once what judging needs, and leaves out all else that is imported on demand. The bundler would wrap such a
 * module, and all that it imports, in functions whose classes and constants V8 can no longer take for constants.
 */
const onlyJudge: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'only-judge',
  setup(build) {
    build.onLoad({ filter: /cli.src.*\.ts$/ }, async ({ path }) => {
      const imports: string[] = [];
      const body = (await readFile(path, 'utf8')).replace(NEEDED_TO_JUDGE, (_, name) => {
        imports.push(`import * as needed${imports.length + 1} from ${name};`);
        return `Promise.resolve(needed${imports.length})`;
      });
      return { contents: imports.join('') + body, loader: 'ts' };
    });
    build.onResolve({ filter: /./ }, ({ kind }) => (kind === 'dynamic-import' ? { external: true } : undefined));
  },
};

/** The command again in one file, less all that `judge` on a bundled game never imports. See cli.ts. */
const quickJudge: Options = {
  ...commandFiles,
  entry: entries({ 'quick-judge': 'cli/src/main.ts' }),
  clean: false,
  splitting: false,
  esbuildPlugins: [onlyJudge],
};

/** The command on its own. */
export const commandBuild: Options[] = [commandFiles, quickJudge];

/** What users install: the command, and the library with its types. */
export const fullBuild: Options[] = [{ ...commandFiles, dts: typesOf({ ...library, ...node }) }, quickJudge];
