// The tsup settings of the root package and of each workspace package. tsup bundles whatever the package being built
// does not list under `dependencies`.
import { fileURLToPath } from 'node:url';
import type { Options } from 'tsup';
import { licenceNotices } from './licence-notices';

const fromRoot = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

function entries(files: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(files).map(([name, file]) => [name, fromRoot(file)]));
}

const library = entries({
  index: 'src/index.ts',
  engine: 'packages/core/src/engine.ts',
  player: 'packages/players/src/player.ts',
  testing: 'packages/testing/src/index.ts',
  doraemon: 'packages/doraemon/src/index.ts',
  warcraft: 'packages/warcraft/src/index.ts',
});

/** It loads games as the command does, so it is built with that. */
const node = entries({ node: 'packages/cli/src/node/index.ts' });

const command = entries({
  cli: 'packages/cli/src/cli.ts',
  hooks: 'packages/cli/src/load/hooks.ts',
  worker: 'packages/cli/src/threads/worker.ts',
});

/** The bundler writes each top-level `const` as a `var`, which V8 must load and check at every use. */
const keepConstants: NonNullable<Options['plugins']>[number] = {
  name: 'keep-constants',
  renderChunk(code) {
    const ofOneFile = (text: string): string =>
      text.startsWith('// packages/') ? text.replace(/^var (?=[A-Z][A-Z_\d]* = |\w+ = class )/gm, 'const ') : text;
    const files = code.split(/^(?=\/\/ (?:packages|node_modules)\/)/m);
    return { code: files.map(ofOneFile).join('') };
  },
};

const common: Options = {
  format: 'esm',
  target: 'node20',
  clean: true,
  removeNodeProtocol: false,
  tsconfig: fromRoot('tsconfig.json'),
  esbuildPlugins: [licenceNotices],
  plugins: [keepConstants],
};

function typesOf(entry: Record<string, string>): Options['dts'] {
  // `baseUrl` makes other packages resolve to their source, which has the internal members. `npm run typecheck` checks it.
  return { entry, compilerOptions: { ignoreDeprecations: '6.0', baseUrl: fromRoot(''), noCheck: true } };
}

/** A library package with these entries. */
export function libraryBuild(entry: Record<string, string>): Options {
  return { ...common, entry, dts: typesOf(entry) };
}

/** The command, with the copy of the library that it lends to users' files. */
export const commandBuild: Options = {
  ...common,
  entry: { ...library, ...node, ...command },
  // It stays a dependency for its types and for users' files, but the bundled games start sooner with their own part.
  noExternal: ['valibot'],
  define: { 'process.env.NODE_ENV': '"production"' },
};

/** What users install: the command, and the library with its types. */
export const fullBuild: Options = { ...commandBuild, dts: typesOf({ ...library, ...node }) };
