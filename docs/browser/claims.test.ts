// What each chapter says of its figure.
import { play } from 'turnwise';
import { expect, test } from 'vitest';
import { skirmish } from '../site/games/skirmish';
import { button, open, PHONE, shows } from './site';

const figureOf = async (page, at = 0, options) => (await open(page, options)).locator('figure').nth(at);
const chapter = (name, at, options) => figureOf(`learn/${name}.html`, at, options);
const slide = (figure, name, value) => figure.getByRole('slider', { name }).fill(`${value}`);
const cell = (figure, name) => figure.getByRole('button', { name: new RegExp(`^${name}:`) });

/** Each lane's expansions and cost. */
async function lanes(figure) {
  const texts = await figure.locator('.lane').allInnerTexts();
  return texts.map((text) => ({
    work: Number(/(\d+) expansion/.exec(text)[1]),
    cost: Number(/cost (\d+)/.exec(text)?.[1]),
  }));
}

test('1: the verdict speaks of the position in hand', async () => {
  const figure = await chapter('states-and-moves');
  await shows(figure, 'From here the battle can be won in 6 turns');
  for (let turn = 0; turn < 4; turn++) await figure.getByRole('button', { name: /^wait/ }).click();
  await shows(figure, 'From here every plan loses');
});

test('2: the lines lead up from a win, and on a phone each violet state gives its move', async () => {
  const figure = await chapter('breadth-first', 0, PHONE);
  await slide(figure, "Doraemon's hp", 40);
  await slide(figure, 'Enemies', 11);
  expect(await figure.locator('.win').textContent()).toBe('win');
  expect(await figure.locator('line.best').count()).toBe(6);
  const plan = [];
  for (let turn = 0; turn < 6; turn++) {
    await figure.locator('circle.best').nth(turn).tap();
    plan.push(/(\w+) →.*← the plan/.exec(await figure.locator('.detail').innerText())[1]);
  }
  expect(plan).toEqual(['strike', 'strike', 'strike', 'strike', 'skill', 'strike']);
});

test.each(['learn/prices.html', ''])('3: breadth-first expands no tile twice, in "%s"', async (page) => {
  const figure = await figureOf(page);
  const lane = figure.locator('.lane').first();
  for (const place of ['10, row 5', '12, row 5', '11, row 4', '11, row 6']) {
    for (let click = 0; click < 2; click++) await cell(lane, `Column ${place}`).click();
  }
  await shows(lane, 'There is no route');
  // The start is a letter, and not a mark.
  expect((await lanes(figure))[0].work).toBe(1 + (await lane.locator('.board .done').count()));
});

test('3: with mud at 1 the two searches agree', async () => {
  const figure = await chapter('prices');
  await slide(figure, 'A step into mud costs', 1);
  expect((await lanes(figure)).map(({ cost }) => cost)).toEqual([9, 9]);
});

test('4: every state in reach has a value. The search begins top right, and first settles a state in which every move wins', async () => {
  const figure = await chapter('values');
  const spec = skirmish(1, 8);
  const reached = new Map([[JSON.stringify(spec.start), spec.start]]);
  for (const state of reached.values()) {
    for (const move of play(spec).moves(state)) {
      const [next] = play(spec).outcomes(state, move);
      if (!next.ending) reached.set(JSON.stringify(next.state), next.state);
    }
  }
  expect(await figure.locator('.cells .shaded').count()).toBe(reached.size);
  await slide(figure, 'Position', 1);
  await shows(figure, 'Mana 6, boss life 14: waiting');
  while ((await figure.locator('.cells .shaded').count()) === 0) await button(figure, 'Step').click();
  const moves = (await figure.locator('.detail div').allInnerTexts()).map((text) => /→ ([^:]+)/.exec(text)[1]);
  expect(new Set(moves)).toEqual(new Set(['a win']));
});

test('5: each hint keeps one state in a row or a column, and both keep a staircase', async () => {
  const figure = await chapter('dominance');
  const kept = async (hint, axis) => {
    await figure.getByRole('radio', { name: hint }).check();
    return figure.locator('circle.kept').evaluateAll((dots, axis) => dots.map((dot) => dot.getAttribute(axis)), axis);
  };
  for (const [hint, axis] of [
    ['Less boss life', 'cy'],
    ['More mana', 'cx'],
    ['Both', 'cx'],
    ['Both', 'cy'],
  ]) {
    const places = await kept(hint, axis);
    expect(places.length).toBeGreaterThan(1);
    expect(new Set(places).size, hint).toBe(places.length);
  }
});

test('5: the false hint gives a wrong answer, and sometimes the right one by luck', async () => {
  const figure = await chapter('dominance', 1);
  await shows(figure, /Without hints: (\d+) turns\. With the hint: (?!\1 ).*Failed/s);
  await slide(figure, 'With 3 sp, the skill kills', 3);
  await shows(figure, /Without hints: (\d+) turns\. With the hint: \1 turns.*Failed/s);
});

