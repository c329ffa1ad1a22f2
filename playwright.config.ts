import { defineConfig } from '@playwright/test';

export default defineConfig<object, { tapName: string }>({
  timeout: 180_000,
  expect: { timeout: 20_000 },
  globalSetup: './e2e/support/install-browser.ts',
  // The tests mostly wait, for a browser or for a card to stand still.
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  projects: [
    { name: 'browser', testDir: 'e2e', testMatch: '*.spec.ts', testIgnore: 'e2e/{apps,everyday,install}/**' },
    // The gate's suite once more, on the extension's own tap, and what only that tap has.
    {
      name: 'everyday',
      testDir: 'e2e',
      testMatch: 'e2e/{gate,everyday}/*.spec.ts',
      use: { tapName: 'everyday' },
    },
    { name: 'install', testDir: 'e2e/install', testMatch: '*.spec.ts', timeout: 900_000 },
    // One at a time, since each may have to install its application first.
    { name: 'apps', testDir: 'e2e/apps', testMatch: '*.spec.ts', timeout: 240_000, workers: 1 },
    { name: 'bench', testDir: 'e2e/bench', testMatch: '*.bench.ts', timeout: 3_600_000, workers: 1 },
    { name: 'demo', testDir: 'e2e/demo', testMatch: 'demo.ts' },
  ],
});
