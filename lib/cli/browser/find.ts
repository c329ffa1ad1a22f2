import { execFile, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { CliError } from '@/lib/cli/errors';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'microsoft-edge', 'brave-browser'];
const MAC_APPS = ['Chromium', 'Google Chrome', 'Microsoft Edge', 'Brave Browser'];
const WINDOWS_PROGRAMS = [
  'Chromium/Application/chrome.exe',
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
  'BraveSoftware/Brave-Browser/Application/brave.exe',
];

/** The path of the browser that was named, else of an installed one, else of one that this call installs. */
export async function ensureBrowser(named?: string): Promise<string> {
  if (named !== undefined) return checked(named, '--browser');
  if (process.env.AMBIT_BROWSER) return checked(process.env.AMBIT_BROWSER, 'AMBIT_BROWSER');
  const found = await installed();
  if (found) return found;

  console.error('No Chromium-family browser was found. Installing Chromium.');
  install();
  const fresh = await installed();
  if (fresh) return fresh;
  throw new CliError('Chromium could not be installed. Install it or Chrome, or name one with --browser.');
}

async function checked(named: string, source: string): Promise<string> {
  const path = [...onPath(named), resolve(named)].find(existsSync);
  if (!path) throw new CliError(`${source}: there is no browser at ${named}.`);
  // On Windows, --version opens a window.
  if (process.platform === 'win32') return path;
  const { stdout } = await promisify(execFile)(path, ['--version'], { timeout: 30_000 }).catch(() => ({
    stdout: '',
  }));
  if (/\d+\.\d+\.\d+\.\d+/.test(stdout)) return path;
  throw new CliError(`${source}: ${named} is not the program of a Chromium-family browser.`);
}

function onPath(command: string): string[] {
  return (process.env.PATH ?? '').split(delimiter).map((folder) => resolve(folder, command));
}

function usualPlaces(): string[] {
  const { PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': programFiles32 } = process.env;
  switch (process.platform) {
    case 'darwin':
      return MAC_APPS.flatMap((app) =>
        ['/', homedir()].map((root) => join(root, 'Applications', `${app}.app`, 'Contents/MacOS', app)),
      );
    case 'win32':
      return WINDOWS_PROGRAMS.flatMap((program) =>
        [PROGRAMFILES, programFiles32, LOCALAPPDATA].flatMap((root) => (root ? join(root, program) : [])),
      );
    default:
      return [...COMMANDS.flatMap(onPath), '/opt/google/chrome/chrome', '/snap/bin/chromium'];
  }
}

async function installed(): Promise<string | undefined> {
  const usual = usualPlaces().find(existsSync);
  if (usual) return usual;
  const { chromium } = await import('playwright-core');
  return [chromium.executablePath()].find(existsSync);
}

function install(): void {
  const run = (command: string, ...args: string[]): boolean =>
    spawnSync(command, args, {
      stdio: ['ignore', process.stderr, process.stderr],
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    }).status === 0;

  // Ubuntu has the same tools, but its package only points to a snap.
  const debianRoot =
    process.getuid?.() === 0 && existsSync('/etc/debian_version') && !existsSync('/etc/dpkg/origins/ubuntu');
  if (debianRoot && run('apt-get', 'update') && run('apt-get', 'install', '-y', 'chromium')) return;
  const playwright = dirname(createRequire(import.meta.url).resolve('playwright-core/package.json'));
  run(process.execPath, join(playwright, 'cli.js'), 'install', '--no-shell', 'chromium');
}
