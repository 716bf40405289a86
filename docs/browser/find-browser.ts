import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The browser that an environment variable names, or else the first of these on the PATH. */
export function findBrowser(variable: string, ...names: string[]): string {
  const onPath = names.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)));
  const found = process.env[variable] ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error(`There is no ${names[0]} on the PATH. Install it, or set ${variable} to its path.`);
  return found;
}
