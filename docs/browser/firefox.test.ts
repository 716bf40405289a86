// Playwright drives only its own build of Firefox. Puppeteer drives any, over WebDriver BiDi.

import { type Browser, launch } from 'puppeteer-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { writeLink } from '../site/playground/link';
import { FIXED_LINK } from '../test/fixed-link';
import { findBrowser } from './find-browser';
import { counter, ENDLESS } from './games';
import { urlOf } from './server';

let browser: Browser;

beforeAll(async () => {
  const executablePath = findBrowser('FIREFOX', 'firefox-esr', 'firefox');
  browser = await launch({
    browser: 'firefox',
    executablePath,
    timeout: 120_000,
    defaultViewport: { width: 1280, height: 800 },
  });
});

afterAll(() => browser?.close());

async function open(address) {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  await page.goto(urlOf(`playground.html${address}`));
  const text = () => page.evaluate(() => document.querySelector('.playground')?.textContent ?? '');
  return {
    page,
    shows: (wanted) => expect.poll(text).toMatch(wanted),
    press: (name) => page.locator(`.source button::-p-text(${name})`).click(),
  };
}

async function run(code) {
  const opened = await open(await writeLink({ code, params: {}, engine: '', hints: true }));
  await opened.shows('came from a link');
  await opened.press('Run');
  return opened;
}

test('Firefox solves an example', async () => {
  await (await open('?example=duel')).shows('the best win takes 6 turns');
});

test('Firefox opens a link from the first release, and writes one', async () => {
  const { page, shows, press } = await open(FIXED_LINK);
  await shows(/came from a link.*Ünïcode/s);
  await press('Run');
  await shows(/takes 16 turns\..*dijkstra/s);
  await page.click('.settings [type=checkbox]');
  await expect.poll(() => page.evaluate(() => location.hash)).not.toBe(FIXED_LINK);
  await page.evaluate(() => localStorage.clear());
  const friend = await open(await page.evaluate(() => location.hash));
  await friend.shows(/came from a link.*Ünïcode/s);
});

test('Firefox stops a search, and runs again', async () => {
  const { page, shows, press } = await run(ENDLESS);
  await shows('states expanded');
  await press('Stop');
  await shows('Stopped.');
  await page.select('[aria-label=Example]', 'duel');
  await shows('the best win takes 6 turns');
});

test('Firefox stops an endless loop, and names its line', async () => {
  await (await run(counter('while (true) {}'))).shows(/Line 6.*may never end/s);
});
