import { describe, expect, test } from 'vitest';
import { expectRefusal, folder, solveJson, turnwise } from './command';

// Four casts of 25 win.
const JSON_TEXT = '{\n  "skills": [{ "name": "éclair", "mana": 0, "damage": 25 }]\n}';
const YAML_TEXT = 'skills:\n  - name: éclair\n    mana: 0\n    damage: 25\n';

/** Each anchor uses the last one twice. */
const doubling = (use: (last: string) => string) =>
  ['a0: &a0 { b: 1 }', ...Array.from({ length: 50 }, (_, at) => `a${at + 1}: &a${at + 1} ${use(`a${at}`)}`)].join('\n');

const solveWith = (name, content) =>
  turnwise(['solve', 'warcraft', '--params', name], { cwd: folder({ [name]: content }) });

describe('--params', () => {
  test.each([
    ['мой бой.json', JSON_TEXT],
    ['windows.JSON', `\ufeff${JSON_TEXT.replaceAll('\n', '\r\n')}`],
    ['by-hand.json', `// A test\n${JSON_TEXT.replace(']', '],')}`],
    ['plain.yaml', YAML_TEXT],
    ['windows.yml', `\ufeff---\r\n# A test\r\n${YAML_TEXT.replaceAll('\n', '\r\n')}`],
    ['pasted.yaml', YAML_TEXT.replaceAll(' ', '\u00a0')],
    [
      'anchors.yaml',
      `skills:\n  - &one { name: éclair, mana: 0, damage: 25 }\n${'  - *one\n  - { <<: *one }\n'.repeat(120)}`,
    ],
    ['look-alikes.json', JSON_TEXT.replace('[', `/* "skills": { */ [{ name: '"name": {', mana: 0, damage: 1 }, `)],
    ['no-extension', JSON_TEXT],
  ])('reads %s', (name, text) => {
    expect(solveWith(name, text).stdout).toMatch(/takes 4 turns.*cast éclair/s);
  });

  test.each([
    ['cut.json', JSON_TEXT.slice(0, 20), /cut.json is not valid JSON: .* line 2/],
    ['tabs.yaml', 'skills:\n\t- a', /tabs.yaml is not valid YAML: Tabs .* line 2/],
    ['twice.yaml', 'life: 1\nlife: 2', /keys must be unique at line 2/],
    [
      'twice.json',
      '{ "life": 1, "skills": [{}],\n "l\\u0069fe": 2 }',
      /"life" is given twice, the second time on line 2/,
    ],
    ['twice.json5', "{ skills: [{ mana: 1, 'mana' /* again */ : 2 }] }", '"mana" is given twice'],
    ['doubling.yaml', doubling((last) => `[*${last}, *${last}]`), /limit|too many/],
    ['merging.yaml', doubling((last) => `{ <<: [*${last}, *${last}] }`), /limit|too many/],
    ['empty.yaml', '', 'empty.yaml holds nothing'],
    ['list.json', '[1, 2]', 'list.json holds [1, 2], but must hold names and values'],
    ['wide.json', Buffer.from(`\ufeff${JSON_TEXT}`, 'utf16le'), 'Save it as UTF-8'],
    ['huge.yaml', ' '.repeat(2 ** 20 + 1), 'past the limit of 1 MB'],
    ['deep.json', `{"skills":${'['.repeat(50_000)}${']'.repeat(50_000)}}`, 'past the limit of 64 levels'],
    ['endless.yaml', 'skills: &self [*self]', 'past the limit of 64 levels'],
    ['typo.yaml', 'boss_life: 5', 'Unknown parameter "boss_life". Did you mean bossLife?'],
  ])('refuses %s', (name, text, message) => expectRefusal(solveWith(name, text), 1, message));

  test('refuses a missing file', () => {
    expectRefusal(turnwise(['solve', 'warcraft', '--params', 'none.json']), 1, 'Cannot read none.json');
  });
});

describe('--set', () => {
  test('overrides the file, at any depth', () => {
    const args = ['warcraft', '--set', 'skills[0].damage=50', '--params', 'p.json', '--set=bossLife=150'];
    expect(solveJson(args, { cwd: folder({ 'p.json': JSON_TEXT }) }).value).toBe(3);
  });

  test('edits a default, and takes text as it is', () => {
    const { plan } = solveJson(['warcraft', '--set', 'skills.1.damage=100', '--set', 'skills.1.name=a=b']);
    expect(plan).toMatchObject([{ item: { name: 'a=b', mana: 30, damage: 100 } }]);
  });

  test.each([
    ['doraemon', 'maxhp=5', 'Unknown parameter "maxhp". Did you mean maxHp?'],
    ['doraemon', 'maxHp=lots', /maxHp: expected a whole number .* "lots"/],
    ['doraemon', 'maxHp=1.5', /maxHp: expected a whole number .* 1.5/],
    ['doraemon', 'enemies=-1', /enemies: expected a whole number from 0 .* -1/],
    ['doraemon', 'maxSp=2', 'skillKills has 5 entries, but maxSp is 2'],
    ['doraemon', 'maxHp.a=1', 'Cannot set maxHp.a: maxHp is 60'],
    ['warcraft', 'skills.4000000000.mana=1', 'skills is a list of 3'],
    ['warcraft', 'skills.0.mnaa=1', 'Unknown parameter in skills[0]: "mnaa". Did you mean mana?'],
  ])('%s refuses %s', (game, setting, message) =>
    expectRefusal(turnwise(['solve', game, '--set', setting]), 1, message),
  );
});
