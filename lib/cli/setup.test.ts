import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';

/** Stands in for npm: says what it was asked, and leaves what the real one would. */
const NPM = `#!/bin/sh
echo "npm $*"
[ -f broken ] && exit 1
if [ "$1" = ci ]; then mkdir -p node_modules && cp package-lock.json node_modules/.package-lock.json; exit; fi
mkdir -p dist/cli dist/extension && cp lib/ambit.js dist/cli && touch dist/extension/manifest.json
`;
const lock = (version: string) => JSON.stringify({ packages: { '': {}, 'node_modules/zod': { version } } });

describe.skipIf(process.platform === 'win32')('setting a clone up', () => {
  let root: string;
  const options = () => ({ cwd: root, env: { PATH: `${root}/bin${delimiter}${process.env.PATH}` } });

  function write(file: string, content: string) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), content, { mode: 0o755 });
  }

  function setUp(...args: string[]) {
    const result = spawnSync(process.execPath, ['lib/cli/setup.js', ...args], {
      ...options(),
      encoding: 'utf8',
    });
    return { ...result, ran: result.stderr.match(/(?<=^npm )\w+/gm) ?? [] };
  }

  /** Makes everything so far old, so that a later change shows whatever the clock's resolution. */
  function age() {
    spawnSync('find', [root, '-exec', 'touch', '-t', '202001010000', '{}', '+']);
  }

  beforeEach(() => {
    root = mkdtempSync(join(tmpdir(), 'ambit setup '));
    write('bin/npm', NPM);
    write('package.json', '{"type":"module"}');
    write('package-lock.json', lock('4.0.0'));
    write('lib/cli/setup.js', readFileSync(new URL('./setup.js', import.meta.url), 'utf8'));
    write('lib/ambit.js', 'console.log(JSON.stringify(process.argv.slice(2))); process.exitCode = 7;');
    write('components/Old.tsx', '');
  });
  afterEach(() => rmSync(root, { recursive: true }));

  test('installs and builds once, and passes on the arguments and the exit code', () => {
    const args = ['launch', '--profile', 'my profile', '--', '--lang=de'];
    expect(setUp(...args)).toMatchObject({
      ran: ['ci', 'run'],
      stdout: `${JSON.stringify(args)}\n`,
      status: 7,
    });
    expect(setUp()).toMatchObject({ ran: [], stdout: '', status: 0 });
  });

  test.each([
    ['a changed lock file', () => write('package-lock.json', lock('4.1.0')), ['ci', 'run']],
    ['an interrupted installation', () => rmSync(join(root, 'node_modules/.package-lock.json')), ['ci']],
    ['a changed source file', () => write('components/Old.tsx', '1'), ['run']],
    ['a removed source file', () => rmSync(join(root, 'components/Old.tsx')), ['run']],
    ['half a build', () => rmSync(join(root, 'dist/extension'), { recursive: true }), ['run']],
  ])('catches up with %s', (_, change, ran) => {
    setUp();
    age();
    change();
    expect(setUp().ran).toEqual(ran);
  });

  test('stops at a failure, and names the step', () => {
    write('broken', '');
    const { ran, status, stderr } = setUp('launch');
    expect({ ran, status }).toEqual({ ran: ['ci'], status: 1 });
    expect(stderr).toContain('Installing dependencies failed');
  });

  test('signals the command when the shell that npm ran it in dies', async () => {
    write(
      'lib/ambit.js',
      `const timer = setTimeout(() => {}, 60_000);
       process.on('SIGTERM', () => { console.log('stopped'); clearTimeout(timer); });
       console.log('running');`,
    );
    const shell = spawn('sh', ['-c', `"${process.execPath}" lib/cli/setup.js launch; true`], options());
    await once(shell.stdout, 'readable');
    const output = text(shell.stdout);
    shell.kill();
    expect(await output).toBe('running\nstopped\n');
  });
});
