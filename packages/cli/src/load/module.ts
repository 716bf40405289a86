import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError, unknownWord, unreadable } from '../errors';
import { type Exports, findPackage, importModule } from './loader';

/** What to look for in a module. */
export interface Wanted<T> {
  /** Its name in messages, such as "game". */
  readonly what: string;
  /** The built-in names that the user may have meant. */
  readonly names?: readonly string[];
  readonly fits: (value: unknown) => value is T;
  /** How to export one. */
  readonly example: string;
}

const SCRIPT = /\.[cm]?[jt]s$/;
const PACKAGE = /^(@[\w.-]+\/)?\w[\w.-]*(\/|$)/;
const PATH = /^([./\\]|\w:)|\.(json|ya?ml|txt|in)$/;

/** Imports a user's file or an installed package, and returns its default export or the only export that fits. */
export async function loadExport<T>(source: string, wanted: Wanted<T>): Promise<T> {
  return chooseExport(source, await importSource(source, wanted), wanted);
}

export function chooseExport<T>(source: string, exported: Exports, wanted: Wanted<T>): T {
  // CommonJS that was compiled from a module holds its default one level down.
  const main = [exported.default, (exported.default as Exports | undefined)?.default, exported].find(wanted.fits);
  if (main) return main;
  const names = Object.keys(exported).filter((name) => wanted.fits(exported[name]));
  if (names.length === 1) return exported[names[0]] as T;
  throw new InputError(
    names.length === 0
      ? `${source} exports no ${wanted.what}. Write: ${wanted.example}`
      : `${source} exports more than one ${wanted.what}: ${names.join(', ')}. Make one the default export.`,
  );
}

export async function importSource(source: string, { what, names = [] }: Wanted<unknown>): Promise<Exports> {
  const file = [source, `${source}.ts`, `${source}.js`].find((path) => statOf(path)?.isFile());
  if (file && SCRIPT.test(file)) return importModule(resolve(file));
  const installed = PACKAGE.test(source) && (await findPackage(source));
  if (installed) return importModule(installed);
  if (file) throw new InputError(`${file} is no ${what}, which is a .ts or .js file.`);
  if (statOf(source)?.isDirectory()) throw unreadable(source, { code: 'EISDIR' });
  if (PATH.test(source) || SCRIPT.test(source)) throw unreadable(source, { code: 'ENOENT' });
  throw unknownWord(what, source, names, 'A .ts or .js file, or an installed package, works too.');
}

function statOf(path: string) {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}
