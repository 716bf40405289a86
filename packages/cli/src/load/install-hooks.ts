import Module from 'node:module';
import { fileURLToPath } from 'node:url';
import { ownEntry } from './provided';

/** How `require` finds a file. Node's hooks do not reach it, and it has no public counterpart in Node 20. */
interface CommonJsLoader {
  _resolveFilename(specifier: string, ...rest: unknown[]): string;
}

let installed = false;

/** Lets Node's own loader run users' files, so that their rules are as fast as in any module. */
export function installHooks(): void {
  if (installed) return;
  installed = true;
  Module.register(new URL('./hooks.js', import.meta.url));

  const loader = Module as unknown as CommonJsLoader;
  const resolveFilename = loader._resolveFilename;
  loader._resolveFilename = (specifier, ...rest) => {
    const own = ownEntry(specifier);
    return own ? fileURLToPath(own) : resolveFilename.call(Module, specifier, ...rest);
  };
}
