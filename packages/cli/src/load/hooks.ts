import type { ResolveHook } from 'node:module';
import { ownEntries } from './own-entries';

/** Resolves Turnwise to the command's copy in the files that Node loads by itself. It touches no other import. */
export const resolve: ResolveHook = (specifier, context, next) => {
  const url = ownEntries.get(specifier);
  return url ? { url, shortCircuit: true } : next(specifier, context);
};
