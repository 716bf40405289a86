import { test } from 'vitest';
import { openGame, results } from './playground';
import { button, shows } from './site';

const CHESTS = `import { defineSpec, each, int } from 'turnwise';
export default defineSpec({
  objective: 'winChance',
  chance: true,
  state: { room: int(0, 1), hp: int(1, 1) },
  start: { room: 0, hp: 1 },
  actions: {
    open: each(['gold', 'iron'], {
      apply(s, chest, turn) { if (turn.chance(chest === 'gold' ? 0.9 : 0.3)) s.room++; else s.hp = 0; },
    }),
  },
  won: (s) => s.room === 2,
  lost: (s) => s.hp === 0,
});`;

test('the Balance tab tracks a field, takes moves away, and refuses a misspelt one', async () => {
  const page = await openGame(CHESTS, 'Balance');
  await page.getByLabel('Track fields').fill('room');
  await button(page, 'Measure').click();
  await shows(
    results(page),
    /room in games lost.*Without.*open gold\s+[\d.]+%\s+-\d+%.*Taken when offered.*A typical game/s,
  );
  await page.getByLabel('Never offer').fill('open gld');
  await button(page, 'Measure').click();
  await shows(page.getByRole('alert'), 'Did you mean open gold?');
});
