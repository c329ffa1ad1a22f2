import { defineConfig } from 'vite';

export default defineConfig({
  resolve: { alias: { '@': import.meta.dirname } },
  publicDir: false,
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/cli',
    rolldownOptions: { input: { ambit: 'lib/cli/ambit.ts' }, output: { chunkFileNames: '[name]-[hash].js' } },
  },
});
