// Module hooks with which Node itself runs the library's TypeScript source in tests. Vitest's own runner turns every use
// of an import into a call of a getter, which slows a search's inner loops.
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { transformWithOxc } from 'vite';

const root = new URL('..', import.meta.url);
const { paths } = JSON.parse(readFileSync(new URL('tsconfig.base.json', root), 'utf8')).compilerOptions;

export function resolve(specifier, context, next) {
  if (!context.parentURL?.endsWith('.ts')) return next(specifier, context);
  if (Object.hasOwn(paths, specifier)) return next(new URL(paths[specifier][0], root).href, context);
  const endings = specifier.startsWith('.') ? ['.ts', '/index.ts'] : [];
  const file = endings.map((ending) => new URL(specifier + ending, context.parentURL)).find(existsSync);
  return next(file?.href ?? specifier, context);
}

export async function load(url, context, next) {
  if (!url.startsWith(root.href) || !url.endsWith('.ts')) return next(url, context);
  const file = fileURLToPath(url);
  const { code, map } = await transformWithOxc(readFileSync(file, 'utf8'), file, { target: 'node20', sourcemap: true });
  const encoded = Buffer.from(JSON.stringify(map)).toString('base64');
  const source = `${code}\n//# sourceMappingURL=data:application/json;base64,${encoded}`;
  return { format: 'module', source, shortCircuit: true };
}
