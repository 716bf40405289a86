// Code and output in the docs cannot drift. docs/README.md explains the markers.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { audit } from './drift/audit';
import { rewrite } from './drift/blocks';
import { Project, root } from './drift/project';

const project = new Project();
afterAll(() => project.remove());

const GENERATED = ['node_modules', '.vitepress', 'api'];
const pagesIn = (folder) =>
  readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    if (GENERATED.includes(entry.name)) return [];
    const path = `${folder}/${entry.name}`;
    return entry.isDirectory() ? pagesIn(path) : path.endsWith('.md') ? [path] : [];
  });
const pages = [...readdirSync(root).filter((name) => name === 'README.md'), ...pagesIn('docs')];

for (const name of pages) {
  test(name, () => {
    const page = readFileSync(join(root, name), 'utf8');
    const { errors, corrections } = audit(name, page, project);
    const corrected = rewrite(page, corrections);
    if (process.env.UPDATE_DOCS) writeFileSync(join(root, name), corrected);
    else expect(page, 'Run with UPDATE_DOCS=1 to rewrite the page').toBe(corrected);
    expect(errors).toEqual([]);
  });
}

describe('the audit', () => {
  const block = (language, text, marker) =>
    `${marker ? `<!-- ${marker} -->\n` : ''}\`\`\`${language}\n${text}\n\`\`\`\n`;

  test('names the line of a type error, in a continued block too', () => {
    const page =
      block('ts', "import { int } from 'turnwise';") +
      block('ts', 'int(0, 1);', 'continue') +
      block('ts', "int('0', 1);", 'continue');
    expect(audit('types', page, project).errors).toEqual([expect.stringMatching(/^Line 10: .*string/)]);
  });

  test('corrects output and copies of files, and lets times vary', () => {
    const page = (sum, word, license) =>
      block('ts', "console.log('unseen');") +
      block('ts', 'console.log(1 + 1);', 'continue') +
      block('text', sum, 'output') +
      block('console', `$ echo one\n${word}\n$ printf 'took 12 ms\\na\\nb\\n'\ntook  0.4 s\n...\nb`) +
      block('text', license, 'file: LICENSE');
    const stale = page('3', 'two', 'GPL');
    const license = readFileSync(join(root, 'LICENSE'), 'utf8').trimEnd();
    expect(rewrite(stale, audit('stale', stale, project).corrections)).toBe(page('2', 'one', license));
  });

  test('never takes a crash for output', () => {
    const page = block('ts', "throw new Error('broken');") + block('text', '', 'output');
    expect(() => audit('crash', page, project)).toThrow('broken');
  });

  test('holds an excerpt against its file', () => {
    const errorsOf = (text) => audit('excerpt', block('json', text, 'excerpt: package.json'), project).errors;
    expect(errorsOf('"name": "turnwise",\n// ...\n"license": "MIT",')).toEqual([]);
    expect(errorsOf('"name": "turnwise",\n"license": "MIT",')).toHaveLength(1);
  });
});
