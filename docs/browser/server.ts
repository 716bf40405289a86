// Serves the built site on this machine.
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
