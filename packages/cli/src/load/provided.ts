// What the command and its module hooks, which may run on another thread, agree on.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Prefixes a specifier that is to be resolved from the working folder. */
export const FROM_WORKING_FOLDER = 'turnwise-working-folder:';

const ENTRY = /^(?:turnwise|@turnwise\/core)(?:\/(engine|testing))?$|^@?turnwise\/(doraemon|warcraft)$/;

/**
 * The command's own copy of a Turnwise entry. Users' files always get this one: with two copies of core, one would not
 * know the other's errors and limits. The build puts every file in one folder.
 */
export function ownEntry(specifier: string): URL | undefined {
  const match = ENTRY.exec(specifier);
  return match ? new URL(`./${match[1] ?? match[2] ?? 'index'}.js`, import.meta.url) : undefined;
}

/** Whether an import in this folder would find the package that a specifier names. */
export function isInstalled(specifier: string, folder: string): boolean {
  const [name] = /^(@[\w.-]+\/)?\w[\w.-]*(?=\/|$)/.exec(specifier) ?? [];
  if (!name) return false;
  if (existsSync(join(folder, 'node_modules', name))) return true;
  return dirname(folder) !== folder && isInstalled(name, dirname(folder));
}
