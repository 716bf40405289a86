import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { button, DIST, open, PHONE, shows, visit, write } from './site';

const pages = readdirSync(DIST, { recursive: true }).filter((path) => path.endsWith('.html'));
const written = pages.filter((path) => !path.startsWith('api'));

test('every page loads without an error or an outside host, and fits a phone', { timeout: 600_000 }, async () => {
  const page = await open('', PHONE);
  for (const path of [...written, 'api/index.html', 'api/turnwise/interfaces/GameSpec.html']) {
    await visit(page, path);
    if (path === 'playground.html') await shows(page.locator('.playground'), 'Solved');
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(PHONE.viewport.width);
    if (!path.startsWith('reference')) continue;
    const hidden = await page
      .locator('table')
      .evaluateAll((all) => all.map((one) => one.scrollWidth - one.clientWidth));
    expect(Math.max(0, ...hidden), `a table in ${path}`).toBe(0);
  }
});

test('Doraemon can be played by hand', async () => {
  const figure = (await open('learn/states-and-moves.html')).locator('figure');
  for (const move of ['strike', 'strike', 'skill', 'strike', 'strike', 'skill']) {
    await figure.getByRole('button', { name: move }).click();
  }
  await shows(figure, 'Won in 6 turns. No plan is shorter.');
});

test('a search can be stepped, played and paused', async () => {
  const figure = (await open('learn/breadth-first.html')).locator('figure');
  await button(figure, 'Rewind').click();
  expect(await figure.locator('circle').count()).toBe(1);
  await button(figure, 'Step').click();
  await shows(figure, 'Expanding hp 35, sp 0, 10 left');
  expect(await figure.locator('circle').count()).toBe(3);
  await button(figure, 'Play').click();
  await expect.poll(() => figure.locator('circle').count()).toBeGreaterThan(3);
  await button(figure, 'Pause').click();
  await button(figure, 'Play').waitFor();
});

test('a state on the way to the win shows its moves', async () => {
  const figure = (await open('learn/breadth-first.html')).locator('figure');
  await figure.locator('circle.best').nth(1).click();
  await shows(figure, 'Expanding hp 26, sp 1, 9 left');
  expect(await figure.locator('circle.best').count()).toBe(5);
});

test('a map can be changed', async () => {
  const figure = (await open('learn/prices.html')).locator('figure');
  await shows(figure, /9 moves, cost 25: not the cheapest.*15 moves, cost 15/s);
  await figure.getByRole('button', { name: 'Column 3, row 5: grass' }).first().click();
  await shows(figure, '9 moves, cost 29');
});

test.each([
  ['breadth-first', "Doraemon's hp", '15', 'no plan wins'],
  ['values', 'Fireball damage', '12', 'boss life 14: 2 turns'],
  ['dominance', 'With 2 sp, the skill kills', '1', 'Passed'],
  ['bounds', 'Bound: the distance times', '8', 'not the cheapest'],
  ['exact-rules', 'With 2 sp, the skill kills', '6', /Cap at once: \d+ turns/],
  ['dice-and-opponents', 'A swing hits', '40', 'ogre 10: 56.4%'],
])('in %s, setting "%s" to %s changes the figure', async (chapter, slider, value, effect) => {
  const page = await open(`learn/${chapter}.html`);
  const figure = page.locator('figure').last();
  expect(await figure.innerText()).not.toMatch(effect);
  await figure.getByRole('slider', { name: slider }).fill(value);
  await shows(figure, effect);
});

test('an exercise can be failed, and then finished', async () => {
  const page = await open('learn/bounds.html');
  const exercise = page.locator('.exercise');
  await button(page, 'Check my answer').click();
  await shows(exercise, /Not yet\. The bound holds in every state/);
  await write(page, 'export default (s) => s.bossLife;');
  await button(page, 'Check my answer').click();
  await shows(exercise, 'refuted');
  await write(page, 'export default (s) => Math.ceil(s.bossLife / 38);');
  await button(page, 'Check my answer').click();
  await shows(exercise, 'Correct.');
});

test('search finds a page', async () => {
  const page = await open('');
  await page.getByRole('button', { name: 'Search' }).click();
  await page.locator('#localsearch-input').fill('Pareto front');
  await shows(page.locator('#localsearch-list'), 'Dominance');
});

test("search finds the field's words, in the glossary and in their chapters", async () => {
  const page = await open('');
  await page.getByRole('button', { name: 'Search' }).click();
  for (const [term, chapter] of [
    ['frontier', 'breadth-first'],
    ['admissible heuristic', 'bounds'],
    ['transposition table', 'alpha-beta'],
    ['expectimax', 'dice-and-opponents'],
    ['Markov decision process', 'dice-and-opponents'],
    ['Nash equilibrium', 'both-sides-at-once'],
    ['information set', 'hidden-cards'],
  ]) {
    await page.locator('#localsearch-input').fill(term);
    for (const target of [`glossary.html#${term.toLowerCase().replaceAll(' ', '-')}`, `${chapter}.html`]) {
      await page.locator(`#localsearch-list a[href*="learn/${target}"]`).first().waitFor();
    }
  }
});
