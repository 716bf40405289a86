import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { writeLink } from '../site/playground/link';
import { FIXED_LINK } from '../test/fixed-link';
import { counter, ENDLESS } from './games';
import { openGame, openPlayground, results, run, set, view } from './playground';
import { button, open, PHONE, shows, urlOf, write } from './site';

test('solves an example, steps through its plan, and follows an edited rule', async () => {
  const page = await openPlayground();
  await shows(results(page), 'the best win takes 6 turns');
  await button(page, 'Step').click();
  await shows(page.locator('dl'), /hp\s+25/);

  const code = await page.locator('.cm-line').allInnerTexts();
  await run(page, code.join('\n').replace('s.ogre -= 3', 's.ogre -= 15'));
  await shows(results(page), 'the best win takes 3 turns');
});

test('solves every example, or sets to work on a large one', { timeout: 600_000 }, async () => {
  const page = await openPlayground();
  const picker = page.getByLabel('Example');
  const names = await picker.locator('[label=Examples] option').allTextContents();
  expect(names.map((name) => name.trim())).toEqual(expect.arrayContaining(['pig', 'party', 'doraemon', 'warcraft']));
  for (const name of names) {
    await picker.selectOption(name.trim());
    await expect.poll(() => page.url()).toContain(`example=${name.trim()}`);
    await shows(results(page), /Solved|Bracketed|Working… (.* states expanded|Practising|Playing)/);
  }
});

test('takes parameters and an engine', async () => {
  const page = await open('playground.html?example=doraemon');
  await set(page, 'skillKills', '[1, 3]');
  await set(page, 'enemies', '19');
  await shows(results(page), 'Unsolvable');
  await page.getByLabel('overheal').check();
  await page.getByLabel('Engine').selectOption('dp');
  await shows(results(page), /takes 16 turns\..*dp: /s);
  await set(page, 'enemies', 'many');
  await shows(page.getByRole('alert'), 'Parameter enemies');
});

test('stops an endless search, and carries on', async () => {
  const page = await openGame(ENDLESS);
  await shows(results(page), /states expanded/);
  await button(page, 'Stop').click();
  await shows(results(page), 'Stopped.');
  await expect.poll(() => page.frames().length).toBe(1);
  await run(page, counter('s.n += 4'));
  await shows(results(page), 'takes 3 turns');
});

test.each([
  ['prints', "while (true) console.log('again');"],
  ['fills a list', 'const all = []; while (true) all.push({ n: s.n });'],
  ['fills a list with large things', 'const all = []; for (;;) all.push(new Array(100_000).fill(0.5));'],
])('stops by itself a loop that %s for ever, and carries on', async (_, rule) => {
  const page = await openGame(counter(rule));
  await shows(page.getByRole('alert'), /Line 6.*may never end/s);
  await run(page, counter('s.n += 4'));
  await shows(results(page), 'takes 3 turns');
});

test('notices a rule that never returns and has no loop, and stops it', async () => {
  const page = await openPlayground();
  await page.clock.install();
  await run(page, counter('const f = (n: number): number => (n ? f(n - 1) + f(n - 1) : console.log(n) ?? 0); f(99);'));
  await shows(results(page), 'and more');
  await page.clock.runFor(5000);
  await shows(results(page), 'A rule may never return');
  await page.clock.runFor(30_000);
  await shows(page.getByRole('alert'), 'without progress');
  await expect.poll(() => page.frames().length).toBe(1);
});

test.each([
  ['a syntax error', 's.n += ;', 'Unexpected token'],
  ['a rule that throws', 's.n += missing;', 'missing is not defined'],
  ['a value out of range', 's.n -= 1;', 'n is -1'],
])('points to the line of %s, and recovers', async (_, rule, message) => {
  const page = await openGame(counter(rule));
  await shows(page.getByRole('alert'), new RegExp(`Line 6[^]*${message}`));
  await shows(page.locator('.cm-line:has(.cm-lintRange-error)'), rule);
  await run(page, counter('s.n += 6'));
  await shows(results(page), 'takes 2 turns');
  await expect.poll(() => page.locator('.cm-lintRange-error').count()).toBe(0);
});

test.each([
  ['a bad start', counter('s.n++').replace('start: { n: 0 }', 'start: {\n n: -1 }'), 'Best play', 5],
  ["a strategy's illegal move", `${counter('s.n++')}\nexport const strategy = () => 'leap';`, 'Simulate', 10],
])('points to the line of %s', async (_, code, tab, line) => {
  const page = await openGame(code, tab);
  if (tab === 'Simulate') await page.getByLabel('Player').selectOption('own');
  await shows(page.getByRole('alert'), new RegExp(`^Line ${line}\\s`));
});

test('runs on Ctrl+Enter outside the editor', async () => {
  const page = await openPlayground();
  await write(page, counter('s.n += 6'));
  await page.getByLabel('Use hints').press('ControlOrMeta+Enter');
  await shows(results(page), 'takes 2 turns');
});

