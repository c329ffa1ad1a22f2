import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { afterAll, expect, test, vi } from 'vitest';
import { SURVEY_TEXT } from '../../delegation/testing/world';
import { addDelegationCommand } from './delegation';

const folder = mkdtempSync(join(tmpdir(), 'ambit-delegation-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name: string, text: string) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

async function run(...args: string[]) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => undefined);
  const program = new Command().exitOverride();
  addDelegationCommand(program);
  try {
    await program.parseAsync(['delegation', ...args], { from: 'user' });
    return { out: log.mock.calls.join('\n'), code: process.exitCode ?? 0 };
  } finally {
    process.exitCode = undefined;
    log.mockRestore();
  }
}

const NO_IDS = SURVEY_TEXT.replace(/^(root_)?id:.*\n/gm, '');

test('render and loss agree, with generated ids and a length to fit', async () => {
  const path = file('plain.yaml', NO_IDS);
  const { prompt, loss } = JSON.parse((await run('render', path, '--max-chars', '1800', '--json')).out);
  expect(prompt.length).toBeLessThanOrEqual(1800);
  expect(await run('loss', path, file('sent.txt', prompt), '--json')).toEqual({
    out: JSON.stringify(loss),
    code: 0,
  });
  expect(await run('loss', path, file('cut.txt', prompt.slice(0, 900)))).toMatchObject({ code: 1 });
  await expect(run('render', path, '--max-chars', '300')).rejects.toMatchObject({ exitCode: 2 });
});

test('check tells a narrower child from a wider one and from a broken file', async () => {
  const check = (text: string) =>
    run('check', file('child.yaml', text), '--parent', file('parent.yaml', SURVEY_TEXT));
  const child = NO_IDS.replace('max_depth: 1', 'max_depth: 0');
  expect((await check(child)).out).toContain('stays within dlg-survey-1');
  await expect(check(child.replace('W0', 'W2'))).rejects.toMatchObject({
    exitCode: 1,
    message: expect.stringContaining('authority.commit_class'),
  });
  await expect(check(child.replace('W0', 'W9'))).rejects.toMatchObject({
    exitCode: 2,
    message: expect.stringMatching(/child.yaml: line \d+/),
  });
});
