// The bot beside the best play, and beside `learn` and `mcts` at equal CPU. Run it from the root, after a build.
//   node packages/bench/players.mjs [names of games…] [--runs N] [--no-proof]
import { build } from 'tsup';

await build({
  config: false,
  entry: ['packages/bench/src/players.ts', 'packages/bench/src/games/{caravan,hex,merge}.ts', 'examples/*.ts'],
  outDir: '.bench/players',
  external: [/^turnwise/],
  format: 'esm',
  target: 'node20',
  silent: true,
});
await import('../../.bench/players/packages/bench/src/players.js');
