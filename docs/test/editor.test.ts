import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { editorLibrary } from '../.vitepress/editor-library';
import { languageService } from '../site/editor/language-service';

const service = languageService(editorLibrary());
const examples = new URL('../../examples/', import.meta.url);
const read = (name) => readFileSync(new URL(name, examples), 'utf8');
const duel = read('duel.ts');

test('no example has an error in the editor', () => {
  for (const name of readdirSync(examples).filter((name) => name.endsWith('.ts'))) {
    expect(service.errors(read(name)), name).toEqual([]);
  }
});

test.each([
  ['s.mana -= 8', 's.mna -= 8', 'mna'],
  ['when:', 'wehn:', 'wehn'],
  ['afterAction', 'afterActon', 'afterActon'],
])('with %s misspelt, the editor marks that word', (right, wrong, word) => {
  const code = duel.replace(right, wrong);
  expect(service.errors(code).map(({ from, to }) => code.slice(from, to))).toContain(word);
});

test("completes a state's fields, and describes a function", () => {
  const labels = service.completions(duel, duel.indexOf('s.ogre') + 2).map(({ label }) => label);
  expect(labels.sort()).toEqual(['hp', 'mana', 'ogre']);
  const { message, comment } = service.describe(duel, duel.indexOf('int(0'));
  expect(message).toContain('int(');
  expect(comment).toMatch(/whole number/i);
});