test('6: every setting of the slider does what the list says', async () => {
  const figure = await chapter('bounds');
  const at = async (weight) => {
    await slide(figure, 'Bound: the distance times', weight);
    return (await lanes(figure))[1];
  };
  const [plain] = await lanes(figure);
  expect(await at(0)).toEqual(plain);
  const exact = await at(1);
  expect(exact.cost).toBe(plain.cost);
  expect(exact.work).toBeLessThan(plain.work / 2);
  const lucky = [await at(1.5), await at(2), await at(2.5)];
  expect(lucky.map(({ cost }) => cost)).toEqual([plain.cost, plain.cost, plain.cost]);
  expect(Math.min(...lucky.map(({ work }) => work))).toBeGreaterThan(0.9 * exact.work);
  expect(Math.max(...lucky.map(({ work }) => work))).toBeGreaterThan(exact.work);
  for (let weight = 3; weight <= 8; weight += 0.5) {
    const { cost, work } = await at(weight);
    expect(cost).toBeGreaterThan(plain.cost);
    expect(work).toBeLessThan(exact.work / 2);
  }
});

test("7: the battle in the text and the exercise's answer are both in the figure", async () => {
  const figure = await chapter('exact-rules');
  await shows(figure, /Cap at once: cannot be won.*Cap after the hit: 16 turns/s);
  expect(await figure.locator('.cells .bad').last().getAttribute('aria-label')).toBe(
    "Doraemon's hp 25, enemies 11: 7/5",
  );
  expect(await figure.locator('.cells .bad').count()).toBeLessThan(10);
});

