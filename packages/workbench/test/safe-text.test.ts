import fc from 'fast-check';
import { defineSpec, graph, int, type SweepRow, sweepSvg, toDot, toMermaid } from 'turnwise';
import { expect, test } from 'vitest';
import { safeLines, safeText } from '../src/internal';

const range = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, at) => first + at);
const CONTROLS = [...range(0, 9), ...range(11, 0x1f), ...range(0x7f, 0x9f), 0x2028, 0x2029];
const DIRECTIONS = [0x61c, 0x200e, 0x200f, ...range(0x202a, 0x202e), ...range(0x2066, 0x2069)];
const UNSAFE = [...CONTROLS, ...DIRECTIONS, 0xd800, 0xfffe, 0xffff].map((code) => String.fromCharCode(code));
const unsafeIn = (text: string) => [...text].filter((character) => UNSAFE.includes(character));

test('text in any script stays as it is', () => {
  const text = 'é\u00a0שלום می\u200cخواهم 階段 👩\u200d🚀 "a" \\ <b>';
  expect(safeText(text)).toBe(text);
});

test('JSON that is made safe parses to the same text', () => {
  const texts = fc.string({ unit: fc.constantFrom(...UNSAFE, ...'\n\\"u😀') });
  const keepsItsMeaning = (text: string) => {
    const json = safeLines(JSON.stringify([text], null, 2));
    expect(unsafeIn(json)).toEqual([]);
    expect(JSON.parse(json)).toEqual([text]);
  };
  fc.assert(fc.property(texts, keepsItsMeaning), { seed: 1 });
});

const label = `${UNSAFE.join('')}a\u202eb`;
const drawn = graph(
  defineSpec({
    state: { left: int(0, 1) },
    start: { left: 1 },
    actions: { step: { label, apply: (s) => void s.left-- } },
    won: (s) => s.left === 0,
    render: () => label,
  }),
);
const row = { point: { side: label }, status: 'solved', value: 1, objective: 'minCost' } as unknown as SweepRow;

test.each([
  ['DOT', () => toDot(drawn), String.raw`a\\u202eb`],
  ['Mermaid', () => toMermaid(drawn), 'a#92;u202eb'],
  ['SVG', () => sweepSvg([{ key: 'side', values: [label] }], [row], label), String.raw`a\u202eb`],
])('%s spells out control and direction characters', (_, write, spelt) => {
  expect(unsafeIn(write())).toEqual([]);
  expect(write()).toContain(spelt);
});
