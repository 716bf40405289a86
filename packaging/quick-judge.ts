// The command again as one script, less all that `judge` on a bundled game never imports. See cli.ts.
import { readFileSync, writeFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import type { Options } from 'tsup';

const NEEDED_TO_JUDGE = /import\(('(?:@turnwise\/\w+|[./\w]+\/(?:judge|verdict|report-error))')\)/g;

/** Imports at once what judging needs, and leaves out all else that is imported on demand. */
const onlyJudge: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'only-judge',
  setup(build) {
    build.onLoad({ filter: /cli.src.*\.ts$/ }, ({ path }) => {
      const imports: string[] = [];
      const body = readFileSync(path, 'utf8').replace(NEEDED_TO_JUDGE, (_, name) => {
        imports.push(`import * as needed${imports.length + 1} from ${name};`);
        return `Promise.resolve(needed${imports.length})`;
      });
      return { contents: imports.join('') + body, loader: 'ts' };
    });
    build.onResolve({ filter: /./ }, ({ kind }) => (kind === 'dynamic-import' ? { external: true } : undefined));
  },
};

/** Saves the bytecode of every function beside the script. Another version of V8 ignores it. */
const saveBytecode: NonNullable<Options['plugins']>[number] = {
  name: 'save-bytecode',
  buildEnd({ writtenFiles: [{ name }] }) {
    setFlagsFromString('--no-lazy');
    const script = new Script(readFileSync(name, 'utf8'));
    setFlagsFromString('--lazy');
    writeFileSync(name.replace(/cjs$/, 'cache'), script.createCachedData());
  },
};

/** The script's value is a function that runs the command. */
export function quickJudge(command: Options, main: string): Options {
  return {
    ...command,
    entry: { 'quick-judge': main },
    outExtension: () => ({ js: '.cjs' }),
    clean: false,
    splitting: false,
    banner: { js: "(async (ownUrl) => { 'use strict';" },
    footer: { js: '})' },
    define: { ...command.define, 'import.meta.url': 'ownUrl' },
    esbuildPlugins: [onlyJudge],
    plugins: [...(command.plugins ?? []), saveBytecode],
  };
}
