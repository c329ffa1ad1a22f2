import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '@': import.meta.dirname } },
  test: { include: ['{lib,components}/**/*.test.{ts,tsx}'], testTimeout: 120_000 },
});
