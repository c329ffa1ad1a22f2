import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { readEnvelopeFiles } from './envelope-files';

const folder = mkdtempSync(join(tmpdir(), 'ambit-envelopes-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name: string, content: string | Buffer): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test('reads every file, and lists on standard error what it cannot map', async () => {
  const printed = vi.spyOn(console, 'error').mockImplementation(() => {});
  const manifest = file(
    'aars.yaml',
    'aars_version: 0.1\nresource: b.test\ndefault_decision: deny\nactions:\n  upload: deny',
  );
  const envelopes = await readEnvelopeFiles([file('a.yaml', 'sites: [a.test]'), manifest]);
  expect(envelopes.map(({ sites }) => sites)).toEqual([['a.test'], ['b.test']]);
  expect(printed.mock.calls).toEqual([
    [expect.stringContaining(`${manifest}: line 5: not mapped: actions.upload`)],
  ]);
  printed.mockRestore();
});

test.each([
  ['typo.yaml', 'sites: [a.test]\nrule: []', 'line 2: unknown key "rule"'],
  ['large.yaml', '#'.repeat(3_000_000), 'it is larger than the limit of 1 MB'],
  ['wide.yaml', Buffer.from('\uFEFFsites: [a.test]', 'utf16le'), 'it is not UTF-8'],
  ['missing.yaml', null, 'cannot read the file'],
])('%s exits 2 with the file and the cause', async (name, content, cause) => {
  const path = content === null ? join(folder, name) : file(name, content);
  await expect(readEnvelopeFiles([path])).rejects.toMatchObject({
    exitCode: 2,
    message: expect.stringContaining(`${path}: ${cause}`),
  });
});
