// Serves the built site on this machine, and opens its pages in Chromium.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Browser, chromium } from 'playwright-core';
import { type PreviewServer, preview } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';

export const DIST = fileURLToPath(new URL('../.vitepress/dist', import.meta.url));
export const PHONE = { viewport: { width: 375, height: 720 }, hasTouch: true, isMobile: true };

function findChromium() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium'));
  const found = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error('There is no chromium on the PATH. Install it, or set CHROMIUM to its path.');
  return found;
}

let server: PreviewServer;
let browser: Browser;

beforeAll(async () => {
  const options = { configFile: false, appType: 'mpa', logLevel: 'silent', build: { outDir: DIST } } as const;
  server = await preview({ ...options, preview: { host: '127.0.0.1', port: 0 } });
  browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] });
});

afterAll(async () => {
  await browser?.close();
  await server?.close();
});

export const urlOf = (path) => new URL(path, server.resolvedUrls.local[0]).href;

/** Opens a page for one test, which fails if the page has an error or asks for anything from another host. */
export async function open(path, { tolerate = /^$/, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  const page = await context.newPage();
  const problems = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  await context.route(
    (url) => url.protocol.startsWith('http') && url.hostname !== '127.0.0.1',
    (route) => {
      problems.push(`Asked for ${route.request().url()}`);
      return route.abort();
    },
  );
  onTestFinished(async () => {
    await context.close();
    expect(problems.filter((problem) => !tolerate.test(problem))).toEqual([]);
  });
  await page.goto(urlOf(path), { waitUntil: 'networkidle' });
  await page.waitForFunction(() => !document.querySelector('figure[aria-busy=true]'));
  return page;
}

export const button = (within, name) => within.getByRole('button', { name, exact: true });

/** Replaces the text in the page's editor. */
export const write = (page, code) => page.locator('.cm-content').fill(code);

/** Waits until an element shows this text. */
export const shows = (element, text) => expect.poll(() => element.innerText()).toMatch(text);
