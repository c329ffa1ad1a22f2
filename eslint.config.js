import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';

const TESTS = ['**/*.test.{ts,tsx}', '**/testing/**', 'e2e/**'];

const PURE = ['zod', 'big\\.js', 'canonicalize'];
const ACTION = ['@/lib/action/.+'];
const POLICY = [...ACTION, '@/lib/policy/.+'];
const RECEIPTS = [...POLICY, '@/lib/delegation/.+', '@/lib/receipts/.+'];
const MESSAGES = [...RECEIPTS, '@/lib/messages/.+'];
const LEDGER = [...MESSAGES, '@/lib/ledger/.+'];
const APPROVALS = [...LEDGER, '@/lib/approvals/.+'];

/** What each folder may import, besides its own files. Anything else is an error. */
const ALLOWED_IMPORTS = {
  'lib/action': [...PURE, ...ACTION, 'tldts', 'graphql', 'fflate'],
  'lib/policy': [...PURE, ...POLICY, 'tldts', 'yaml', 'parse-duration', 'urlpattern-polyfill/urlpattern'],
  'lib/delegation': [...PURE, ...POLICY, '@/lib/delegation/.+', 'yaml'],
  'lib/receipts': [...PURE, ...RECEIPTS, 'csv-stringify/browser/esm/sync'],
  'lib/messages': [...PURE, ...MESSAGES],
  'lib/language': [...ACTION, 'zod', 'intl-messageformat', 'wxt/browser'],
  'lib/tap': [...PURE, ...MESSAGES, 'devtools-protocol(/types/protocol-mapping)?'],
  'lib/ledger': [...PURE, ...LEDGER, 'async-mutex', 'dexie'],
  'lib/approvals': [...PURE, ...APPROVALS, 'async-mutex', '@simplewebauthn/server(/helpers)?'],
  'lib/gate': [
    ...PURE,
    ...APPROVALS,
    '@/lib/(gate|webai|tap|language)/.+',
    'wxt/browser',
    'devtools-protocol',
  ],
  'lib/webai': [...PURE, ...APPROVALS, '@/lib/webai/.+', 'wxt/browser'],
  'lib/cli': [
    ...PURE,
    ...MESSAGES,
    '@/lib/(cli|tap)/.+',
    '@/package\\.json',
    'node:.+',
    'commander',
    '@modelcontextprotocol/server(/stdio)?',
    'ws',
    'playwright-core',
    'devtools-protocol(/types/protocol-mapping)?',
  ],
  'lib/packaging': ['node:.+', 'fflate', 'playwright-core', 'wxt', 'zod'],
  components: [
    ...PURE,
    // The panel shows verdicts and reads records. It neither computes the one nor writes the other.
    '@/lib/action/(?!classify).+',
    '@/lib/policy/(?!decide).+',
    '@/lib/(delegation|receipts|messages|language)/.+',
    '@/lib/ledger/(.+-)?queries',
    '@/components/.+',
    'react',
    'react-dom(/client)?',
    'zustand',
    'dexie-react-hooks',
    'radix-ui',
    '@tanstack/react-virtual',
    'lucide-react',
    'wxt/browser',
  ],
  entrypoints: ['@/components/.+', '@/lib/(gate|webai|messages|language)/.+', 'wxt/.+'],
};

const PURE_FOLDERS = ['lib/action', 'lib/policy', 'lib/delegation', 'lib/receipts', 'lib/messages'];
const HOST_GLOBALS = [
  'window',
  'document',
  'navigator',
  'chrome',
  'process',
  'Buffer',
  'fetch',
  'setTimeout',
];

export default defineConfig(
  globalIgnores(['dist', '.wxt', '.cache', 'test-results', 'demo-output']),
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: ['{entrypoints,components,lib}/**'],
    ignores: [...TESTS, '**/*.{json,css,html,yaml}'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      // tsc checks names, in JavaScript files too.
      'no-undef': 'off',
      'no-restricted-globals': ['error', 'indexedDB'],
    },
  },
  {
    files: ['{entrypoints,components,lib}/**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['components/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  Object.entries(ALLOWED_IMPORTS).map(([folder, allowed]) => ({
    files: [`${folder}/**/*.{ts,tsx,js}`],
    ignores: TESTS,
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: `^(?!(\\./|${allowed.map((name) => `${name}$`).join('|')}))|\\.\\./`,
              message: `It is not on the allow-list of ${folder} in eslint.config.js. Write "@/…" for "../…".`,
            },
          ],
        },
      ],
    },
  })),
  {
    files: PURE_FOLDERS.map((folder) => `${folder}/**/*.ts`),
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', 'indexedDB', ...HOST_GLOBALS],
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: 'Take the time as an argument.' },
      ],
    },
  },
  { files: TESTS, rules: { '@typescript-eslint/no-explicit-any': 'off' } },
);
