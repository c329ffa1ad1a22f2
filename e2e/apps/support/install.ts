import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Debian asks this script before it starts a newly installed service. Exit code 101 means "do not". */
const SERVICE_POLICY = '/usr/sbin/policy-rc.d';
/** What the packages would have started at the next boot. The tests run private copies. */
const SERVICES = ['apache2', 'dovecot', 'mariadb'];
/** Outside the project, whose folder `nobody` may be unable to enter. */
const CONDA_HOME = '/opt/ambit-test-apps';

const hasProgram = (name: string) => !spawnSync(name, ['--version']).error;
const hasService = (name: string) => existsSync(join('/etc/init.d', name));

function isInstalled(name: string) {
  const status = spawnSync('dpkg-query', ['-W', '-f=${db:Status-Status}', name], { encoding: 'utf8' });
  return status.stdout === 'installed';
}

export function requireRoot() {
  if (process.getuid?.() !== 0) {
    throw new Error(
      'The real-application tests need root: they install packages and start servers as other users. ' +
        'Run them in a Debian container or virtual machine.',
    );
  }
}

export function installDebianPackages(names: string[]) {
  const missing = names.filter((name) => !isInstalled(name));
  if (missing.length === 0) return;
  if (!hasProgram('apt-get')) throw new Error(`Cannot install ${missing.join(', ')}: apt-get is missing.`);

  console.log(`Installing ${missing.join(', ')}`);
  const aptGet = (...args: string[]) =>
    execFileSync('apt-get', ['-qq', '-o', 'DPkg::Lock::Timeout=300', ...args], {
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
      stdio: ['ignore', 'ignore', 'inherit'],
    });
  const absentServices = SERVICES.filter((name) => !hasService(name));
  const hadPolicy = existsSync(SERVICE_POLICY);
  if (!hadPolicy) writeFileSync(SERVICE_POLICY, '#!/bin/sh\nexit 101\n', { mode: 0o755 });
  try {
    aptGet('update');
    aptGet('install', '-y', '--no-install-recommends', ...missing);
  } finally {
    if (!hadPolicy) rmSync(SERVICE_POLICY);
    for (const name of absentServices.filter(hasService)) execFileSync('update-rc.d', [name, 'disable']);
  }
}

/** Returns the path of the program, which has the name of its package unless `command` says otherwise. */
export function installCondaProgram(name: string, version: string, { command = name, build = '*' } = {}) {
  const prefix = join(CONDA_HOME, `${name}-${version}`);
  const program = join(prefix, 'bin', command);
  if (existsSync(program)) return program;
  if (!hasProgram('micromamba')) {
    throw new Error(
      `Cannot install ${name} from conda-forge: micromamba is not on the PATH. Install it first.`,
    );
  }

  console.log(`Installing ${name} ${version}`);
  const channel = ['--override-channels', '-c', 'conda-forge'];
  execFileSync('micromamba', ['create', '-qy', '-p', prefix, ...channel, `${name}=${version}=${build}`], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  return program;
}
