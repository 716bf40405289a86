// Opens the built site's pages in Chromium.

import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { findBrowser } from './find-browser';
import { urlOf } from './server';

export { DIST, urlOf } from './server';
export const PHONE = { viewport: { width: 375, height: 720 }, hasTouch: true, isMobile: true };

let browser: Browser;

beforeAll(async () => {
  const executablePath = findBrowser('CHROMIUM', 'chromium');
  browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
});

afterAll(() => browser?.close());

/** Opens a page for one test, which fails if the page has an error or asks for anything from another host. */
export async function open(path, { tolerate = /^$/, typescript = false, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  context.setDefaultTimeout(60_000);
  const problems = [];
  context.on('weberror', (event) => problems.push(event.error().message));
  context.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  await context.route(
    (url) => url.protocol.startsWith('http') && url.hostname !== '127.0.0.1',
    (route) => {
      problems.push(`Asked for ${route.request().url()}`);
      return route.abort();
    },
  );
  // TypeScript takes seconds to start, and nothing but the editor's help waits for it.
  if (!typescript) await context.route(/typescript-source/, () => {});
  onTestFinished(async () => {
    await context.close();
    expect(problems.filter((problem) => !tolerate.test(problem))).toEqual([]);
  });
  return openTab(context, path);
}

/** Tabs of one context share their storage. */
export async function openTab(context, path) {
  const page = await context.newPage();
  await visit(page, path);
  return page;
}

/** Waits until the page's code has taken over, in its figures and exercises too. */
export async function visit(page, path) {
  await page.goto(urlOf(path));
  await page.waitForFunction(
    () => document.querySelector('#app').__vue_app__ && !document.querySelector('.vp-doc [aria-busy=true]'),
  );
}

export const button = (within, name) => within.getByRole('button', { name, exact: true });

/** Replaces the text in the page's editor. */
export const write = (page, code) => page.locator('.cm-content').fill(code);

/** Waits until an element shows this text. */
export const shows = (element, text) => expect.poll(() => element.innerText()).toMatch(text);
