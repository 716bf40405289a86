import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import type { Plugin } from 'vitepress';

const NAME = 'virtual:worker-source';

/** Bundles the worker into one string, because its sandbox may load nothing. */
export function workerSource(): Plugin {
  return {
    name: NAME,
    resolveId: (id) => (id === NAME ? `\0${NAME}` : undefined),
    async load(id) {
      if (id !== `\0${NAME}`) return;
      const { outputFiles, metafile } = await build({
        entryPoints: [fileURLToPath(new URL('../site/worker/main.ts', import.meta.url))],
        tsconfig: fileURLToPath(new URL('../../tsconfig.base.json', import.meta.url)),
        bundle: true,
        minify: true,
        write: false,
        metafile: true,
      });
      for (const input of Object.keys(metafile.inputs)) this.addWatchFile(resolve(input));
      return `export default ${JSON.stringify(outputFiles[0].text)};`;
    },
  };
}
