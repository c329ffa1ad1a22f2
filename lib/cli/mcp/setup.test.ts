import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { visitOf } from '@/lib/cli/endpoint/names';
import { readDelegate } from '@/lib/delegation/agent-names';
import { agentPath, agentSetups } from '@/lib/messages/agent-setups';
import { parseAgentName, setupOf } from './setup';

const PLAIN = 'http://127.0.0.1:9333';
const PROFILE = `/home/o'brien/my "profile" $(echo x) \`echo y\` \\ 檔案`;
const SETUP = {
  command: ['/usr/bin/node', '/opt/am bit/ambit.js'],
  profile: PROFILE,
  secret: 's',
  windows: false,
};
const WORDS = [...SETUP.command, 'mcp', '--profile', PROFILE, '--agent', 'ann'];

it.skipIf(process.platform === 'win32')(
  'gives every client the same words, whatever the paths hold',
  async () => {
    const { clients, endpoint } = await agentSetups(PLAIN, SETUP, 'ann');
    for (const { file, lines } of clients) {
      expect(lines[0]).toContain(endpoint);
      if (file) {
        const { command, args } = (Object.values(JSON.parse(lines[0]!))[0] as any).ambit;
        expect([command, ...args]).toEqual(WORDS);
      } else {
        const words = execFileSync('sh', ['-c', `printf '%s\\n' ${lines[1]}`], { encoding: 'utf8' });
        expect(words.trimEnd().split('\n').slice(5)).toEqual(WORDS);
      }
    }
  },
);

it('quotes for PowerShell', async () => {
  const { clients } = await agentSetups(PLAIN, { ...SETUP, profile: 'C:\\O’Brien\\$x', windows: true }, null);
  expect(clients[0]!.lines).toEqual([
    `claude mcp add browser '--' cmd /c npx '@playwright/mcp@latest' --cdp-endpoint ${PLAIN}`,
    `claude mcp add ambit '--' /usr/bin/node '/opt/am bit/ambit.js' mcp --profile 'C:\\O’’Brien\\$x'`,
  ]);
});

it('takes a name only with its own key, which lasts as long as the profile', async () => {
  const profile = mkdtempSync(join(tmpdir(), 'ambit-test-'));
  onTestFinished(() => rmSync(profile, { recursive: true }));
  const base = await agentPath((await setupOf(profile, '')).secret, 'ann');
  const { secret } = await setupOf(profile, '');
  expect(await visitOf(`${base}/json/version/`, secret)).toEqual({
    name: 'ann',
    base,
    path: '/json/version',
  });
  expect(await visitOf('/json/version', secret)).toMatchObject({ name: null });
  for (const url of [base.replace('ann', 'ben'), `${base}0`, '/agents/ann/json/version', '/agents//x'])
    expect(await visitOf(url, secret)).toBeNull();
  expect(await visitOf(base, 'another profile')).toBeNull();
});

it('reads a name as people type it', () => {
  expect(['Ann', ' @ann '].map(parseAgentName)).toEqual(['ann', 'ann']);
  for (const name of ['', 'a b', '../x', '-x', 'a'.repeat(33)])
    expect(() => parseAgentName(name)).toThrow('up to 32');
});

it.each([
  [' @Claude ', '@claude'],
  ['@my agent', null],
  ['claude', null],
  ['curl', 'curl'],
  ['Agent 1', 'Agent 1'],
])('reads the delegate %j as %j', (typed, shown) => {
  expect(readDelegate(typed, ['curl'])).toBe(shown);
});
