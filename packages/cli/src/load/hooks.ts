// Node's module hooks, which let a game file run from any folder. Nothing is cached, and every line keeps its number.
// No hook looks at what `next` returns, so the same two serve Node's synchronous and asynchronous loaders.
import { readFileSync, statSync } from 'node:fs';
import { createRequire, type LoadHook, type ResolveHook } from 'node:module';
import { dirname } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { FROM_WORKING_FOLDER, isInstalled, ownEntry } from './provided';

const OWN_FOLDER = new URL('.', import.meta.url).href;
const MODULE_SYNTAX = /^\s*(import\b\s*[\w{*'"]|export\b\s*[\w{*])/m;

export const resolve: ResolveHook = (specifier, context, next) => {
  const own = ownEntry(specifier);
  if (own) return { url: own.href, shortCircuit: true };
  if (specifier.startsWith(FROM_WORKING_FOLDER)) {
    return next(specifier.slice(FROM_WORKING_FOLDER.length), { ...context, parentURL: pathToFileURL('./').href });
  }
  const parent = context.parentURL;
  if (!parent?.startsWith('file:') || parent.startsWith(OWN_FOLDER)) return next(specifier, context);
  // A game may use valibot for its parameters without installing it.
  if (specifier === 'valibot' && !isInstalled(specifier, dirname(fileURLToPath(parent)))) {
    return next(specifier, { ...context, parentURL: import.meta.url });
  }
  return next(neighbour(specifier, parent) ?? specifier, context);
};

export const load: LoadHook = (url, context, next) => {
  const isImport = ![...(context.conditions ?? [])].includes('require');
  const source = isImport && url.startsWith('file:') && !url.startsWith(OWN_FOLDER) && moduleSource(fileURLToPath(url));
  if (source === false || context.importAttributes?.type) return next(url, context);
  return { format: 'module', source, shortCircuit: true };
};

/** The file that TypeScript would take `./rules` or `./rules.js` to mean. */
function neighbour(specifier: string, parent: string): string | undefined {
  if (!specifier.startsWith('.')) return undefined;
  const endings = ['', '.ts', '.js', '/index.ts', '/index.js'];
  const candidates = [...endings.map((ending) => specifier + ending), specifier.replace(/js$/, 'ts')];
  return candidates.find((path) => statSync(new URL(path, parent), { throwIfNoEntry: false })?.isFile());
}

/** A file as a JavaScript module, or false to leave it to Node. */
function moduleSource(file: string): string | false {
  const isTypeScript = /\.m?ts$/.test(file);
  if (!isTypeScript && (!/\.(m?js|json)$/.test(file) || file.includes('node_modules'))) return false;
  const text = new TextDecoder().decode(readFileSync(file));
  if (text.includes('\0')) throw new Error(`${file} is not UTF-8 text. Save it as UTF-8.`);
  try {
    if (file.endsWith('.json')) return `export default ${JSON.stringify(JSON.parse(text))};`;
    // A module is a module, whatever the nearest package.json says.
    if (!isTypeScript && !MODULE_SYNTAX.test(text)) return false;
    // JavaScript is parsed too, because Node does not say where a module's syntax error is.
    const { transform } = createRequire(import.meta.url)('sucrase') as typeof import('sucrase');
    return transform(text, { transforms: isTypeScript ? ['typescript'] : [], disableESTransforms: true }).code;
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    throw new SyntaxError(`${message.replace(/ \(\d+:\d+\)$/, '')}\n  At: ${file}${loc ? `:${loc.line}` : ''}`);
  }
}
