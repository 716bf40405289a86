import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, folder, turnwise } from './command';

const FILES = {
  'game.mjs': `
    import { defineSpec, each, int } from 'turnwise';
    export default defineSpec({
      objective: 'winChance',
      chance: true,
      state: { pin: int(70, 73), said: int(70, 73), tries: int(0, 2) },
      start: { pin: 70, said: 70, tries: 2 },
      beforeAction(s, turn) { if (s.pin === 70) s.pin = turn.roll(71, 73); },
      actions: { say: each(['a', 'b', 'c'], { apply(s, word) { s.said = 71 + 'abc'.indexOf(word); s.tries--; } }) },
      won: (s) => s.pin > 70 && s.said === s.pin,
      lost: (s) => s.tries === 0,
      view(s) { s.pin = 70; },
    });`,
};
const run = (line: string, input?: string) => turnwise(line.split(' '), { cwd: folder(FILES), input });

test('solve says what the secret costs, and --face-up ignores it', () => {
  expect(run('solve game.mjs').stdout).toMatch(/^Solved: .* 0\.6666.*costs the player 33\.33%.*always say a/s);
  expect(JSON.parse(run('solve game.mjs --face-up --json').stdout).value).toBe(1);
});

test('play shows only the view, and its hints know no more', () => {
  const { stdout } = run('play game.mjs --seed 1', 'hint\n1\n');
  expect(stdout).toMatch(/say a +win chance 66\.67% +play 100%/);
  expect(stdout).toContain('said 70 → 71');
  expect(stdout).not.toMatch(/pin\W+(70 → )?7[123]/);
});

test("solveAsync's policy takes a past", async () => {
  const { solveAsync } = await import(join(CLI, '../node.js'));
  const { policy } = await solveAsync(join(folder(FILES), 'game.mjs'));
  const view = { pin: 70, said: 70, tries: 2 };
  const move = await policy(view);
  const next = { ...view, said: 71, tries: 1 };
  expect(await policy(next, [{ view, move }])).toMatchObject({ label: 'say b', value: 0.5 });
  await expect(policy(next)).rejects.toThrow('No play of this game');
});
