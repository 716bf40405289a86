import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import base from '../../tsconfig.base.json' with { type: 'json' };
import type { Library } from '../site/editor/language-service';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const { resolve } = createRequire(join(ROOT, 'package.json'));

const read = (path: string): string => readFileSync(path, 'utf8');
const filesIn = (folder: string, pattern: RegExp, as: string): [string, string][] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => pattern.test(name))
    .map((name) => [`${as}/${name.replaceAll('\\', '/')}`, read(join(folder, name))]);

/** The types of all that the playground can import: the solver's own source, so that they are never out of date. */
export function editorLibrary(): Library {
  const packages = ['numerics', 'core', 'players', 'workbench', 'testing', 'doraemon', 'warcraft'];
  const sources = ['src', ...packages.map((name) => `packages/${name}/src`)];
  const typed = ['valibot', '@standard-schema/spec'];
  return {
    files: Object.fromEntries([
      ...filesIn(dirname(resolve('typescript')), /^lib\.(es5|es20\d\d|decorators|webworker\.d)\b.*ts$/, ''),
      ...sources.flatMap((folder) => filesIn(join(ROOT, folder), /\.ts$/, `/${folder}`)),
      ...typed.map((name) => [`/${name}.d.ts`, read(join(dirname(resolve(name)), 'index.d.cts'))]),
    ]),
    paths: Object.fromEntries([
      ...Object.entries(base.compilerOptions.paths).map(([name, [file]]) => [name, [file.slice(1)]]),
      ...typed.map((name) => [name, [`/${name}.d.ts`]]),
    ]),
  };
}
