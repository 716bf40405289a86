// Builds the benchmark, then runs it. Arguments choose the rows whose names contain them. Run it from the root.
import { build } from 'tsup';

await build({
  config: false,
  entry: ['packages/bench/src/main.ts', 'packages/bench/src/worker.ts'],
  // From here, `turnwise` names the root package itself, so the benchmark times what users install.
  outDir: '.bench',
  external: [/^turnwise/],
  format: 'esm',
  target: 'node20',
  define: { 'process.env.NODE_ENV': '"production"' },
  clean: true,
  silent: true,
});
await import('../../.bench/main.js');
