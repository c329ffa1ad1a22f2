import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '@': import.meta.dirname } },
  test: { include: ['{lib,components}/**/*.test.{ts,tsx}', 'e2e/bench/**/*.test.ts'], testTimeout: 120_000 },
});
