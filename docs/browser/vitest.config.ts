import { defineConfig } from 'vitest/config';
import { alias } from '../.vitepress/alias.ts';

export default defineConfig(({ mode }) => ({
  resolve: { alias },
  test: {
    root: import.meta.dirname,
    include: [mode === 'screenshot' ? 'screenshot.ts' : '*.test.ts'],
    fileParallelism: false,
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000 } },
  },
}));
