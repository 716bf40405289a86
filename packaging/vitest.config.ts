import { defineConfig } from 'vitest/config';

// These tests download packages, so they are not part of `npm test`.
export default defineConfig({
  test: { include: ['packaging/*.test.ts'], testTimeout: 600_000, hookTimeout: 600_000 },
});
