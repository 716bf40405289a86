// Builds the benchmark, then runs it. Run it from the root.
//   node packages/bench/run.mjs [words of areas or rows…] [--sizes small,usual,large] [--repeats N] [--no-command] [--all] [--list]
import { build } from 'tsup';

await build({
  config: false,
  entry: ['packages/bench/src/{main,worker}.ts', 'packages/bench/src/games/*.ts', 'examples/*.ts'],
  // From here, `turnwise` names the root package itself, so the benchmark times what users install.
  outDir: '.bench',
  external: [/^turnwise/],
  format: 'esm',
  target: 'node20',
  define: { 'process.env.NODE_ENV': '"production"' },
  clean: true,
  silent: true,
});
await import('../../.bench/packages/bench/src/main.js');
