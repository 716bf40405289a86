import Module from 'node:module';
import { fileURLToPath } from 'node:url';
import { resolve } from './hooks';
import { ownEntries } from './own-entries';

interface Loader {
  /** From Node 22.15 on. It needs no thread, and Node 26 warns against the older way. */
  registerHooks?(hooks: object): void;
  /** How `require` finds a file. Node 20's hooks do not reach it, and it has no public counterpart there. */
  _resolveFilename(specifier: string, ...rest: unknown[]): string;
}

/** Plain JavaScript is left to Node's own loader, which must find the command's copy of Turnwise too. */
export function installHooks(): void {
  const loader = Module as unknown as Loader;
  if (loader.registerHooks) {
    loader.registerHooks({ resolve });
    return;
  }
  Module.register(new URL('./hooks.js', import.meta.url));
  const resolveFilename = loader._resolveFilename;
  loader._resolveFilename = (specifier, ...rest) => {
    const own = ownEntries.get(specifier);
    return own ? fileURLToPath(own) : resolveFilename.call(Module, specifier, ...rest);
  };
}
