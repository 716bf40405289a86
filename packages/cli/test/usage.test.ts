import { expect, test } from 'vitest';
import { parseCount, parseDuration, parseSize } from '../src/command-line/quantities';
import { expectRefusal, turnwise } from './command';

test.each([
  ['slove doraemon', 'Unknown command "slove". Did you mean solve?'],
  ['--json solve', 'The command comes before --json'],
  ['solve', 'Missing <game>'],
  ['solve doreamon', 'Unknown game "doreamon". Did you mean doraemon?'],
  ['solve doraemon maxHp=3', 'Unexpected "maxHp=3"'],
  ['solve doraemon --maxStates 3', 'Did you mean --max-states?'],
  ['solve doraemon -x', /Unknown option "-x".*--params, --set/],
  ['solve doraemon --engine astar', /Unknown engine "astar".*bfs, dijkstra, dp/],
  ['solve doraemon --engine --json', '--engine needs a value'],
  ['solve doraemon --engine dp --engine bfs', '--engine is given twice'],
  ['solve doraemon --json=false', '--json takes no value'],
  ['solve doraemon --max-states -1', '--max-states is "-1", but must be a whole number'],
  ['solve doraemon --set maxHp', 'must be key=value'],
  ['solve doraemon --set __proto__.a=1', 'needs a parameter'],
  ['judge doraemon --json', 'Unknown option "--json"'],
])('turnwise %s is a usage error', (line, message) => {
  expectRefusal(turnwise(line.split(' ')), 2, message);
});

test("the help lists the commands, and each command's options", () => {
  expect(turnwise([])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/solve <game>.*judge <game> \[file\].*check/s),
  });
  expect(turnwise(['judge', 'warcraft', '-h']).stdout).toMatch(/--set KEY=VALUE.*--time-limit TIME/s);
});

test('quantities take their units', () => {
  expect(['50000', '1e6', '4.1M', '2k', '1_000'].map((text) => parseCount(text, ''))).toEqual([
    5e4, 1e6, 41e5, 2000, 1000,
  ]);
  expect(['512', '1.5kb', '2 GB', '3MiB'].map((text) => parseSize(text, ''))).toEqual([
    512,
    1536,
    2 ** 31,
    3 * 2 ** 20,
  ]);
  expect(['250ms', '2', '.5s', '2m', '1h'].map((text) => parseDuration(text, ''))).toEqual([
    250, 2000, 500, 12e4, 36e5,
  ]);
  for (const text of ['1.5', '1,000', 'many', '1e99', '5constructor'])
    expect(() => parseCount(text, '--n')).toThrow(`--n is "${text}"`);
});
