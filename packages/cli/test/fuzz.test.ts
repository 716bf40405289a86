// Seeded. For a long run: TURNWISE_FUZZ_RUNS=200000 npx vitest run packages/cli/test/fuzz.test.ts
import fc from 'fast-check';
import { solve, TurnwiseError } from 'turnwise';
import doraemon from 'turnwise/doraemon';
import warcraft from 'turnwise/warcraft';
import { expect, test } from 'vitest';
import { withPlainSpaces } from '../src/commands/judge/chunks';
import { NumberReader } from '../src/commands/judge/reader';
import { parseSetting, withSettings } from '../src/load/settings';

const numRuns = Number(process.env.TURNWISE_FUZZ_RUNS ?? 1000);
const NO_TIMEOUT = 0;

/** Runs a property that says whether its input was taken, and makes sure that both kinds came up. */
function fuzz(name, arbitrary, isTaken) {
  test(
    name,
    () => {
      const counts = { taken: 0, refused: 0 };
      fc.assert(
        fc.property(arbitrary, (input) => void counts[isTaken(input) ? 'taken' : 'refused']++),
        { seed: 7, numRuns },
      );
      if (process.env.TURNWISE_FUZZ_RUNS) console.log(name, counts);
      expect(Math.min(counts.taken, counts.refused)).toBeGreaterThan(numRuns / 20);
    },
    NO_TIMEOUT,
  );
}

const blank = fc.constantFrom(' ', ' ', '\n', '\r\n', '\r', '\t', '\n\n ', '\u00a0', '\u3000', '\ufeff', ' \u200b');
const oddWord = fc.oneof(
  fc.constantFrom(
    '-1',
    '-0',
    '+2',
    '007',
    '1.5',
    '1e3',
    '1,000',
    '0x10',
    '-',
    '1000000000',
    '1000000001',
    '4294967297',
    '２',
    '9'.repeat(99),
  ),
  fc.string({ unit: 'grapheme', maxLength: 3 }),
);
const word = fc.oneof(
  { weight: 30, arbitrary: fc.nat(4).map(String) },
  { weight: 4, arbitrary: fc.nat(300).map(String) },
  { weight: 1, arbitrary: oddWord },
);
const text = fc.array(fc.tuple(word, blank), { maxLength: 24, size: 'max' }).map((parts) => parts.flat().join(''));
const file = fc.record({ text, cut: fc.boolean(), chunkBytes: fc.constantFrom(1, 2, 3, 7, 1000) });

/** The obvious reader: the whole text at once, split by regular expressions. */
function plainInput(content) {
  const words = content.split(/\r\n|\r|\n/).flatMap((line, at) =>
    line
      .split(/[\s\u200b]+/)
      .filter(Boolean)
      .map((text) => ({ text, line: at + 1 })),
  );
  let line = 1;
  return {
    atEnd: () => words.length === 0,
    int(_what, min, max) {
      const next = words.shift();
      line = next?.line ?? line;
      const value = /^[+-]?[0-9]+$/.test(next?.text) ? Number(BigInt(next.text)) : Number.NaN;
      if (value >= min && value <= max) return value;
      throw new TurnwiseError(`input, line ${line}:`);
    },
  };
}

function streamedInput(content, chunkBytes) {
  const bytes = Buffer.from(content);
  let at = -chunkBytes;
  const next = () => {
    at += chunkBytes;
    return at < bytes.length ? bytes.subarray(at, at + chunkBytes) : undefined;
  };
  return new NumberReader(withPlainSpaces(next), 'input');
}

function read(game, input) {
  const cases = [];
  try {
    for (const params of game.judge.cases(input)) cases.push(params);
    return { cases };
  } catch (error) {
    if (!(error instanceof TurnwiseError)) throw error;
    return { cases, place: error.message.split(':')[0] };
  }
}

for (const game of [doraemon, warcraft]) {
  fuzz(`${game.name}'s input reads as the obvious reader reads it`, file, ({ text, cut, chunkBytes }) => {
    const content = cut ? text.trimEnd() : text;
    const got = read(game, streamedInput(content, chunkBytes));
    expect(got).toEqual(read(game, plainInput(content)));
    // Whatever the reader lets through must be a battle.
    for (const params of got.cases) solve(game.spec(params), { maxStates: 200 });
    return got.place === undefined;
  });
}

const key = fc.oneof(
  fc.constantFrom('life', 'mana', 'bossLife', 'skills.0.mana', 'skills[1].damage', 'skills.2.name'),
  fc
    .array(
      fc.constantFrom(
        'skills',
        'life',
        'name',
        '0',
        '3',
        '99',
        '',
        'length',
        'constructor',
        'prototype',
        '__proto__',
        'toString',
      ),
      { minLength: 1, maxLength: 3 },
    )
    .map((keys) => keys.join('.')),
  fc.string(),
);
const value = fc.oneof({ weight: 3, arbitrary: fc.nat(200).map(String) }, fc.json({ maxDepth: 2 }), oddWord);

fuzz('a --set takes effect or is refused', fc.tuple(key, value), ([name, given]) => {
  try {
    const setting = parseSetting(`${name}=${given}`, '--set');
    const params = withSettings(warcraft, {}, [setting]);
    solve(warcraft.spec(params), { maxStates: 200 });
    const validated = warcraft.params['~standard'].validate(params).value;
    expect(setting.path.reduce((part, step) => part[step], validated)).toEqual(setting.value);
    return true;
  } catch (error) {
    if (!(error instanceof TurnwiseError)) throw error;
    return false;
  } finally {
    expect(Object.keys(Object.prototype)).toEqual([]);
  }
});
