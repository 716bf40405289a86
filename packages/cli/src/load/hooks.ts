// Node's module hooks, which let a game file run from any folder. Nothing is cached, and every line keeps its number.
import { readFileSync, statSync } from 'node:fs';
import type { LoadHook, ResolveHook } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { FROM_WORKING_FOLDER, LENT, NOT_INSTALLED, ownEntry } from './provided';

const OWN_FOLDER = new URL('.', import.meta.url).href;
const MODULE_SYNTAX = /^\s*(import\s*[\w{*'"]|export\s*[\w{*])/m;

export const resolve: ResolveHook = async (specifier, context, next) => {
  const own = ownEntry(specifier);
  if (own) return next(own.href, context);

  if (specifier.startsWith(FROM_WORKING_FOLDER)) {
    const name = decodeURIComponent(specifier.slice(FROM_WORKING_FOLDER.length));
    try {
      return await next(name, { ...context, parentURL: pathToFileURL('./').href });
    } catch (error) {
      throw Object.assign(error as Error, { code: NOT_INSTALLED });
    }
  }

  try {
    const found = await next(neighbour(specifier, context.parentURL) ?? specifier, context);
    return found.url.endsWith('.json') ? { ...found, importAttributes: { type: 'json' } } : found;
  } catch (error) {
    if (!LENT.includes(specifier)) throw error;
    return next(specifier, { ...context, parentURL: import.meta.url });
  }
};

export const load: LoadHook = async (url, context, next) => {
  if (!url.startsWith('file:') || url.startsWith(OWN_FOLDER)) return next(url, context);
  const file = fileURLToPath(url);
  const isTypeScript = /\.[cm]?ts$/.test(file);
  if (!isTypeScript && (!/\.m?js$/.test(file) || url.includes('/node_modules/'))) return next(url, context);

  const text = readFileSync(file, 'utf8');
  // A module is a module, whatever the nearest package.json says.
  if (!isTypeScript && !MODULE_SYNTAX.test(text)) return next(url, context);
  const { transform } = await import('sucrase');
  const { code } = transform(text, { transforms: isTypeScript ? ['typescript'] : [], disableESTransforms: true });
  return { format: 'module', source: code, shortCircuit: true };
};

/** The file that TypeScript would take `./rules` or `./rules.js` to mean. */
function neighbour(specifier: string, parent: string | undefined): string | undefined {
  if (!specifier.startsWith('.') || !parent?.startsWith('file:')) return undefined;
  const endings = ['', '.ts', '.js', '/index.ts', '/index.js'];
  const candidates = [...endings.map((ending) => specifier + ending), specifier.replace(/js$/, 'ts')];
  return candidates.find((path) => statSync(new URL(path, parent), { throwIfNoEntry: false })?.isFile());
}