test('draws a graph with many arrows as a tree that starts in view', async () => {
  const page = await open('playground.html?example=monster-duel');
  await view(page, 'Graph');
  await shows(results(page), 'Only one arrow into each state');
  const nodes = page.locator('.node');
  expect(await page.locator('.edge').count()).toBe((await nodes.count()) - 1);
  const [start, frame] = [await nodes.first().boundingBox(), await page.locator('.viewport').boundingBox()];
  expect(start.x).toBeGreaterThanOrEqual(frame.x);
  expect(start.y).toBeGreaterThanOrEqual(frame.y);
  expect(start.y + start.height).toBeLessThan(frame.y + frame.height);
});

test('runs the code of a link only after Run', async () => {
  const page = await open(`playground.html${FIXED_LINK}`);
  await shows(page.locator('.playground'), 'came from a link');
  await page.getByLabel('Use hints').check();
  await view(page, 'Check');
  await view(page, 'Best play');
  expect(page.frames()).toHaveLength(1);
  await button(page, 'Run').click();
  await shows(results(page), /takes 16 turns\..*dijkstra/s);
});

test('keeps an edit through a copied link, a reload and the Back button', async () => {
  const page = await openPlayground({ permissions: ['clipboard-read', 'clipboard-write'] });
  await write(page, counter('s.n += 3'));
  await button(page, 'Copy link').click();
  await shows(page.locator('.playground'), 'The link is copied');
  const friend = await open(await page.evaluate(() => navigator.clipboard.readText()));
  await button(friend, 'Run').click();
  await shows(results(friend), 'takes 4 turns');

  await page.reload();
  await shows(page.locator('.cm-content'), 's.n += 3');
  await write(page, counter('s.n += 2'));
  await page.getByLabel('Example').selectOption('warcraft');
  await shows(results(page), 'Solved');
  await page.goBack();
  await shows(page.locator('.cm-content'), 's.n += 2');
});

test('says that a link is damaged', async () => {
  const page = await open(`playground.html${FIXED_LINK.slice(0, -9)}`);
  await shows(page.locator('.playground'), 'cut short');
});

test("keeps a game's code from the network and from the site's storage", async () => {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.end();
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close());
  const host = `127.0.0.1:${server.address().port}`;

  const code = `${counter('s.n += 12')}
    const attempts = [
      () => fetch('http://${host}/fetch', { mode: 'no-cors' }),
      () => importScripts('http://${host}/script'),
      () => eval("import('http://${host}/module')"),
      () => new Promise((onopen, onerror) => Object.assign(new WebSocket('ws://${host}/socket'), { onopen, onerror })),
      () => indexedDB.open('site'),
    ];
    Promise.allSettled(attempts.map(async (attempt) => attempt())).then((all) =>
      console.log('refused', all.filter(({ status }) => status === 'rejected').length));`;
  const link = await writeLink({ code, params: {}, engine: '', hints: true });
  const page = await open(`playground.html${link}`, { tolerate: /Content Security Policy/ });
  await button(page, 'Run').click();
  await shows(results(page), 'refused 5');
  // The page itself does reach the server, so its silence means something.
  await page.evaluate((url) => fetch(url, { mode: 'no-cors' }).then(() => {}), `http://${host}/page`);
  expect(requests).toEqual(['/page']);
});

test("shows a game's text as text", async () => {
  const page = await openGame(counter('s.n += 6', "label: '<b id=x>bold</b>'"));
  for (const name of ['Best play', 'By hand', 'Graph']) {
    await view(page, name);
    await shows(results(page), '<b id=x>bold</b>');
    expect(await page.locator('#x').count()).toBe(0);
  }
});

test('plays by hand with values, on a phone in the dark', async () => {
  const page = await open('playground.html?example=pig', { ...PHONE, colorScheme: 'dark' });
  await view(page, 'By hand');
  await page.getByText('or pick one of its 6 outcomes').tap();
  await page.getByRole('button', { name: /pot 0 → 6/ }).tap();
  await shows(results(page), /roll\s+best: win chance [\d.]+%.*hold\s+win chance [\d.]+%/s);
  await page.getByRole('button', { name: /^hold/ }).tap();
  await shows(results(page), "Choose the opponent's move");
  await button(page, 'Undo').tap();
  await shows(results(page), 'Choose your move');
});

test('works with the keyboard alone', async () => {
  const page = await openPlayground();
  await write(page, counter('s.n += 6'));
  await page.keyboard.press('ControlOrMeta+Enter');
  await shows(results(page), 'takes 2 turns');
  for (const key of ['Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'ArrowRight']) await page.keyboard.press(key);
  await shows(results(page), 'Choose your move');
  for (const key of ['Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await shows(page.locator('dl'), /n\s+6/);
  await page.keyboard.press('Enter');
  await shows(results(page), 'You have won');
});

test("opens an example from the guide's link", async () => {
  const page = await open('guide/examples.html');
  await page.locator('a[href$="example=pig"]').first().click();
  await shows(results(page), 'best chance to win');
  expect(page.url()).toBe(urlOf('playground.html?example=pig'));
});
