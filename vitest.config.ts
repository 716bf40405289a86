import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import base from './tsconfig.base.json' with { type: 'json' };

// Tests import the source, so they run before any build.
const alias = Object.entries(base.compilerOptions.paths).map(([name, [file]]) => ({
  find: new RegExp(`^${name}$`),
  replacement: fileURLToPath(new URL(file, import.meta.url)),
}));

export default defineConfig({
  resolve: { alias },
  test: {
    testTimeout: 120_000,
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
