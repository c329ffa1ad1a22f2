import fc from 'fast-check';
import { URLPattern } from 'urlpattern-polyfill/urlpattern';
import { expect, test } from 'vitest';
import { addressOf, plainUrl, urlMatcher } from './url-pattern';

const pathOf = (...parts: string[]) =>
  fc
    .array(fc.constantFrom(...parts), { maxLength: 3 })
    .map((chosen) => `https://example.com/${chosen.join('')}`);

test('ruling a pattern out by the start of its path never changes its answer', () => {
  const plain = ['a', 'A', 'a/', '/', '.', 'é', '%61', '%2F'];
  let matched = 0;
  fc.assert(
    fc.property(
      pathOf(...plain, '*', '*?', '/:page?', '/:rest*', '{/a}?', '{a}*', '\\:'),
      fc.array(pathOf(...plain, ':', '?a'), { minLength: 30, maxLength: 30 }),
      (item, urls) => {
        let pattern;
        try {
          pattern = new URLPattern(item, { ignoreCase: true } as never);
        } catch {
          return;
        }
        const matches = urlMatcher(item);
        for (const url of urls) {
          const expected = pattern.test(plainUrl(url).href);
          expect(matches(addressOf(url)!), url).toBe(expected);
          matched += Number(expected);
        }
      },
    ),
    { numRuns: 500 },
  );
  expect(matched).toBeGreaterThan(100);
});

test('a slash before an optional part is optional too', () => {
  expect(urlMatcher('https://example.com/Docs/:page?')(addressOf('https://example.com/docs')!)).toBe(true);
});
