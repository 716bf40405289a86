import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { expectRefusal, folder, start, turnwise } from './command';
import { IMPORTS, stairsSpec } from './games';

// Two casts of 50; one of 100; and a boss that kills at once.
const WARCRAFT = '1 1 10\n0 50\n2 1 10\n0 100\n5 5\n1 1 100\n5 5\n0 0 0\n';
const ANSWERS = '2\n1\nMy god\n';

describe('input as people save it gives the clean answers', () => {
  test.each([
    ['clean', WARCRAFT],
    ['a BOM and CRLF', `\ufeff${WARCRAFT.replaceAll('\n', '\r\n')}`],
    ['blank lines and tabs', `\n\n${WARCRAFT.replaceAll('\n', ' \n\n').replaceAll(' ', '\t')}`],
    ['no-break spaces', WARCRAFT.replaceAll(' ', '\u00a0')],
    ['numbers wrapped across lines', WARCRAFT.replaceAll(' ', '\n')],
    ['no closing zeros, and no last newline', WARCRAFT.replace('\n0 0 0\n', '')],
  ])('%s', (_, input) => {
    expect(turnwise(['judge', 'warcraft'], { input })).toEqual({ code: 0, stdout: ANSWERS, stderr: '' });
  });

  test('from a file', () => {
    const cwd = folder({ 'тест 1.txt': WARCRAFT });
    expect(turnwise(['judge', 'warcraft', 'тест 1.txt', '--engine', 'dp'], { cwd }).stdout).toBe(ANSWERS);
  });
});

test('answers that rest on hints are counted on stderr, and stdout stays exact', () => {
  const input = `250 3 40\n2 3 9\n`.repeat(200);
  const { stdout, stderr } = turnwise(['judge', 'doraemon'], { input });
  expect(stdout).toMatch(/^((\d+|HELP!)\n){200}$/);
  expect(stderr).toMatch(/^\d+ of 200 answers rest on the hints prefer and bound, which turnwise check tests\.\n$/);
});

describe('bad input gets its line, and the answers before it stay', () => {
  test.each([
    ['a cut-off case', '9 3 2\n1 1\n\n', /line 4: expected the skill's kills.*, but the input ends/],
    ['a word', '9 two 2', /line 3: expected the maximum sp, a whole number from 0 to 1000000, but found "two"/],
    ['a fraction', '9 1 2\r\n1.5', /line 4: .* found "1.5"/],
    ['a negative amount', '-9 1 2', /line 3: expected the maximum hp.* found "-9"/],
    ['an absurd count', '9 4294967297 2', /line 3: expected the maximum sp.* found "4294967297"/],
    ['an endless word', '7'.repeat(200_000), /line 3: .* found "7{40}…"/],
  ])('%s', (_, rest, message) => {
    const run = turnwise(['judge', 'doraemon'], { input: `9 1 1\n1\n${rest}` });
    expect(run.stdout).toBe('1\n');
    expectRefusal({ ...run, stdout: '' }, 1, message);
  });

  test('UTF-16', () => {
    const input = Buffer.from(`\ufeff${WARCRAFT}`, 'utf16le');
    expectRefusal(turnwise(['judge', 'warcraft'], { input }), 1, 'line 1: this is not UTF-8 text');
  });

  test('a missing file', () => expectRefusal(turnwise(['judge', 'warcraft', 'none.txt']), 1, 'Cannot read none.txt'));
});

test('input that gives no answer is pointed out', () => {
  expect(turnwise(['judge', 'warcraft'])).toEqual({ code: 0, stdout: '', stderr: 'Standard input holds no cases.\n' });
  const twice = turnwise(['judge', 'warcraft'], { input: WARCRAFT + WARCRAFT });
  expect(twice).toMatchObject({ code: 0, stdout: ANSWERS, stderr: expect.stringContaining('The cases end on line 8') });
});

test('--set applies to every case, and is never ignored', () => {
  expect(turnwise(['judge', 'warcraft', '--set', 'bossLife=1'], { input: WARCRAFT }).stdout).toBe('1\n1\n1\n');
  expectRefusal(turnwise(['judge', 'warcraft', '--set', 'lfie=1'], { input: WARCRAFT }), 1, 'Did you mean life?');
  expectRefusal(turnwise(['judge', 'warcraft', '--set', 'lfie=1']), 1, 'Did you mean life?');
});

test('a stopped search is never an answer', () => {
  const run = turnwise(['judge', 'doraemon', '--max-states', '3'], { input: '9 1 1\n1\n250 1 20\n1\n9 1 1\n1\n' });
  expect(run).toMatchObject({ code: 4, stdout: '1\n', stderr: expect.stringMatching(/^Stopped: case 2 .*line 4/) });
});

test("a game file's own format is used, and a game without one is refused", () => {
  const game = `${IMPORTS} export default defineGame({ name: 'stairs', spec: () => ${stairsSpec()}, judge: {
    *cases(input) { for (let left = input.int('the count', 0, 9); left > 0; left--) yield {}; },
    answer: ({ value }, number) => 'Case #' + number + ': ' + value,
  } });`;
  const run = turnwise(['judge', 'game.js'], { cwd: folder({ 'game.js': game }), input: '2' });
  expect(run.stdout).toBe('Case #1: 4\nCase #2: 4\n');
  expectRefusal(turnwise(['judge', 'examples/duel.ts']), 1, 'has no judge format');
});

describe('a judge format chooses its audit', () => {
  // Only the whole audit checks a state so far from the start, and off the plan.
  const spec = `defineSpec({ state: { left: int(0, 40), aside: int(0, 1) }, start: { left: 40, aside: 0 },
    actions: { climb: { apply(s) { s.left--; } }, stray: { apply(s) { if (s.aside && s.left === 9 && s.lfet) s.left++; s.aside = 1; } } },
    won: (s) => s.left === 0 })`;
  const judgeWith = (member: string) => {
    const game = `${IMPORTS} export default defineGame({ name: 'doraemon', spec: () => ${spec},
      judge: { cases: () => [{}], answer: ({ value }) => String(value), ${member} } });`;
    return turnwise(['judge', 'game.mjs'], { cwd: folder({ 'game.mjs': game }) });
  };

  test('the whole one, by default', () => expectRefusal(judgeWith(''), 1, 'lfet'));
  test('the light one', () => expect(judgeWith("audit: 'light'")).toMatchObject({ code: 0, stdout: '40\n' }));
  test('never none', () => expectRefusal(judgeWith('audit: false'), 1, "is false. Make it 'light'"));
});

test('each answer comes before the next case is sent', async () => {
  const child = start(['judge', 'warcraft']);
  for (const [battle, answer] of [
    ['1 1 10\n0 50\n', '2\n'],
    ['1 1 10\n0 25\n', '4\n'],
  ]) {
    child.stdin.write(battle);
    expect(String(await once(child.stdout, 'data'))).toBe(answer);
  }
  child.stdin.write('0 0 0\n');
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('a closed pipe ends it quietly, though more input may come', async () => {
  const child = start(['judge', 'warcraft']);
  const complaints = child.stderr.toArray();
  child.stdout.destroy();
  child.stdin.write('1 1 10\n0 50\n');
  expect(await once(child, 'exit')).toEqual([0, null]);
  expect(await complaints).toEqual([]);
});
