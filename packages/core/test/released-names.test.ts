// Whatever a release exported stays exported from the same entry. At a release, add its new names to the list.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, test } from 'vitest';
import base from '../../../tsconfig.base.json';

const fromRoot = (path: string) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const released = readFileSync(fromRoot('packages/core/test/released-names.txt'), 'utf8')
  .split('# ')
  .slice(1)
  .map((section) => section.trim().split(/\s+/))
  .map(([entry, kind, ...names]) => ({ entry, kind, names, file: fromRoot(base.compilerOptions.paths[entry][0]) }));

const program = ts.createProgram(
  released.map(({ file }) => file),
  {
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    noLib: true,
    types: [],
    paths: base.compilerOptions.paths,
    pathsBasePath: fromRoot(''),
  },
);

async function exportsOf(file: string, kind: string): Promise<string[]> {
  if (kind === 'values') return Object.keys(await import(file));
  const checker = program.getTypeChecker();
  const entry = checker.getSymbolAtLocation(program.getSourceFile(file) as ts.Node) as ts.Symbol;
  return checker.getExportsOfModule(entry).map(({ name }) => name);
}

test.each(released)('$entry keeps the $kind that were released', async ({ file, kind, names }) => {
  const exported = await exportsOf(file, kind);
  expect(names.length).toBeGreaterThan(0);
  expect(names.filter((name) => !exported.includes(name))).toEqual([]);
});
