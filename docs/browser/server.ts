// Serves the built site on this machine.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type PreviewServer, preview } from 'vite';
import { afterAll, beforeAll } from 'vitest';

export const DIST = fileURLToPath(new URL('../.vitepress/dist', import.meta.url));

let server: PreviewServer;

beforeAll(async () => {
  const options = { configFile: false, appType: 'mpa', logLevel: 'silent', build: { outDir: DIST } } as const;
  server = await preview({ ...options, preview: { host: '127.0.0.1', port: 0 } });
});

afterAll(() => server?.close());

export const urlOf = (path) => new URL(path, server.resolvedUrls.local[0]).href;

/** The browser that an environment variable names, or else the first of these on the PATH. */
export function findBrowser(variable, ...names) {
  const onPath = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const found = process.env[variable] ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error(`There is no ${names[0]} on the PATH. Install it, or set ${variable} to its path.`);
  return found;
}
