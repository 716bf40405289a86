// The game of docs/guide/shipping.md, and a page on which players that were saved on Node make their moves.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, preview } from 'vite';
import { expect, onTestFinished } from 'vitest';
import { findBrowser } from '../docs/browser/find-browser';
import { blocksOf } from '../docs/test/drift/blocks';

const { chromium } = createRequire(new URL('../docs/', import.meta.url))('playwright-core');
const guide = blocksOf(readFileSync(new URL('../docs/guide/shipping.md', import.meta.url), 'utf8'));

export const shippedFiles = {
  ...Object.fromEntries(guide.filter(({ marker }) => marker === 'save').map(({ argument, text }) => [argument, text])),
  'pig.js': `
import { defineSpec, int } from 'turnwise';
export const pig = defineSpec({
  chance: true,
  state: { bank: int(0, 39), pot: int(0, 39) },
  start: { bank: 0, pot: 0 },
  actions: {
    roll: { cost: 0.25, apply(s, turn) { const face = turn.roll(1, 6); s.pot = face > 1 ? s.pot + face : 0; } },
    hold: { when: (s) => s.pot > 0, apply(s) { s.bank += s.pot; s.pot = 0; } },
  },
  won: (s) => s.bank + s.pot >= 40,
});
const states = Array.from({ length: 36 }, (_, at) => ({ bank: 0, pot: at + 2 }));
export const movesOf = (player) => states.map((state) => [player(state).action, player.advise?.(state)[0].value.toFixed(9) ?? 0]);`,
  'save.js': `
import { writeFileSync } from 'node:fs';
import { bot, learn, savePlayer, solve } from 'turnwise';
import { movesOf, pig } from './pig.js';
const players = [solve(pig).policy, learn(pig, { games: 300 }), bot(pig, { games: 300, effort: 100, maxStates: 50 })];
writeFileSync('players.json', JSON.stringify(players.map((player) => savePlayer(player, { reach: 'all' }))));
console.log(JSON.stringify(players.map(movesOf)));`,
  'players.html': `<link rel="icon" href="data:,"><script type="module">
import { loadPlayer } from 'turnwise';
import { movesOf, pig } from './pig.js';
import players from './players.json';
window.moves = players.map((saved) => movesOf(loadPlayer(pig, saved)));
</script>`,
};

/** `movesOnNode` is what `save.js` printed. */
export async function expectShippedGame(root: string, movesOnNode: unknown): Promise<void> {
  const settings = { root, configFile: false, logLevel: 'error' } as const;
  // Vitest sets this to "test", and Vite would then keep Immer's messages.
  const define = { 'process.env.NODE_ENV': '"production"' };
  await build({
    ...settings,
    define,
    build: { rollupOptions: { input: ['index.html', 'players.html'].map((page) => join(root, page)) } },
  });
  const assets = join(root, 'dist/assets');
  const sizeOf = (name: string) => gzipSync(readFileSync(join(assets, name))).length;
  const sizes = Object.fromEntries(readdirSync(assets).map((name) => [name.split('-')[0], sizeOf(name)]));
  console.log('Gzipped bytes:', sizes);
  expect(sizes.worker).toBeLessThan(30_000);

  const server = await preview({ ...settings, preview: { host: '127.0.0.1', port: 0 } });
  onTestFinished(() => server.close());
  const browser = await chromium.launch({
    executablePath: findBrowser('CHROMIUM', 'chromium'),
    args: ['--disable-gpu'],
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const problems: string[] = [];
  page.on('pageerror', (error: Error) => problems.push(error.message));
  const [url] = server.resolvedUrls?.local ?? [];

  await page.goto(url);
  await page.selectOption('select', 'hard');
  const isOver = page.locator('output', { hasText: /^You have (won|lost)\.$/ });
  const hint = page.getByRole('button', { name: 'Hint' });
  let turns = 0;
  for (
    ;
    await hint
      .or(isOver)
      .waitFor()
      .then(() => hint.isVisible());
    turns++
  ) {
    await hint.click();
    const order = (await page.textContent('output')).replace('Try: ', '');
    await page.getByRole('button', { name: order }).click();
  }
  expect(turns).toBeGreaterThan(1);
  expect(await page.textContent('pre')).toMatch(/^You -?\d+, the knight -?\d+\nYou: \w+, with a [123]\./);

  await page.goto(`${url}players.html`);
  expect(await page.evaluate('window.moves')).toEqual(movesOnNode);
  expect(problems).toEqual([]);
}
