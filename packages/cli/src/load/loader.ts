// Runs users' files from any folder. jiti compiles TypeScript, and leaves to Node whatever Node can run as it is.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';
import type { Jiti } from 'jiti';
import { importRules } from './import-rules';
import { installHooks } from './install-hooks';
import { ownEntries } from './own-entries';

const require = createRequire(import.meta.url);
// An import would have Node scan the whole library for its exports first.
const { createJiti } = require('jiti') as typeof import('jiti');

export type Exports = Record<string, unknown>;

/** How jiti words an error of Babel's. */
const PARSE_ERROR = /^ParseError: (.*?) +\n ([^\n]+):(\d+):\d+$/s;

const OPTIONS = {
  // Its cache would lie in a folder that other users can write to.
  fsCache: false,
  // Otherwise a rule would reach every imported helper through a proxy.
  interopDefault: false,
};

/** Code by file. Threads inherit it, so they run the same rules, and start without loading a compiler. */
const compiled = (getEnvironmentData('turnwise:compiled') ?? new Map()) as Map<string | undefined, string>;
setEnvironmentData('turnwise:compiled', compiled);

const lent: Record<string, unknown> = {};
let loader: Promise<Jiti> | undefined;

/** Where an import of a package from the working folder leads, if anywhere. */
export async function findPackage(name: string): Promise<string | undefined> {
  return ownEntries.has(name) ? name : (await theLoader()).esmResolve(name, { try: true });
}

/** Imports a file by its absolute path, or what `findPackage` found. */
export async function importModule(id: string): Promise<Exports> {
  const jiti = await theLoader();
  // A game may use valibot for its parameters without installing it.
  if (!lent.valibot && !jiti.esmResolve('valibot', { parentURL: id, try: true })) {
    lent.valibot = require('valibot');
  }
  return jiti.import<Exports>(id).catch(reword);
}

function theLoader(): Promise<Jiti> {
  loader ??= createLoader();
  return loader;
}

async function createLoader(): Promise<Jiti> {
  for (const [name, url] of ownEntries) lent[name] = await import(url);
  installHooks();
  const base = resolve('_');
  const compiler = createJiti(base, OPTIONS);
  return createJiti(base, {
    ...OPTIONS,
    virtualModules: lent,
    transform(source) {
      const file = source.filename;
      const code =
        compiled.get(file) ?? compiler.transform({ ...source, babel: { plugins: [[importRules, { file }]] } });
      compiled.set(file, code);
      return { code };
    },
  });
}

function reword(error: unknown): never {
  if (!(error instanceof Error)) throw error;
  error.message = error.message.replace(/\nRequire stack:\n- (.*)(\n- .*)*/, ' imported from $1');
  const [, problem, file, line] = PARSE_ERROR.exec(error.message) ?? [];
  if (!file) throw error;
  if (readFileSync(file).includes(0)) throw new Error(`${file} is not UTF-8 text. Save it as UTF-8.`);
  throw new SyntaxError(`${problem}\n  At: ${file}:${line}`);
}
