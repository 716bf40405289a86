import { expect, test } from 'vitest';
import { counter } from './games';
import { openPlayground, run } from './playground';
import { shows, write } from './site';

const underlined = (page) => page.locator('.cm-lintRange-error').allInnerTexts();

test('fetches TypeScript only once the reader turns to the editor', async () => {
  const page = await openPlayground({ typescript: true });
  const isFetched = () =>
    page.evaluate(() =>
      performance.getEntriesByType('resource').some(({ name }) => name.includes('typescript-source')),
    );
  expect(await isFetched()).toBe(false);
  await page.locator('.cm-content').click();
  await expect.poll(isFetched).toBe(true);
});

test('underlines a misspelt name where it stands, before a run and after it', async () => {
  const page = await openPlayground({ typescript: true });
  for (const [word, line, code] of [
    ['mna', 7, counter('s.n += 6;\n s.mna = 1;')],
    ['wehn', 7, counter('s.n += 6', '\nwehn: () => true')],
    ['afterActon', 8, counter('s.n += 6').replace('won:', 'afterActon() {},\nwon:')],
  ]) {
    await write(page, code);
    await expect.poll(() => underlined(page)).toEqual([word]);
    await run(page, code);
    await shows(page.getByRole('alert'), new RegExp(`Line ${line}\\s[^]*${word}`));
    await expect.poll(() => underlined(page)).toEqual([word]);
  }
});

test("completes a state's fields, and describes what the pointer is on", async () => {
  const page = await openPlayground({ typescript: true });
  await write(
    page,
    `${counter('s.n += 6')
      .replace('n: 0', 'n: 0, mana: 1')
      .replace('99)', '99), mana: int()')
      .replace(/\n\}\);$/, '')}\n  lost: (s) => s`,
  );
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.type('.m');
  await shows(page.locator('.cm-tooltip-autocomplete'), 'mana');
  await page.keyboard.press('Escape');
  await page.locator('.cm-line').nth(2).getByText('int').first().hover();
  await shows(page.locator('.cm-type'), /int\(.*whole number/is);
});
