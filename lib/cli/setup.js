// Brings a clone up to date: its dependencies, then its build. With arguments, it then runs `ambit` on them.
// It runs before anything is installed, so it imports only Node's own modules.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const OLDEST_NODE = '20.19';
const COMMAND = 'dist/cli/ambit.js';
const OUTPUTS = [COMMAND, 'dist/extension/manifest.json'];
const SOURCE_FOLDERS = ['entrypoints', 'components', 'lib', 'public'];
const BUILD_SETTINGS = [
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'wxt.config.ts',
  'vite.cli.config.ts',
];
// Read at once: the parent can die during the build.
const PARENT = process.ppid;
// Without scripts, because `prepare` is this file. The other flags undo what an outer npm may have exported.
const INSTALL = 'npm ci --ignore-scripts --no-audit --include=dev --global=false --dry-run=false';

/**
 * The packages that a lock file lists, by folder.
 * @param {string} file
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(file) {
  /** @type {unknown} */
  const lock = JSON.parse(readFileSync(join(ROOT, file), 'utf8'));
  return /** @type {{ packages: ReturnType<typeof packagesIn> }} */ (lock).packages;
}

/** @returns {boolean} */
function isInstalled() {
  // npm writes this record last, so an interrupted installation has none.
  const record = 'node_modules/.package-lock.json';
  if (!existsSync(join(ROOT, record))) return false;
  const installed = packagesIn(record);
  return Object.entries(packagesIn('package-lock.json')).every(([folder, { version, optional }]) =>
    folder in installed ? installed[folder]?.version === version : folder === '' || optional,
  );
}

/**
 * @param {string} path
 * @returns {number} 0 if nothing is there.
 */
function changedAt(path) {
  return statSync(join(ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** @returns {boolean} */
function isBuilt() {
  // Folders count too: only a folder's time shows that a file was removed from it.
  const sources = SOURCE_FOLDERS.filter(changedAt).flatMap((folder) => [
    folder,
    ...readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).map((path) =>
      join(folder, path),
    ),
  ]);
  const builtAt = Math.min(...OUTPUTS.map(changedAt));
  return builtAt > 0 && [...sources, ...BUILD_SETTINGS].every((path) => changedAt(path) <= builtAt);
}

/**
 * @param {string} doing
 * @param {string} command
 * @returns {void}
 */
function run(doing, command) {
  console.error(`${doing}…`);
  // On Windows npm is a batch file, which needs a shell. Standard output is left to `npm pack --json`.
  const { status } = spawnSync(command, { cwd: ROOT, shell: true, stdio: ['ignore', 2, 2] });
  if (status === 0) return;
  console.error(`${doing} failed. The command was: ${command}`);
  process.exit(1);
}

/**
 * npm signals only the shell that it runs a script in, and Debian's shell dies without passing that on.
 * @returns {void}
 */
function stopWithParent() {
  const watch = setInterval(() => {
    if (process.ppid === PARENT) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 250).unref();
}

// npm only warns of this, and the build's own error would not name the cause.
if (process.versions.node.localeCompare(OLDEST_NODE, 'en', { numeric: true }) < 0) {
  console.error(`Ambit needs Node.js ${OLDEST_NODE} or later. This is ${process.versions.node}.`);
  process.exit(2);
}
// npm would link its temporary clone into the global folder, delete the clone, and report success.
if (process.env._PACOTE_NO_PREPARE_ && process.env.npm_config_global === 'true') {
  console.error(
    'npm cannot build a git URL with --global. Leave that out, or run "npm pack URL" and install its file.',
  );
  process.exit(2);
}
if (!isInstalled()) run('Installing dependencies', INSTALL);
if (!isBuilt()) run('Building Ambit', 'npm run --silent build');
if (process.argv.length > 2) {
  stopWithParent();
  // In this process, so that signals and the exit code need no forwarding.
  await import(pathToFileURL(join(ROOT, COMMAND)).href);
}
