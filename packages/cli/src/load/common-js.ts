// Lets compiled files import CommonJS as TypeScript does: by any name on `module.exports`, and whole as the default.
// jiti's own `interopDefault` puts every module behind a proxy, which slows each call of an imported helper, and keeps
// the first value that it reads of an `export let`.
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { types } from 'node:util';
import type { Jiti } from 'jiti';

const { cache } = createRequire(import.meta.url);

/** The name under which compiled code asks for {@link importer}. */
export const IMPORTER = 'turnwise:importer';

/** Routes the imports of code that jiti compiled through {@link importer}. Every line keeps its number. */
export function withImporter(code: string): string {
  return `return (async (jitiImport) => { ${code}\n})(require('${IMPORTER}')(jitiImport, jitiESMResolve));`;
}

/** Makes a file's `import` from jiti's own. `compiled` has the files that jiti compiled. */
export function importer(compiled: ReadonlyMap<string, unknown>) {
  return (load: Jiti['import'], resolve: Jiti['esmResolve']): ((id: string) => Promise<unknown>) =>
    async (id) => {
      const loaded = await load(id);
      const url = resolve(id, { try: true });
      const module = url?.startsWith('file:') ? cache[fileURLToPath(url)] : undefined;
      if (!module) return loaded;
      const { exports, filename } = module;
      const isEsModule = types.isModuleNamespaceObject(exports) || (compiled.has(filename) && exports?.__esModule);
      return isEsModule ? loaded : { __proto__: Object(exports), ...exports, default: exports };
    };
}
