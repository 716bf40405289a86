import Module from 'node:module';
import { fileURLToPath } from 'node:url';
import { load, resolve } from './hooks';
import { ownEntry } from './provided';

interface Loader {
  /** From Node 22.15 on. It needs no thread, and Node 26 warns against the older way. */
  registerHooks?(hooks: object): void;
  /** How `require` finds a file. Node 20's hooks do not reach it, and it has no public counterpart there. */
  _resolveFilename(specifier: string, ...rest: unknown[]): string;
}

let installed = false;

/** Lets Node's own loader run users' files, so that their rules are as fast as in any module. */
export function installHooks(): void {
  if (installed) return;
  installed = true;
  const loader = Module as unknown as Loader;
  if (loader.registerHooks) {
    loader.registerHooks({ resolve, load });
    return;
  }
  Module.register(new URL('./hooks.js', import.meta.url));
  const resolveFilename = loader._resolveFilename;
  loader._resolveFilename = (specifier, ...rest) => {
    const own = ownEntry(specifier);
    return own ? fileURLToPath(own) : resolveFilename.call(Module, specifier, ...rest);
  };
}
