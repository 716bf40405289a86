import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import base from './tsconfig.base.json' with { type: 'json' };

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

// Tests import the source, so they run before any build.
const alias = Object.entries(base.compilerOptions.paths).map(([name, [file]]) => ({
  find: new RegExp(`^${name}$`),
  replacement: fromRoot(file),
}));

/** Node runs these itself, through `source-hooks.mjs`. Coverage sees only what Vitest's own runner runs. */
const library = /\/packages\/(?!cli\/)[^/]+\/src\//;

export default defineConfig({
  resolve: { alias },
  test: {
    testTimeout: 120_000,
    // Test files share a process, so the library is loaded and optimised once. A test must undo what it changes.
    isolate: false,
    restoreMocks: true,
    execArgv: [
      '--enable-source-maps',
      '--import',
      new URL('packaging/register-source-hooks.mjs', import.meta.url).href,
    ],
    server: { deps: { external: process.argv.includes('--coverage') ? [] : [library] } },
    coverage: { include: ['packages/*/src/**/*.ts'], exclude: ['packages/bench/**'], reporter: ['text', 'html'] },
    projects: [
      {
        extends: true,
        test: { name: 'library', include: ['packages/!(cli)/test/**/*.test.ts', 'examples/test/**/*.test.ts'] },
      },
      {
        extends: true,
        test: {
          name: 'command',
          include: ['packages/cli/test/**/*.test.ts', 'docs/test/**/*.test.ts'],
          globalSetup: 'packages/cli/test/build.ts',
        },
      },
    ],
  },
});
