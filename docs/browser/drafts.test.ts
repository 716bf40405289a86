// No game is dropped unless the reader asks, in any number of tabs.
import { expect, test } from 'vitest';
import { FIXED_STORAGE } from '../test/fixed-link';
import { counter } from './games';
import { openPlayground, results, set } from './playground';
import { button, open, openTab, shows, urlOf, visit, write } from './site';

const code = (page) => page.locator('.cm-content');
const textOf = async (page) => (await page.locator('.cm-line').allTextContents()).join('\n');
const picker = (page) => page.getByLabel('Example');
const listed = (page) => picker(page).locator('[label="Your games"] option');
const menu = (page, name) => page.getByRole('link', { name, exact: true }).first().click();
const gameNumber = (number) => `// ${`game ${number}, `.repeat(5)}`;

async function pick(page, index) {
  const value = await listed(page).nth(index).getAttribute('value');
  await picker(page).selectOption(value);
  await expect.poll(() => picker(page).inputValue()).toBe(value);
}

/** Each saved game's code, as a reader would find it in a new tab. */
async function savedGames(context) {
  const page = await openTab(context, 'playground.html');
  await code(page).waitFor();
  const texts = [];
  for (let index = 0; index < (await listed(page).count()); index++) {
    await pick(page, index);
    texts.push(await textOf(page));
  }
  await page.close();
  return texts;
}

async function leaveAndReturn(page) {
  await menu(page, 'Guide');
  await shows(page.locator('h1'), 'Getting started');
  await menu(page, 'Playground');
}

test('drafts and answers of version 1 open whole', async () => {
  const page = await open('learn/');
  await page.evaluate((items) => Object.assign(localStorage, items), FIXED_STORAGE);
  await visit(page, 'learn/bounds.html');
  await shows(page.locator('.exercise'), /my bound.*finished this exercise before/s);
  await visit(page, 'playground.html');
  await shows(code(page), '// newer');
  expect(await page.getByLabel('hp', { exact: true }).inputValue()).toBe('3');
  expect(await page.getByLabel('Engine').inputValue()).toBe('dp');
  expect(await page.getByLabel('Use hints').isChecked()).toBe(false);
  await pick(page, 1);
  await shows(page.locator('.playground'), /came from a link.*older/s);
});

test('a game that a second tab replaces stays in the first, and in the list', async () => {
  const first = await openPlayground();
  await write(first, gameNumber(1));
  const second = await openTab(first.context(), 'playground.html');
  await shows(code(second), 'game 1');
  await write(second, gameNumber(2));
  await leaveAndReturn(first);
  await shows(code(first), 'game 1');
  expect(await savedGames(first.context())).toEqual([gameNumber(2), gameNumber(1)]);
});

test('Undo stops at the game as it was opened, and the arrow keys pass through the saved games', async () => {
  const page = await openPlayground();
  for (const number of [1, 2]) await write(page, gameNumber(number));
  await page.reload();
  await shows(code(page), 'game 2');
  for (const key of ['x', 'ControlOrMeta+z', 'ControlOrMeta+z']) await code(page).press(key);
  expect(await textOf(page)).toBe(gameNumber(2));
  await picker(page).press('ArrowDown');
  await shows(code(page), 'game 1');
  await code(page).press('ControlOrMeta+z');
  expect(await textOf(page)).toBe(gameNumber(1));
  await picker(page).press('ArrowDown');
  await expect.poll(() => page.url()).toContain('?example=');
  expect(await savedGames(page.context())).toEqual([gameNumber(2), gameNumber(1)]);
});

test('a game outlasts a dozen changed examples, and goes when the reader deletes it', async () => {
  const page = await openPlayground();
  await write(page, gameNumber(1));
  for (let enemies = 1; enemies <= 12; enemies++) {
    await picker(page).selectOption('doraemon');
    await expect.poll(() => page.getByLabel('enemies').inputValue()).toBe('14');
    await set(page, 'enemies', `${enemies}`);
  }
  await pick(page, 12);
  await shows(code(page), 'game 1');
  page.once('dialog', (dialog) => dialog.accept());
  await button(page, 'Delete this game').click();
  await page.reload();
  await expect.poll(() => listed(page).count()).toBe(12);
});

test('a parameter that is half typed survives a reload', async () => {
  const page = await open('playground.html?example=doraemon');
  await page.getByLabel('enemies').fill('');
  await page.keyboard.type('17');
  await page.reload();
  await expect.poll(() => page.getByLabel('enemies').inputValue()).toBe('17');
});

test('a full storage is reported, and the game is kept in the tab', async () => {
  const page = await openPlayground();
  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, 'x'.repeat(size));
      } catch {}
    }
  });
  await write(page, counter('s.n += 3'));
  await shows(page.getByRole('alert'), 'could not save your game');
  await leaveAndReturn(page);
  await shows(code(page), 's.n += 3');
  page.once('dialog', (dialog) => dialog.dismiss());
  await picker(page).selectOption('duel');
  await button(page, 'Run').click();
  await shows(results(page), 'takes 4 turns');
});

test("the menu's Playground leaves an example's address as it was", async () => {
  const page = await open('playground.html?example=doraemon');
  await shows(results(page), 'Solved');
  await menu(page, 'Playground');
  await expect.poll(() => page.url()).toBe(urlOf('playground.html?example=doraemon'));
});

test('random edits, undos, reloads and moves between two tabs lose no game', async () => {
  let seed = 2027;
  const below = (count) => {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
  };
  const first = await openPlayground();
  await write(first, gameNumber(0));
  const tabs = [first, await openTab(first.context(), 'playground.html')];
  await shows(code(tabs[1]), 'game 0');

  // A text must stay until the tab that wrote it makes a small edit to it, which only adds or takes off a last letter.
  const authors = new Map([[gameNumber(0), first]]);
  const edits = (act) => async (page, before, step) => {
    await act(page, step);
    const after = await textOf(page);
    if (authors.get(before) === page && (after.startsWith(before) || before.startsWith(after))) authors.delete(before);
    if (after !== before && after.startsWith('// game') && !authors.has(after)) authors.set(after, page);
  };
  const keeps = (act) => async (page, before) => {
    await act(page);
    await expect.poll(() => textOf(page)).toBe(before);
  };
  const type = edits(async (page, step) => {
    await code(page).press('ControlOrMeta+End');
    await page.keyboard.type(String.fromCharCode(0x4e00 + step));
  });
  const acts = [
    type,
    type,
    edits((page, step) => write(page, gameNumber(step))),
    edits((page) => code(page).press('ControlOrMeta+z')),
    async (page) => pick(page, below(await listed(page).count())),
    keeps((page) => page.reload()),
    keeps(leaveAndReturn),
  ];
  for (let step = 1; step <= 40; step++) {
    const page = tabs[below(2)];
    await page.bringToFront();
    await acts[below(acts.length)](page, await textOf(page), step);
  }
  expect(authors.size).toBeGreaterThan(5);
  expect(await savedGames(first.context())).toEqual(expect.arrayContaining([...authors.keys()]));
});
