import { afterEach, expect, test } from 'vitest';
import { readEnvelope } from '@/lib/policy/read-envelope';
import { chooseLanguage, Preference } from './languages';
import { setLanguage, t } from './messages';

afterEach(() => setLanguage('en'));

test.each([
  [['zh-TW'], 'zh-TW'],
  [['zh-HK', 'en'], 'zh-TW'],
  [['zh-Hant'], 'zh-TW'],
  [['zh-MO'], 'zh-TW'],
  [['ja', 'zh-TW', 'en'], 'zh-TW'],
  [['en-GB', 'zh-TW'], 'en'],
  [['zh-CN', 'zh'], 'en'],
  [['not a tag', 'zh-TW'], 'zh-TW'],
  [[], 'en'],
])('a browser that wants %j gets %s', (wanted, language) =>
  expect(chooseLanguage('auto', wanted)).toBe(language),
);

test('the person’s choice comes first, and an unknown one is no choice', () => {
  expect(chooseLanguage('en', ['zh-TW'])).toBe('en');
  expect(Preference.parse('tlh')).toBe('auto');
});

test('plurals and numbers follow the language', () => {
  const files = (count: number) => t('{count, plural, one {# file} other {# files}}', { count });
  expect([files(1), files(1200)]).toEqual(['1 file', '1,200 files']);
  setLanguage('zh-TW');
  expect([files(1), files(1200)]).toEqual(['1 個檔案', '1,200 個檔案']);
});

test('a value is never read as a pattern, and a context is never shown', () => {
  const name = "{name} <b>'{'</b> # $&";
  expect(t('Remove {name}', { name })).toBe(`Remove ${name}`);
  expect(t('For @@whom')).toBe('For');
});

test.each([
  ['1 小時', '1h'],
  ['３０分鐘', '30m'],
  ['7 天', '7d'],
  ['1小時30分', '90m'],
])('a budget per %s is one per %s', (typed, per) => {
  const [envelope] = readEnvelope(
    `{sites: a.test, budgets: [{counts: posts, limit: 1, per: ${typed}}]}`,
  ).envelopes;
  expect(envelope.budgets[0].per).toBe(per);
});
