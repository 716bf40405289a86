import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectRefusal, folder, ROOT, solveJson, turnwise } from './command';

const pig = (goal: number) => [`${ROOT}/examples/pig.ts`, '--set', `goal=${goal}`];

test('a policy that solve saves is worth the proven value, and only for its own game', () => {
  const cwd = folder();
  const { value } = solveJson([...pig(8), '--save', 'best.json'], { cwd });
  const explain = (goal: number) => turnwise(['explain', ...pig(goal), '--strategy', 'best.json', '--json'], { cwd });
  expect(JSON.parse(explain(8).stdout).value).toBeCloseTo(value, 9);
  expectRefusal(explain(9), 1, /best.json: The player was saved for another game/);
  writeFileSync(join(cwd, 'best.json'), readFileSync(join(cwd, 'best.json'), 'utf8').slice(0, 200));
  expectRefusal(explain(8), 1, /best.json is damaged/);
});

test('a player that simulate saves plays the same games again', () => {
  const cwd = folder();
  const turnsOf = (...args: string[]) =>
    JSON.parse(turnwise(['simulate', ...pig(20), '--runs', '30', '--json', ...args], { cwd }).stdout).turns;
  expect(turnsOf('--strategy', 'learn', '--games', '20', '--save', 'p.json')).toEqual(turnsOf('--strategy', 'p.json'));
});

test('--save refuses a file that is not JSON, and a game with no policy', () => {
  expectRefusal(turnwise(['solve', ...pig(8), '--save', 'pig.ts'], { cwd: folder() }), 2, /must name a .json file/);
  expectRefusal(turnwise(['solve', 'doraemon', '--save', 'p.json'], { cwd: folder() }), 2, /a plan and no policy/);
});
