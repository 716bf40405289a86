import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type BuildOptions, build } from 'esbuild';
import type { Plugin } from 'vitepress';
import { editorLibrary } from './editor-library';

const pathOf = (file: string): string => fileURLToPath(new URL(file, import.meta.url));

const WORKERS: Record<string, () => BuildOptions> = {
  'virtual:worker-source': () => ({ entryPoints: [pathOf('../site/worker/main.ts')] }),
  'virtual:typescript-source': () => ({
    entryPoints: [pathOf('../site/editor/typescript-worker.ts')],
    define: { LIBRARY: JSON.stringify(JSON.stringify(editorLibrary())) },
  }),
};

/**
 * Bundles each worker into one string: the solver because its sandbox may load nothing, and TypeScript because
 * esbuild bundles it many times faster than the site's own bundler.
 */
export function workerSource(): Plugin {
  return {
    name: 'worker-source',
    resolveId: (id) => (Object.hasOwn(WORKERS, id) ? `\0${id}` : undefined),
    async load(id, options) {
      if (!Object.hasOwn(WORKERS, id.slice(1))) return;
      if (options?.ssr) return "export default '';";
      const { outputFiles = [], metafile } = await build({
        ...WORKERS[id.slice(1)](),
        tsconfig: pathOf('../../tsconfig.base.json'),
        bundle: true,
        minify: true,
        write: false,
        metafile: true,
      });
      for (const input of Object.keys(metafile?.inputs ?? {})) this.addWatchFile(resolve(input));
      return `export default ${JSON.stringify(outputFiles[0].text)};`;
    },
  };
}
