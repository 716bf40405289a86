import { fileURLToPath } from 'node:url';
import { test } from 'vitest';
import { button, open } from './site';

test("takes the README's picture", async () => {
  const page = await open('playground.html', {
    typescript: true,
    viewport: { width: 1240, height: 680 },
    deviceScaleFactor: 1.5,
  });
  for (let turn = 0; turn < 3; turn++) await button(page, 'Step').click();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: fileURLToPath(new URL('../public/playground.png', import.meta.url)) });
});
