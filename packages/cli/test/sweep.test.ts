import { once } from 'node:events';
import { expect, test } from 'vitest';
import { folder, start, turnwise } from './command';

/** A walk of `n` steps. `trouble` is code that runs in the rule. */
const walk = (trouble = '') =>
  folder({
    'walk.mjs': `
      import { defineGame, defineSpec, int } from 'turnwise';
      import * as v from 'valibot';
      export default defineGame({
        name: 'walk',
        params: v.object({ n: v.optional(v.number(), 1), tag: v.optional(v.any()) }),
        spec: ({ n }) => defineSpec({
          state: { at: int(0, 99) },
          start: { at: 0 },
          actions: { step: { when: () => n > 0, apply(s) { s.at++; ${trouble} } } },
          won: (s) => n > 0 && s.at === n,
        }),
      });`,
  });

const CSV = ['--format', 'csv'];
const linesOf = (text: string) => text.trimEnd().split('\n');

test('rows keep their order on any number of threads, and shards share them out', () => {
  const args = ['sweep', 'doraemon', '--vary', 'maxHp=10..60:5', '--vary', 'enemies=1..15', '--no-hints', ...CSV];
  const whole = turnwise([...args, '--workers', '1']);
  const [head, ...rows] = linesOf(whole.stdout);
  expect([whole.code, whole.stderr, head, rows.length]).toEqual([0, '', 'maxHp,enemies,status,value', 165]);
  expect(rows).toEqual(expect.arrayContaining(['10,1,solved,1', '10,15,unsolvable,', '60,14,solved,6']));
  expect(turnwise([...args, '--workers', '3']).stdout).toBe(whole.stdout);
  for (const shard of [1, 2]) {
    const part = turnwise([...args, '--shard', `${shard}/2`]).stdout;
    expect(linesOf(part)).toEqual([head, ...rows.filter((_, at) => at % 2 === shard - 1)]);
  }
});

test('a point that throws, ends its thread, hangs or meets a limit loses no other', () => {
  const cwd = walk("if (n === 2) throw new Error('two'); if (n === 3) process.exit(); while (n === 4);");
  const args = 'sweep walk.mjs --vary n=1,2,3,4,5,50 --workers 1 --json --max-states 20 --time-limit 500ms';
  const { code, stdout, stderr } = turnwise(args.split(' '), { cwd });
  expect(JSON.parse(stdout)).toMatchObject([
    { point: { n: 1 }, value: 1 },
    { status: 'error', reason: expect.stringContaining('two') },
    { status: 'error', reason: 'The game ended its own thread.' },
    { status: 'stopped', reason: 'time' },
    { point: { n: 5 }, value: 5 },
    { status: 'stopped', reason: 'states' },
  ]);
  expect([code, stderr]).toEqual([1, expect.stringContaining('2 points failed. The first, at n=2')]);
});

test.skipIf(process.platform === 'win32')('an interrupt keeps every finished row, as valid JSON', async () => {
  // With two threads, one hangs at 2. The other reaches 5 only once it has reported 3 and 4.
  const cwd = walk("if (n === 5) process.getBuiltinModule('fs').writeSync(2, 'at 5\\n'); while (n === 2 || n === 5);");
  const child = start(['sweep', 'walk.mjs', '--vary', 'n=1..6', '--workers', '2', '--json'], { cwd });
  let stdout = '';
  child.stdout.on('data', (text) => {
    stdout += text;
  });
  await once(child.stderr, 'data');
  await expect.poll(() => stdout, { timeout: 20_000 }).toContain('"n":1');
  child.kill('SIGINT');
  expect(await once(child, 'close')).toEqual([130, null]);
  expect(JSON.parse(stdout).map(({ value }: { value: number }) => value)).toEqual([1, 3, 4]);
});

test("CSV keeps users' text from becoming a formula, and numbers as numbers", () => {
  const { stdout } = turnwise(['sweep', 'walk.mjs', '--vary', 'n=-1', '--vary', 'tag==1+1,@a"b,false', ...CSV], {
    cwd: walk(),
  });
  expect(linesOf(stdout).slice(1)).toEqual([
    "-1,'=1+1,unsolvable,",
    '-1,"\'@a""b",unsolvable,',
    '-1,false,unsolvable,',
  ]);
});

test('the table ends in a heat map with the edge marked, and svg is the picture alone', () => {
  const args = ['sweep', 'doraemon', '--vary', 'maxHp=1..4', '--vary', 'enemies=1..2'];
  const { stdout } = turnwise(args);
  expect(stdout).toContain(['2 │ x 2 2 2', '1 │ 1 1 1 1', '  └────────', '    1 2 3 4  maxHp'].join('\n'));
  expect(stdout).not.toContain('\x1b');
  expect(turnwise([...args, '--format', 'svg']).stdout).toMatch(/^<svg .*edge of winnability.*<\/svg>\n$/s);
});

test.each([
  ['', 2, 'Say what to vary'],
  ['--vary maxHp=1-5', 2, 'key=from..to'],
  ['--vary maxhp=1..5', 1, 'maxHp'],
  ['--vary maxHp=1..5 --shard 3/2', 2, 'i/n'],
  ['--vary maxHp=1..5 --set maxHp=3', 2, 'both set and varied'],
  ['--vary maxHp=1 --vary enemies=1 --vary overheal=true --format svg', 2, 'one or two parameters'],
])('sweep doraemon %s is refused', (args, code, message) => {
  const result = turnwise(`sweep doraemon ${args}`.trim().split(' '));
  expect(result).toEqual({ code, stdout: '', stderr: expect.stringContaining(message) });
});
