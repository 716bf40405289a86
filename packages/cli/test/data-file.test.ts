import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { readDataFile } from '../src/load/data-file';
import { withPlainLayout } from '../src/load/yaml-blanks';
import { folder } from './command';

/** In this file, `~` stands for a no-break space. */
const noBreak = (text: string) => text.replaceAll('~', '\u00a0');
const read = (name: string, text: string) => readDataFile(join(folder({ [name]: noBreak(text) }), name));

test.each([
  ['double quotes', 'a: "Note:~x"', 'Note:~x'],
  ['single quotes', "a: '~x: ~y~'", '~x: ~y~'],
  ['quotes over two lines', 'a: "x\n  ~y\n  -~z"', 'x ~y -~z'],
  ['a block', 'a: |\n  ~x:~1\n  -~y\n', '~x:~1\n-~y\n'],
  ['no quotes', 'a: Boss~#2~:~fire', 'Boss~#2~:~fire'],
  ['a pasted file', 'a:\n~~-~b:~"x:~y"\n~~~~c:~{ d:~1, e:~2 }', [{ b: 'x:~y', c: { d: 1, e: 2 } }]],
  ['a pasted block', 'a:~|\n~~x:~1\n~~-~y\n', 'x:~1\n-~y\n'],
  ['a block with a pasted line after it', 'a:\n  b: |\n    x\n~ c: 1', { b: 'x\n', c: 1 }],
  ['a block beside one stray', 'b:~1\na: |\n  ~x\n', '~x\n'],
])('YAML keeps no-break spaces in text: %s', async (_, text, value) => {
  expect((await read('p.yaml', text)).a).toEqual(JSON.parse(noBreak(JSON.stringify(value))));
});

test.each(['p.json', 'no-extension'])('JSON in %s keeps them', async (name) => {
  expect(await read(name, '{\n~~"a:~b":~"~c:~d"\n}')).toEqual({ [noBreak('a:~b')]: noBreak('~c:~d') });
});

test('any text in quotes or a block comes back as it was written', () => {
  const text = fc.string({ unit: fc.constantFrom(...noBreak('~~~ :-#a"\n')) });
  const style = fc.constantFrom('QUOTE_DOUBLE', 'QUOTE_SINGLE', 'BLOCK_LITERAL');
  const property = fc.property(text, text, style, (a, b, defaultStringType) => {
    const yaml = stringify({ a, list: [b, { b }] }, { defaultStringType, defaultKeyType: 'PLAIN' });
    expect(parse(withPlainLayout(yaml))).toEqual(parse(yaml));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
