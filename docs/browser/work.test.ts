// Nothing that a reader has typed or played is lost.
import { expect, test } from 'vitest';
import { FIXED_LINK } from '../test/fixed-link';
import { counter } from './games';
import { openPlayground, results, view } from './playground';
import { button, open, openTab, shows, urlOf, write } from './site';

const code = (page) => page.locator('.cm-content');
const ANSWER = "export default ['strike', 'strike', 'strike', 'strike', 'skill', 'strike'];";

test('an answer survives a reload and the Back button, until it is reset', async () => {
  const page = await open('learn/breadth-first.html');
  await write(page, '// mine');
  await page.reload();
  await shows(code(page), '// mine');
  await write(page, '// later');
  await page.getByRole('link', { name: 'chapter 1' }).click();
  await shows(code(page), 'defineSpec');
  await page.goBack();
  await shows(code(page), '// later');
  page.once('dialog', (dialog) => dialog.dismiss());
  await button(page, 'Start again').click();
  await page.reload();
  await shows(code(page), '// later');
  page.once('dialog', (dialog) => dialog.accept());
  await button(page, 'Start again').click();
  await page.reload();
  await shows(code(page), 'The moves are');
});

test('"Correct." goes with the code that earned it, and the course remembers the exercise', async () => {
  const page = await open('learn/breadth-first.html');
  await write(page, ANSWER);
  await button(page, 'Check my answer').click();
  await shows(page.locator('.exercise'), 'Correct.');
  await write(page, 'export default [];');
  await shows(page.locator('.exercise'), 'finished this exercise before');
  expect(await page.locator('.exercise').innerText()).not.toContain('Correct.');

  await page.goto(urlOf('learn/'));
  await shows(page.locator('.progress'), /finished 1 of.*2 ✓/s);
  page.once('dialog', (dialog) => dialog.accept());
  await button(page, 'Start the course again').click();
  await page.goto(urlOf('learn/breadth-first.html'));
  await shows(code(page), 'The moves are');
});

test('typing in an older tab keeps the answer and the tick of a newer one', async () => {
  const older = await open('learn/breadth-first.html');
  const newer = await openTab(older.context(), 'learn/breadth-first.html');
  await write(newer, ANSWER);
  await button(newer, 'Check my answer').click();
  await shows(newer.locator('.exercise'), 'Correct.');
  await code(older).press('ControlOrMeta+z');
  await code(older).press('Space');
  await newer.reload();
  await shows(code(newer), ANSWER);
  await shows(newer.locator('.exercise'), 'finished this exercise before');
});

test.each([
  ['Skip to content', (page) => page.getByRole('link', { name: 'Skip to content' }).press('Enter')],
  ['the menu', (page) => page.getByRole('link', { name: 'Playground', exact: true }).first().click()],
])('a shared game survives %s and a reload, and is still not run', async (_, leave) => {
  const page = await open(`playground.html${FIXED_LINK}`);
  await shows(code(page), 'Ünïcode');
  await leave(page);
  await expect.poll(() => page.url()).toBe(urlOf(`playground.html${FIXED_LINK}`));
  await page.reload();
  await shows(code(page), 'Ünïcode');
  await shows(page.locator('.playground'), 'came from a link');
  expect(await page.getByLabel('enemies').inputValue()).toBe('19');
  expect(page.frames()).toHaveLength(1);
});

test('the last keystroke survives a reload, and is not called a link', async () => {
  const page = await openPlayground();
  // No timer fires, so the address cannot catch up.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await write(page, counter('s.n += 3'));
  await page.reload();
  await page.clock.resume();
  await shows(code(page), 's.n += 3');
  await expect.poll(() => page.url()).toContain('#v1=');
  await page.reload();
  await shows(results(page), 'Press Run');
  expect(await page.locator('.playground').innerText()).not.toContain('from a link');
});

test("a friend's link and an example both leave one's own game in the list", async () => {
  const page = await openPlayground();
  await write(page, counter('s.n += 3'));
  await page.goto(urlOf(`playground.html${FIXED_LINK}`));
  await shows(code(page), 'Ünïcode');
  await page.getByLabel('Example').selectOption('warcraft');
  await shows(results(page), 'Solved');
  const own = await page
    .getByLabel('Example')
    .locator('option', { hasText: /^\s*game,/ })
    .getAttribute('value');
  await page.getByLabel('Example').selectOption(own);
  await shows(code(page), 's.n += 3');
});

test('a game too long for a link survives a reload', async () => {
  const page = await openPlayground();
  const noise = Array.from(
    { length: 900 },
    () => `// ${crypto.randomUUID()}${crypto.randomUUID()}${crypto.randomUUID()}${crypto.randomUUID()}`,
  );
  await code(page).click();
  await page.keyboard.press('ControlOrMeta+a');
  await code(page).evaluate(
    (editor, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    },
    `// long\n${noise.join('\n')}`,
  );
  await shows(page.locator('.playground'), 'too long for a link');
  await page.reload();
  await shows(code(page), '// long');
});

test('a game by hand survives a look at another tab', async () => {
  const page = await openPlayground();
  await view(page, 'By hand');
  await page.getByRole('button', { name: /^stab/ }).click();
  await shows(page.locator('dl'), /ogre\s+42/);
  await view(page, 'Check');
  await shows(results(page), 'Passed');
  await view(page, 'By hand');
  await shows(results(page), /ogre\s+42.*Choose your move/s);
});
