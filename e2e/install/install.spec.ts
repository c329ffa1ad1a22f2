import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expectMainJob } from '../support/main-job';
import { expect, spawnSealed, tempFolder, test } from '../support/sealed';
import { startSite } from '../support/site';

const ROOT = resolve('.');
const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'));

async function run(cwd: string, program: string, ...args: string[]) {
  // As in a person's shell: without the checkout's own tools, or what the npm that runs this test has exported.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([key]) => !/^(npm_(package|lifecycle|config_(local|global)_prefix)|INIT_CWD)/.test(key),
    ),
  );
  env.PATH = env
    .PATH!.split(':')
    .filter((folder) => !folder.includes('node_modules'))
    .join(':');
  return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 1e8 })).stdout.trim();
}

const install = (cwd: string, flags: string[], source: string) =>
  run(cwd, 'npm', 'install', ...flags, '--prefer-offline', '--no-audit', source);

const SOURCES = {
  async 'npm pack'() {
    const folder = tempFolder();
    await run(ROOT, 'npm', 'pack', '--pack-destination', folder);
    return join(folder, readdirSync(folder)[0]!);
  },
  /** A repository of the files as they are now, whether or not they are committed here. */
  async 'a git URL'() {
    const repository = tempFolder();
    const git = (...args: string[]) =>
      run(ROOT, 'git', '--git-dir', repository, '--work-tree', ROOT, ...args);
    await run(repository, 'git', 'init', '--bare');
    await git('add', '--all');
    await git(
      '-c',
      'user.name=Test',
      '-c',
      'user.email=test@example.com',
      'commit',
      '--no-gpg-sign',
      '-m',
      'Test',
    );
    return `git+${pathToFileURL(repository)}`;
  },
};

test.describe.configure({ mode: 'parallel' });

for (const [source, make] of Object.entries(SOURCES))
  test(`installed from ${source}, ambit launch holds a request and sends it on approval`, async () => {
    const prefix = join(tempFolder(), 'my tools');
    const isGlobal = source === 'npm pack';
    mkdirSync(prefix);
    writeFileSync(join(prefix, 'package.json'), '{}');
    await install(prefix, isGlobal ? ['--global', '--prefix', prefix] : [], await make());
    const program = join(prefix, isGlobal ? 'bin/ambit' : 'node_modules/.bin/ambit');
    expect(await run(prefix, program, '--version')).toBe(version);
    const installed = join(prefix, isGlobal ? 'lib/node_modules' : 'node_modules', name);
    expect(readdirSync(installed)).toContain('LICENSE');
    expect(readdirSync(join(installed, 'dist/extension'))).toContain('NOTICES.md');

    const [site, sealed] = await Promise.all([startSite(), spawnSealed({ program })]);
    try {
      await expectMainJob(await sealed.connectAgent(), await sealed.openPanel(), site);
    } finally {
      await Promise.all([sealed.close(), site.close()]);
    }
  });

test('a global install from a git URL, which npm would botch, says what to do instead', async () => {
  const installing = install(
    tempFolder(),
    ['--global', '--prefix', tempFolder()],
    await SOURCES['a git URL'](),
  );
  await expect(installing).rejects.toThrow('npm pack URL');
});
