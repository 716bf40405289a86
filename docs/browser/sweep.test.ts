import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SLOWER } from './games';
import { openGame, results, view } from './playground';
import { button, open, PHONE, shows } from './site';

async function draw(maxHp, enemies, options) {
  const page = await open('playground.html?example=doraemon', options);
  await view(page, 'Sweep');
  await page.getByLabel('Values of maxHp').fill(maxHp);
  await page.getByLabel('Values of enemies').fill(enemies);
  await button(page, 'Draw').click();
  return { page, map: page.getByRole('application'), reading: page.locator('.reading') };
}

test('a cell can be read by pointer and by keyboard, and the table saved', async () => {
  const { page, map, reading } = await draw('20..60:10', '11..14');
  await shows(results(page), /20 points: \d+ solved, \d+ unsolvable\./);
  const { width } = await map.boundingBox();
  await map.hover({ position: { x: width - 3, y: 3 } });
  await shows(reading, 'maxHp 60, enemies 14: cost 6');
  await map.focus();
  for (let step = 0; step < 9; step++) await page.keyboard.press('ArrowLeft');
  await shows(reading, 'maxHp 20, enemies 14: no win');
  await page.keyboard.press('ArrowDown');
  await shows(reading, 'maxHp 20, enemies 13');

  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Save as CSV').click()]);
  const lines = readFileSync(await download.path(), 'utf8')
    .trim()
    .split('\n');
  expect(lines).toHaveLength(21);
  expect(lines[0]).toMatch(/^maxHp,enemies,status,value/);
  expect(lines[20]).toMatch(/^60,14,solved,6\b/);
});

test('a cell of a large map can be read by touch, on a phone in the dark', async () => {
  const { page, map, reading } = await draw('1..60', '1..14', { ...PHONE, colorScheme: 'dark' });
  const { width } = await map.boundingBox();
  await map.tap({ position: { x: width - 2, y: 3 } });
  await shows(reading, 'maxHp 60, enemies 14: cost 6');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
});

test('a list is varied by its items, and never offered as a range', async () => {
  const page = await open('playground.html?example=doraemon');
  await view(page, 'Sweep');
  await page.getByLabel('Across').selectOption('skillKills.2');
  expect(await page.getByLabel('Across').locator('option[value=skillKills]').count()).toBe(0);
  expect(await page.getByLabel('Values of skillKills.2').inputValue()).toBe('2..6:1');
  await page.getByLabel('Up', { exact: true }).selectOption('');
  await button(page, 'Draw').click();
  await shows(results(page), /5 points: \d+ solved/);
});

test('a measured sweep says so in its banner, its cells and its table', async () => {
  const page = await open('playground.html?example=boss');
  await view(page, 'Sweep');
  await page.getByLabel('Values of bossHp').fill('100,3000');
  await page.getByLabel('Up', { exact: true }).selectOption('');
  await page.getByLabel('Measure each point').check();
  await page.getByLabel('Player').selectOption('random');
  await page.getByLabel('Seed').fill('77');
  await button(page, 'Draw').click();
  await shows(page.locator('.verdict'), /^MEASURED.*2 measured.*for random play.*None is proven/s);
  await page.getByRole('application').focus();
  await shows(page.locator('.reading'), /bossHp 100: measured: win chance about 100[.0]*%/);
  const table = decodeURIComponent(await page.getByText('Save as CSV').getAttribute('href'));
  expect(table).toMatch(/bossHp,status,mean,low,high.*\n100,measured,1,0\.9/);
  expect(table).toMatch(/player,opponent,seed.*\n.*,random play,,77,/);
});

test('a sweep keeps its points through Stop and a look at another tab, and its table has the brackets', async () => {
  const page = await openGame(SLOWER, 'Sweep');
  await page.getByLabel('Values of turns').fill('1,2,60');
  await button(page, 'Draw').click();
  await shows(results(page), '2 of 3 points done');
  await button(page, 'Stop').click();
  await shows(page.locator('.verdict'), '2 points of 3: 2 solved');
  await view(page, 'Check');
  await view(page, 'Sweep');
  await shows(page.locator('.verdict'), '2 points of 3: 2 solved');

  await page.getByLabel('Time limit').selectOption('2 s');
  await button(page, 'Draw').click();
  await shows(page.locator('.verdict'), '3 points: 2 solved, 1 stopped');
  const table = decodeURIComponent(await page.getByText('Save as CSV').getAttribute('href'));
  expect(table).toMatch(/value,bestValue,provenBound.*\n60,stopped,,[^,]+,\d+/s);
});
