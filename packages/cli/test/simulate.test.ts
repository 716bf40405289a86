import { expect, test } from 'vitest';
import { expectRefusal, folder, ROOT, solveJson, turnwise } from './command';

const PIG = [`${ROOT}/examples/pig.ts`, '--set', 'goal=12'];
const simulate = (args, options?) => turnwise(['simulate', ...args], options);
const measured = (args, options?) => JSON.parse(simulate([...args, '--json'], options).stdout);

test('the bot plays by default, and never words the result as a proof', () => {
  const { code, stdout } = simulate(['examples/boss.ts', '--games', '200', '--effort', '10', '--runs', '200']);
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /^Measured: the bot wins about [\d.]+% \([\d.]+% to [\d.]+%\) of games\.\n.*95% interval, from 200 games/,
  );
  for (const part of [/Ending +Games/, /Turns +Games/, /\nlightning +\d/, /practised 200 games/])
    expect(stdout).toMatch(part);
  expect(stdout).not.toMatch(/Solved|best chance/);
});

test('best play measures what solve proves, with dice or along a plan', () => {
  const { low, high, opponent } = measured([...PIG, '--strategy', 'best', '--runs', '2000']);
  const { value } = solveJson(PIG);
  expect([low < value, value < high, opponent]).toEqual([true, true, 'strategy']);
  expect(simulate(['doraemon', '--strategy', 'best']).stdout).toContain(
    `best play wins at a cost of ${solveJson(['doraemon']).value}.`,
  );
});

test('both players are named, and endless games are counted', () => {
  const cwd = folder({ 'hold.ts': "export default (s) => (s.pot < 6 ? 'roll' : 'hold');" });
  const { stdout } = simulate(
    [...PIG, '--strategy', 'hold.ts', '--opponent', 'random', '--max-turns', '4', '--runs', '100'],
    { cwd },
  );
  expect(stdout).toMatch(/^Measured: against random play, the strategy in hold.ts wins/);
  expect(stdout).toMatch(/\d+ of the games were cut off after 4 turns/);
  expect(stdout).toMatch(/Opponent's move/);
});

test("a file's player is given the game and the options, and must give a strategy", () => {
  const cwd = folder({
    'timid.ts': `export const player = (spec, { effort, seed }) => (s) =>
      s.pot < effort + seed + spec.start.pot ? 'roll' : 'hold';`,
    'hold.ts': "export default (s) => (s.pot < 6 ? 'roll' : 'hold');",
    'old.ts': "export const player = () => 'roll';",
  });
  const mean = (...args) => measured([...PIG, '--seed', '2', '--runs', '500', '--strategy', ...args], { cwd }).mean;
  expect(mean('timid.ts', '--effort', '4')).toBe(mean('hold.ts'));
  expectRefusal(simulate([...PIG, '--strategy', 'old.ts'], { cwd }), 1, /make it the default export/);
});

const ASCENT = ['examples/ascent.ts', '--set', 'floors=3', '--set', 'hp=30'];

test('it tracks a field and takes a move away, on any number of threads', () => {
  const args = [...ASCENT, '--strategy', 'random', '--runs', '500', '--track', 'floor', '--without', 'take plate'];
  const { stdout } = simulate(args);
  expect(stdout).toMatch(
    /floor is about [\d.]+ .*\n +won +3\n.*floor +Lost.*Taken when offered.*\ntake fang +[\d.]+ +\d/s,
  );
  expect(stdout).not.toContain('take plate');
  const [alone, together] = ['1', '2'].map((threads) => ({ ...measured([...args, '--threads', threads]), ms: 0 }));
  expect(together).toEqual(alone);
});

test('explain measures with --simulate, and only then takes its options', () => {
  const explain = (...args) => turnwise(['explain', 'examples/pig.ts', '--set', 'goal=6', ...args]);
  const { code, stdout } = explain('--simulate', '--runs', '100');
  expect([code, stdout]).toEqual([0, expect.stringMatching(/^Measured: .*\nWithout +Won +Change.*A typical game/s)]);
  expectRefusal(explain('--without', 'hold'), 2, '--without needs --simulate');
});

test('an illegal move is an error with its state', () => {
  const cwd = folder({ 'cheat.ts': "export default () => 'win';" });
  expectRefusal(simulate([...PIG, '--strategy', 'cheat.ts'], { cwd }), 1, /returned "win".*\n.*In state/);
});

test.each([
  [['--strategy', 'lern'], /Did you mean learn/],
  [['--runs', '0'], /--runs is "0"/],
  [['--strategy', 'random', '--games', '5'], /--games is for the player bot or learn/],
  [['--strategy', 'learn', '--effort', '5'], /--effort is for the player bot,/],
  [['--strategy', 'random', '--opponent', 'mcts'], /no opponent/],
])('it refuses %j', (args, message) => expectRefusal(simulate(['doraemon', ...args]), 2, message));

test('solve names it on stopping', () => {
  expect(turnwise(['solve', 'examples/boss.ts', '--max-states', '2000']).stdout).toContain('turnwise simulate');
});