test('8: the cells that the text names, the ties and the empty rows', async () => {
  const figure = await chapter('dice-and-opponents');
  const best = async (hero, ogre) => {
    await cell(figure, `ogre's hp ${ogre}, hero's hp ${hero}`).click();
    return (await figure.locator('.detail .tw-best').allInnerTexts()).map((text) => text.split(':')[0]);
  };
  expect(await best(4, 10)).toEqual(['jab']);
  expect(await best(1, 2)).toEqual(['swing']);
  expect(await best(10, 10)).toEqual(['jab', 'swing']);
  expect(await cell(figure, "ogre's hp 10, hero's hp 10").getAttribute('class')).toContain('tied');
  for (const ogre of [1, 2, 5, 6, 9, 10]) {
    const column = cell(figure, `ogre's hp ${ogre}, hero's hp \\d+`);
    expect(await column.and(figure.locator('.marked, .tied')).count(), `column ${ogre}`).toBeGreaterThan(5);
  }

  const chance = async () => Number(await cell(figure, "ogre's hp 10, hero's hp 10").innerText());
  const guarantee = await chance();
  await figure.getByRole('radio', { name: 'The ogre always swings' }).check();
  expect(await chance()).toBeGreaterThan(guarantee);
  const filled = await figure
    .locator('.cells .shaded')
    .evaluateAll((all) => all.map((one) => /hero's hp (\d+)/.exec(one.ariaLabel)[1]));
  expect([...new Set(filled)]).toEqual(['10', '6', '2']);
  await cell(figure, "ogre's hp 3, hero's hp 9").click();
  await shows(figure, 'play never gets here');
});

test('9: depth-first expands tiles again, and both rivals end with the right answer', async () => {
  const figure = await chapter('your-own-engine');
  const [dijkstra, depthFirst] = await lanes(figure);
  expect(depthFirst.work).toBeGreaterThan(12 * 9);
  expect(depthFirst.cost).toBe(dijkstra.cost);
  await figure.getByRole('radio', { name: 'Beam' }).check();
  expect((await lanes(figure))[1].cost).toBe(dijkstra.cost);
});

test('10: a stopped search has a plan and a bracket, and each bound saves what the text says', async () => {
  const figure = await chapter('best-score');
  const detail = figure.locator('.detail');
  const end = async (bound, stoppedEarly) => {
    await figure.getByRole('radio', { name: bound }).check();
    await shows(detail, 'exactly 131');
    const work = Number(/After ([\d,]+)/.exec(await detail.innerText())[1].replace(',', ''));
    await slide(figure, 'Position', (await figure.getByRole('slider', { name: 'Position' }).inputValue()) - 2);
    await shows(detail, stoppedEarly);
    expect(await detail.locator('.tw-chip').count()).toBe(12);
    return work;
  };
  const all = await end('No bound', 'at least');
  expect((await end('All meteors', 'between')) / all).toBeGreaterThan(0.8);
  expect((await end('Free mana', 'between')) / all).toBeCloseTo(1 / 3, 1);
  expect((await end('No waits', 'between')) / all).toBeLessThan(0.1);
});

test('11: the fourth chest stays shut and cannot matter, and the order decides the work', async () => {
  const figure = await chapter('alpha-beta');
  const opened = async (choice) => {
    await figure.getByRole('radio', { name: choice }).check();
    await shows(figure, 'Best play gets you 5 gold');
    return figure.locator('.chest.seen').count();
  };
  expect((await figure.locator('.chest').allInnerTexts()).slice(0, 4)).toEqual(['6', '5', '2', '9']);
  expect((await figure.locator('.room').allInnerTexts()).slice(7, 9)).toEqual(['5', '≤2']);
  for (let click = 0; click < 10; click++) {
    await figure.getByRole('button', { name: /^Chest 4: . gold, not opened/ }).click();
    await shows(figure, 'Best play gets you 5 gold');
  }
  for (const [step, words] of [
    [1, 'alpha −∞ and beta ∞'],
    [5, 'chest 1, alpha is −∞ and beta is 6.'],
    [6, 'chest 2, alpha is −∞ and beta is 5.'],
    [8, 'chest 3, alpha is 5 and beta is 2: a cut-off'],
    [9, 'handed alpha −∞ and beta 5'],
    [13, 'handed alpha 5 and beta ∞'],
  ]) {
    await slide(figure, 'Position', step);
    await shows(figure, words);
  }
  const seen = await figure.locator('.chest.seen').evaluateAll((all) => all.map((one) => one.ariaLabel.split(':')[0]));
  expect(seen).toEqual(['Chest 1', 'Chest 2', 'Chest 3', 'Chest 5', 'Chest 6']);
  expect(await opened('Best first')).toBe(7);
  expect(await opened('Worst first')).toBeGreaterThan(13);
  expect(await opened('Minimax')).toBe(16);
});

test('12: the best mix is where the lines cross, and a better attack is used less', async () => {
  const figure = await chapter('both-sides-at-once');
  const sureOf = async (high) => {
    await slide(figure, 'You attack high', high);
    return Number(/([\d.]+)%/.exec(await figure.getByRole('status').innerText())[1]);
  };
  expect([await sureOf(0), await sureOf(20), await sureOf(25), await sureOf(30)]).toEqual([40, 48, 50, 48]);
  const best = figure.locator('.detail');
  await shows(best, /wins 50\.0%.*Your mix\s+high\s+25\.00%.*opponent's mix\s+high\s+50\.00%/s);
  await slide(figure, 'An open high attack lands', 100);
  await shows(best, /Your mix\s+high\s+20\.00%.*opponent's mix\s+high\s+60\.00%/s);
  await slide(figure, 'An open high attack lands', 30);
  await shows(best, /Your mix\s+low\s+100%/);
});

test('13: intervals overlap, swap places, halve and part, and no player wins one game in five', async () => {
  const figure = await chapter('too-large-to-prove');
  const players = async () =>
    (await figure.locator('.player').allInnerTexts()).map((text) => {
      const [mean, low, high] = text.match(/[\d.]+(?=%)/g).map(Number);
      return { mean, low, high };
    });
  const measured = async (games) => {
    await figure.getByRole('radio', { name: games, exact: true }).check();
    return players();
  };
  const few = await players();
  expect(few[0].high).toBeGreaterThan(few[1].low);
  expect(few[1].high).toBeGreaterThan(few[2].low);
  const leaders = new Set();
  for (let press = 0; press < 8; press++) {
    const [, second, third] = await players();
    leaders.add(second.mean > third.mean);
    await button(figure, 'Other dice').click();
  }
  expect(leaders.size).toBe(2);

  const [[some], many] = [await measured('6,400'), await measured('25,600')];
  expect((many[0].high - many[0].low) / (some.high - some.low)).toBeCloseTo(0.55, 0.7);
  expect(many[0].high).toBeLessThan(many[1].low);
  expect(many[1].high).toBeLessThan(many[2].low);
  expect(many[2].high).toBeLessThan(20);
});

test('13: the learner wins more than four games in five, and dodges', async () => {
  const figure = await chapter('too-large-to-prove', 1);
  await button(figure, 'Teach a player').click();
  await shows(figure, /wins about [89]\d[\d.]*%.*dodge\s+[1-9]/s);
  expect(await figure.locator('.series').getAttribute('d')).toMatch(/L.*L/);
});

test('14: depth and the guess each deal what the text says', async () => {
  const figure = await chapter('look-ahead');
  expect(await figure.locator('.strong').count()).toBe(1);
  for (const [depth, manaWorth, damage] of [
    [1, 0, 101],
    [2, 0, 128],
    [4, 0, 120],
    [1, 8, 89],
    [3, 8, 128],
    [1, 2, 131],
  ]) {
    await slide(figure, 'Moves ahead', depth);
    await slide(figure, 'The guess: mana times', manaWorth);
    await shows(figure, `She deals ${damage}, where best play deals 131`);
  }
  expect(await figure.innerText()).not.toContain('bolt');
});

test('15: never and always bluffing gain nothing, a third gains most, and a larger bet bluffs more', async () => {
  const figure = await chapter('hidden-cards');
  for (const [bluffs, gain] of [
    [0, '0.00'],
    [33, '0.33'],
    [100, '0.00'],
  ]) {
    await slide(figure, 'Bluffs with a two', bluffs);
    await shows(figure.getByRole('status'), `you gain ${gain} a hand`);
  }
  await shows(figure.locator('.detail'), /gains 0\.33.*ace\s+100\.0%.*two\s+33\.3%.*calls\s+66\.7%/s);
  await slide(figure, 'A bet is', 3);
  await shows(figure.locator('.detail'), /gains 0\.60.*two\s+60\.0%.*calls\s+40\.0%/s);
});
