// tune, and sweep --simulate.
import { expect, test } from 'vitest';
import { expectRefusal, turnwise } from './command';

const run = (line: string) => turnwise(line.split(' '));
/** Pig to 2 points is won 6 times in 7, however it is played. */
const PIG = 'examples/pig.ts --simulate --strategy random --runs 500';

test.each([
  ['--vary goal=2..12 --target 80%', 0, /^Found: the best win chance crosses 80% between goal=\d+ and goal=\d+\./],
  ['--vary goal=2..6 --target 0.1', 3, /^Not crossed: .* misses 10% at all 5 values .*\nThe nearest is goal=6/],
  ['--vary goal=2..40 --target 0.7 --max-states 50', 4, /^Stopped: at goal=40, .*--max-states.*--simulate/s],
  ['--vary goal=2,12,3 --target 0.8', 0, /not in order: .* at goal=12, but .* at goal=3/s],
])('tune %s', (args, code, text) => {
  expect(run(`tune examples/pig.ts ${args}`)).toEqual({ code, stdout: expect.stringMatching(text), stderr: '' });
});

test('a measured tuning names its players, and its JSON is the same search', () => {
  const args = `tune ${PIG} --vary goal=2..20 --target 0.7`;
  const { status, found } = JSON.parse(run(`${args} --json`).stdout);
  expect([status, found[0].value, found[0].measured.low < 0.7 && found[0].measured.high > 0.7]).toEqual([
    'met',
    null,
    true,
  ]);
  expect(run(args).stdout).toContain(
    `Measured: the win chance of random play against itself is about 70% at goal=${found[0].point.goal}.`,
  );
});

test('a measured sweep has its intervals in every format, on any number of threads', () => {
  const args = `sweep ${PIG} --vary goal=2,8`;
  const json = run(`${args} --json --workers 1`);
  const rows = JSON.parse(json.stdout);
  expect(json).toMatchObject({ code: 0, stderr: expect.stringContaining('None is proven') });
  expect(rows[0].measured.mean).toBeCloseTo(6 / 7, 1);
  const [head, ...lines] = run(`${args} --format csv --workers 2`).stdout.trimEnd().split('\n');
  expect(head).toMatch(/^goal,status,mean,low,high,runs,success\.mean,/);
  expect(lines.map((line) => line.split(',').slice(1, 6).join())).toEqual(
    rows.map(({ measured: { mean, low, high } }) => `measured,${mean},${low},${high},500`),
  );
  expect(run(args).stdout).toMatch(
    /^These values are measured .* against itself.*2 {2}measured +about [\d.]+% \([\d.]+% to [\d.]+%\).*\nMeasured win chance .*95% interval\n$/s,
  );
  expect(run(`${args} --format svg`).stdout).toContain('class="interval"');
});

test('by default it makes a bot at each point', () => {
  const [{ measured }] = JSON.parse(
    run('sweep examples/pig.ts --vary goal=2 --simulate --games 50 --runs 100 --json').stdout,
  );
  expect(measured.players).toEqual({ player: 'the bot', opponent: 'itself' });
});

test.each([
  ['tune doraemon --vary maxHp=1..9', 'Say what value'],
  ['tune doraemon --vary maxHp=1..9 --target lots', 'such as 12, 0.7 or 70%'],
  ['tune doraemon --vary maxHp=1..9 --vary enemies=1..3 --target 2', 'one parameter'],
  ['sweep doraemon --vary maxHp=1..9 --runs 5', 'Add --simulate'],
  ['sweep doraemon --vary maxHp=1..9 --simulate --engine dp', 'Keep one'],
])('%s is refused', (line, message) => expectRefusal(run(line), 2, message));

test('games that were cut off are in a sweep, and stop a tuning', () => {
  const args = `${PIG} --vary goal=50,60 --max-turns 2`;
  expect(run(`sweep ${args} --format csv`).stdout).toMatch(/,unfinished\n50,measured,.*,500\n60,measured,.*,500\n$/);
  expect(run(`sweep ${args}`).stdout).toMatch(/500 of 500 games cut off after 2 turns.*> some games cut off\n$/s);
  expect(run(`tune ${args} --target 0.5`)).toMatchObject({
    code: 4,
    stdout: expect.stringMatching(/^Stopped: at goal=50, games were cut off \(--max-turns\)/),
  });
});
