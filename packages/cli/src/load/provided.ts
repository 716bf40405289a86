// What the command and its module hooks, which may run on another thread, agree on.

/** Prefixes a specifier that is to be resolved from the working folder. */
export const FROM_WORKING_FOLDER = 'turnwise-working-folder:';

/** The error code for such a specifier that names nothing. */
export const NOT_INSTALLED = 'TURNWISE_NOT_INSTALLED';

/** Libraries that a game may import without installing them. Its own copy comes first. */
export const LENT = ['valibot'];

/**
 * The command's own copy of a Turnwise entry. Users' files always get this one: with two copies of core, one would not
 * know the other's errors and limits. The build puts every file in one folder.
 */
export function ownEntry(specifier: string): URL | undefined {
  const match = /^(?:turnwise|@turnwise\/core)(?:\/(engine|testing))?$|^@?turnwise\/(doraemon|warcraft)$/.exec(
    specifier,
  );
  return match ? new URL(`./${match[1] ?? match[2] ?? 'index'}.js`, import.meta.url) : undefined;
}
