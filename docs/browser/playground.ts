import { writeLink } from '../site/playground/link';
import { button, open, shows, write } from './site';

export const results = (page) => page.getByRole('region', { name: 'Results' });
export const view = (page, name) => page.getByRole('radio', { name }).check();

export async function run(page, code) {
  await write(page, code);
  await button(page, 'Run').click();
}

export async function openPlayground(options) {
  const page = await open('playground.html', options);
  await shows(results(page), 'Solved');
  return page;
}

/** Runs a game from a link, so that no example is solved first. */
export async function openGame(code, tab = 'Best play') {
  const page = await open(`playground.html${await writeLink({ code, params: {}, engine: '', hints: true })}`);
  await view(page, tab);
  await button(page, 'Run').click();
  return page;
}

/** Types a parameter's value. */
export async function set(page, name, text) {
  await page.getByLabel(name, { exact: true }).fill(text);
  await page.keyboard.press('Enter');
}
