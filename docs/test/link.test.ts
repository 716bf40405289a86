import { randomBytes } from 'node:crypto';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLink, writeLink } from '../site/playground/link';
import { FIXED_LINK } from './fixed-link';

const linkTo = (value) => `#v1=${deflateSync(JSON.stringify(value)).toString('base64url')}`;
const setupFor = (code) => ({ code, params: {}, engine: '', hints: true });

test('a version 1 link opens', async () => {
  expect(await readLink(FIXED_LINK)).toEqual({
    code: "// Ünïcode → stays\nimport doraemon from 'turnwise/doraemon';\nexport default doraemon;\n",
    params: { enemies: '19', skillKills: '[1,3]', overheal: 'true' },
    engine: 'dijkstra',
    hints: false,
  });
});

test('a link gives back what was put in it, and needs no escaping', async () => {
  const text = fc.string({ unit: 'binary' });
  const params = fc.dictionary(fc.constantFrom('hp', 'größe', 'a.b'), text);
  const setups = fc.record({ code: text, params, engine: text, hints: fc.boolean() });
  const roundTrip = fc.asyncProperty(setups, async (setup) => {
    const link = await writeLink(setup);
    expect(link).toMatch(/^#v1=[\w-]+$/);
    expect(await readLink(link)).toEqual(setup);
  });
  await fc.assert(roundTrip, { seed: 1, numRuns: 50 });
});

test.each([
  ['cut short', FIXED_LINK.slice(0, -12), 'damaged'],
  ['altered', `${FIXED_LINK.slice(0, 40)}AAAA${FIXED_LINK.slice(44)}`, 'damaged'],
  ['of another shape', linkTo({ code: 5 }), 'damaged'],
  ['of a later version', '#v2=abc', 'later release'],
  ['too large once unpacked', linkTo(setupFor(' '.repeat(1e6))), 'holds more'],
])('a link that is %s is refused', async (_, link, reason) => {
  await expect(readLink(link)).rejects.toThrow(reason);
});

test('no link is written that could not be opened', async () => {
  for (const code of [' '.repeat(1e6), randomBytes(60_000).toString('hex')]) {
    await expect(writeLink(setupFor(code))).rejects.toThrow('too long');
  }
});
