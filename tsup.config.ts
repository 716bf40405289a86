import { defineConfig } from 'tsup';

const library = {
  index: 'packages/core/src/index.ts',
  engine: 'packages/core/src/engine.ts',
  doraemon: 'packages/doraemon/src/index.ts',
  warcraft: 'packages/warcraft/src/index.ts',
};

export default defineConfig({
  entry: library,
  format: 'esm',
  target: 'node20',
  clean: true,
  // Bundled, these load several milliseconds sooner, and every command needs them.
  noExternal: ['immer', 'valibot', 'cac', 'picocolors'],
  dts: { entry: library, compilerOptions: { ignoreDeprecations: '6.0' } },
});
