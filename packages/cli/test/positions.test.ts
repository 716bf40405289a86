import { expect, test } from 'vitest';
import { expectRefusal, folder, solveJson, turnwise } from './command';
import { IMPORTS, stairs } from './games';

const FILES = {
  'stairs.js': stairs('bound: (s) => Math.ceil(s.left / 3),'),
  'tower.js': `${IMPORTS}
    import { array, record } from 'turnwise';
    import * as v from 'valibot';
    export default defineGame({
      name: 'tower',
      params: v.object({ top: v.optional(v.number(), 9) }),
      spec: ({ top }) => ({
        state: { top: int(0, 20), team: array(2, record({ floor: int(0, 30), stride: int(1, 3) })) },
        start: { top, team: [{ floor: 0, stride: 1 }, { floor: 0, stride: 3 }] },
        actions: { climb: { apply(s) { s.team[1].floor += s.team[1].stride; } } },
        won: (s) => s.team[1].floor >= s.top,
      }),
      judge: { *cases(input) { while (!input.atEnd()) yield { top: input.int('top', 0, 20) }; }, answer: (r) => String(r.value) },
    });`,
  'step.js': "export default () => 'step';",
  'four.yaml': 'left: 4\n',
};
const run = (line: string, ...more: string[]) => turnwise([...line.split(' '), ...more], { cwd: folder(FILES) });

test.each([
  ['solve stairs.js', /takes 2 turns.*start +4\n/s],
  ['explain stairs.js', /takes 2 turns/],
  ['explain stairs.js --strategy step.js', /The strategy +4 .*Best play +2/s],
  ['compare stairs.js --engine bfs', /off +2 /],
  ['check stairs.js', /all 4 states/],
  ['graph stairs.js', /n0 \[label="left: 4\\ncost 2 /],
  ['play stairs.js', /cost 2\..*left: 4/s],
  ['sweep tower.js --vary top=9,12 --format csv', /^9,solved,1\n12,solved,2$/m, '{team: [{}, {floor: 6}]}'],
])('%s plays from a position', (line, expected, from = 'four.yaml') => {
  expect(run(line, '--from', from)).toMatchObject({ code: 0, stdout: expect.stringMatching(expected) });
});

test("judge completes the position from each case's start", () => {
  const args = ['judge', 'tower.js', '--from', '{"team": [{}, {"floor": 6}]}'];
  expect(turnwise(args, { cwd: folder(FILES), input: '9 12' }).stdout).toBe('1\n2\n');
});

test.each([
  ['{"lef": 4}', /Unknown field "lef". Did you mean left/],
  ['{"left": 11}', /left is 11, but must be a whole number from 0 to 10/],
  ['{"left": -1}', /left is -1/],
  ['{"left": 1, "left": 2}', /"left" is given twice/],
  ['{left: ', /--from is not valid JSON/],
  ['[4]', /--from holds \[4\]/],
  ['five.yaml', /Cannot read five.yaml/],
])('--from %s is refused', (from, message) => {
  expectRefusal(run('solve stairs.js --from', from), 1, message);
});

test('--hints picks hints', () => {
  const expanded = (...args: string[]) => solveJson(['doraemon', ...args]).stats.expanded;
  expect(expanded('--hints', 'prefer,bound')).toBe(expanded());
  expect(expanded('--hints', 'canonical')).toBe(expanded('--no-hints'));
  expect(expanded('--hints', 'prefer')).toBeGreaterThan(expanded());
  expectRefusal(run('solve stairs.js --hints bounds'), 2, /Did you mean bound/);
  expectRefusal(run('solve stairs.js --hints bound --no-hints'), 2, /Keep one/);
});
