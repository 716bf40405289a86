// Every tab says how sure its answer is.
import { expect, test } from 'vitest';
import { HOARD, PENNIES, twins } from './games';
import { openGame, results, view } from './playground';
import { button, open, shows } from './site';

const verdict = (page) => page.locator('.verdict');
const looks = (page) => verdict(page).evaluate((banner) => getComputedStyle(banner).backgroundColor);

/** Has each tab that solves give its answer. */
async function* tabs(page, size) {
  for (const tab of ['Best play', 'By hand', 'Graph', 'Sweep', 'Simulate']) {
    await view(page, tab);
    if (tab === 'Sweep') {
      await page.getByLabel('Values of size').fill(`${size}`);
      await button(page, 'Draw').click();
    }
    if (tab === 'Simulate') await page.getByLabel('Player').selectOption('best');
    yield tab;
  }
}

test('every tab names the hints on which its answer rests, and none looks proven', async () => {
  const page = await openGame(twins(600));
  for await (const tab of tabs(page, 600)) {
    await shows(
      verdict(page),
      new RegExp(
        `^${tab === 'Simulate' ? 'MEASURED' : 'RESTS ON HINTS'}\\s+.*rests on the hint canonical, which the Check tab`,
      ),
    );
  }
  await view(page, 'Best play');
  await shows(verdict(page), 'Solved');
  const assumed = await looks(page);
  await page.getByLabel('Use hints').uncheck();
  await shows(verdict(page), /^PROVEN/);
  expect(await looks(page)).not.toBe(assumed);
});

test('every tab fails on a false hint, and Check says where', async () => {
  const page = await openGame(twins(6, 'if (s.a === 1) s.a = 2;'));
  for await (const tab of tabs(page, 6)) {
    await shows(results(page), 'The hint canonical is false');
    expect(await page.locator('.proven').count(), tab).toBe(0);
  }
  await view(page, 'Check');
  await shows(results(page), 'Failed: 1 problem');
});

test('a bracket closes as the search runs, and outlasts Stop and a time limit', async () => {
  const page = await openGame(HOARD);
  const gap = async () => {
    const [, low, high] = /between (\d+) and (\d+)/.exec(await verdict(page).innerText()) ?? [];
    return high - low;
  };
  await expect.poll(gap).toBeLessThan(150);
  await button(page, 'Stop').click();
  await shows(results(page), /Stopped\..*NOT PROVEN.*between \d+ and \d+.*best move so far is dig \d/s);
  expect(await page.locator('.series').count()).toBe(2);
  const stopped = await verdict(page).innerText();
  await view(page, 'Sweep');
  await view(page, 'Best play');
  expect(await verdict(page).innerText()).toBe(stopped);

  await page.getByLabel('Time limit').selectOption('2 s');
  await shows(verdict(page), /NOT PROVEN.*ran out of time.*is (between|at most)/s);
});

test('a game that is too large to list can be played by hand', async () => {
  const page = await openGame(HOARD, 'By hand');
  await shows(verdict(page), /NOT PROVEN.*score (between|at most)/s);
  await page.getByRole('button', { name: /^dig 1/ }).click();
  await shows(page.locator('dl'), /left\s+59/);
  await shows(results(page), 'Score so far: 2');
});

test('both mixes are shown, and by hand the opponent draws from its own', async () => {
  const page = await openGame(PENNIES);
  const mixes =
    /Your mix\s+heads\s+25\.00%\s+tails\s+75\.00%\s+The opponent's mix\s+heads\s+25\.00%\s+tails\s+75\.00%$/;
  await shows(page.locator('.mixes'), mixes);
  await view(page, 'Graph');
  await shows(results(page), /you: heads \(?25/);

  await view(page, 'By hand');
  await shows(results(page), 'drawn from its mix, unseen');
  expect(await page.locator('.move').allInnerTexts()).toEqual([
    expect.stringMatching(/^show heads\s+in the mix: expected score 74.25$/),
    expect.stringMatching(/^show tails\s+in the mix: expected score 74.25$/),
  ]);
  // One reply alone in all of these rounds has a chance below one in a million million.
  const replies = new Set();
  for (let left = 98; replies.size < 2; left--) {
    await page.getByRole('button', { name: /^show heads/ }).click();
    await shows(page.locator('dl'), new RegExp(`left\\s+${left}$`));
    replies.add(/vs (\w+)/.exec(await page.locator('[aria-current=true]').innerText())[1]);
  }
  expect(replies).toEqual(new Set(['heads', 'tails']));

  await view(page, 'Simulate');
  await shows(verdict(page), 'Against random play, the bot earns');
});

test('a game of real size opens on the bot, and a learner shows its curve and a histogram', async () => {
  const page = await open('playground.html?example=boss');
  expect(await page.getByRole('combobox', { name: 'Player' }).inputValue()).toBe('bot');
  await page.getByRole('combobox', { name: 'Player' }).selectOption('learn');
  await page.getByLabel('Practice').selectOption('1000');
  await page.getByRole('combobox', { name: 'Games' }).selectOption('100');
  await shows(verdict(page), /^MEASURED.*The learned player wins about .*from 100 games.*proves nothing/s);
  expect(await page.locator('.band').count()).toBe(1);
  expect(await page.locator('.histogram path').count()).toBeGreaterThan(5);
  await shows(results(page), /Endings.*Uses per game.*attack/s);
});

test("the reader's own strategy is measured, and one that is missing is asked for", async () => {
  const page = await openGame(`${PENNIES}\nexport const strategy = () => 'heads';`, 'Simulate');
  await page.getByLabel('Player').selectOption('own');
  await page.getByLabel('Opponent').selectOption('best');
  await shows(verdict(page), /Against best play, your strategy earns a mean score of about 7[3-5]/);
  await page.getByLabel('Example').selectOption('duel');
  await view(page, 'Simulate');
  await page.getByLabel('Player').selectOption('own');
  await shows(page.getByRole('alert'), 'export const strategy');
});

test('the seed can be typed', async () => {
  const page = await openGame(PENNIES, 'Simulate');
  await shows(verdict(page), 'The seed is 1.');
  await page.getByLabel('Seed').fill('4321');
  await page.keyboard.press('Enter');
  await shows(verdict(page), 'The seed is 4321.');
});
