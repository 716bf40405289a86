import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Options } from 'tsup';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];

/** Ships the licence of every package whose code is bundled. The build fails if one has none. */
export const licenceNotices: Plugin = {
  name: 'licence-notices',
  setup(build) {
    build.initialOptions.metafile = true;
    build.onEnd(({ metafile, outputFiles }) => {
      const inputs = Object.values(metafile?.outputs ?? {}).flatMap((output) => Object.keys(output.inputs));
      const folders = new Set(inputs.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []));
      if (folders.size === 0) return;
      const text = [...folders]
        .map(noticeOf)
        .sort()
        .join(`\n\n${'-'.repeat(80)}\n\n`)
        .concat('\n');
      const path = resolve(build.initialOptions.outdir ?? 'dist', 'THIRD-PARTY-NOTICES.txt');
      outputFiles?.push({ path, text, contents: Buffer.from(text), hash: '' });
    });
  },
};

function noticeOf(folder: string): string {
  const { name, version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (!licence)
    throw new Error(`${name} has no licence file to ship. List it under dependencies, so that it is not bundled.`);
  return `${name} ${version}\n\n${readFileSync(join(folder, licence), 'utf8').trim()}`;
}
