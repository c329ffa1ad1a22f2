import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const ROWS = readFileSync('docs/papers.md', 'utf8').match(/^\| (?!§|-).*/gm)!;
const NAMED = /`([^`]+\.ts)` “([^”]+)”/g;

const exists = (file: string, name: string) =>
  ["'", '"', '`'].some((quote) => readFileSync(file, 'utf8').includes(quote + name + quote));

test('every test that the table of the papers names exists', () => {
  const named = ROWS.flatMap((row) => [...row.matchAll(NAMED)]);
  expect(named.length).toBe(ROWS.join().match(/\.ts`/g)!.length);
  expect(named.filter(([, file, name]) => !exists(file!, name!)).map(([text]) => text)).toEqual([]);
  expect(exists(named[0]![1]!, `${named[0]![2]} and more`)).toBe(false);
});

test('every requirement names a test, or says that it is not implemented', () => {
  expect(ROWS.filter((row) => !row.match(NAMED) && !row.includes('Not implemented'))).toEqual([]);
});
