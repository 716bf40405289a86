import { expect, test } from 'vitest';
import { counter } from './games';
import { openGame, results, run, set } from './playground';
import { button, open, PHONE, shows } from './site';

const withParams = (entries) => `import * as v from 'valibot';
${counter('s.n += step').replace('{ defineSpec,', '{ defineGame, defineSpec,').replace('export default', 'const spec = (step: number) =>')}
export default defineGame({ name: 'count', params: v.object({ ${entries} }), spec: (p) => spec(6 * (p.share ?? 1)) });`;

test.each([
  ['has no parameters', counter('s.n += 6')],
  ['has others', withParams('share: v.optional(v.number(), 1)')],
  ['means something else by the same name', withParams("enemies: v.optional(v.array(v.string()), ['orc'])")],
])('a setting left over does not block a game that %s', async (_, code) => {
  const page = await open('playground.html?example=doraemon');
  await set(page, 'enemies', '10');
  await shows(results(page), 'takes 5 turns');
  await run(page, code);
  await shows(results(page), /does not take it: enemies.*takes 2 turns/s);
});

test('.5 is a number', async () => {
  const page = await openGame(withParams('share: v.optional(v.number(), 1)'));
  await set(page, 'share', '.5');
  await shows(results(page), 'takes 4 turns');
});

test('a default follows the setting that it comes from', async () => {
  const page = await open('playground.html?example=doraemon');
  const maxSp = () => page.getByLabel('maxSp').inputValue();
  await expect.poll(maxSp).toBe('5');
  await set(page, 'skillKills', '[1, 3]');
  await expect.poll(maxSp).toBe('2');
});

test('on a phone, Run brings the result into view, and Stop stays there', async () => {
  const page = await open('playground.html?example=doraemon', PHONE);
  await shows(results(page), 'Solved');
  const isInView = async () => {
    const { y, height } = await page.locator('.verdict').boundingBox();
    return y > 0 && y + height <= PHONE.viewport.height;
  };
  expect(await isInView()).toBe(false);
  await button(page, 'Run').tap();
  await expect.poll(isInView).toBe(true);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(300);
  const isOnTop = (stop) => {
    const { x, y, width, height } = stop.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === stop;
  };
  expect(await button(page, 'Stop').evaluate(isOnTop)).toBe(true);
});
