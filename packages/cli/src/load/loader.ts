// Runs users' files from any folder. jiti compiles TypeScript, and leaves to Node whatever Node can run as it is.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';
import type { Jiti, TransformOptions, TransformResult } from 'jiti';
import { InputError, shortPath } from '../errors';
import { IMPORTER, importer, withImporter } from './common-js';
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
  // See common-js.ts.
  interopDefault: false,
};

/** Code by file. Threads inherit it, so they run the same rules, and start without loading a compiler. */
const compiled = (getEnvironmentData('turnwise:compiled') ?? new Map()) as Map<string, string>;
setEnvironmentData('turnwise:compiled', compiled);

const lent: Record<string, unknown> = { [IMPORTER]: importer(compiled) };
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
  const jiti = createJiti(resolve('_'), { ...OPTIONS, virtualModules: lent, transform });
  // Set late, it reaches each compiled file, and leaves the working folder's own tsconfig.json unread.
  jiti.options.tsconfigPaths = true;
  return jiti;
}

function transform(source: TransformOptions): TransformResult {
  const file = source.filename as string;
  const code = compiled.get(file) ?? compile(file, source);
  compiled.set(file, code);
  return { code };
}

function compile(file: string, source: TransformOptions): string {
  const compiler = compilerOf(file);
  const code = compiler.transform({ ...source, babel: { plugins: [[importRules, { file, resolver: compiler }]] } });
  return source.async ? withImporter(code) : code;
}

function compilerOf(file: string): Jiti {
  try {
    return createJiti(file, { ...OPTIONS, tsconfigPaths: true });
  } catch (cause) {
    throw new InputError(`Cannot read the tsconfig.json of ${shortPath(file)}: ${(cause as Error).message}`, { cause });
  }
}

function reword(error: unknown): never {
  if (!(error instanceof Error)) throw error;
  error.message = error.message.replace(/\nRequire stack:\n- (.*)(\n- .*)*/, ' imported from $1');
  const [, problem, file, line] = PARSE_ERROR.exec(error.message) ?? [];
  if (!file) throw error;
  if (readFileSync(file).includes(0)) throw new Error(`${file} is not UTF-8 text. Save it as UTF-8.`);
  throw new SyntaxError(`${problem}\n  At: ${file}:${line}`);
}
