import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { launch } from '@/lib/cli/launch';
import { controls, TEST_FLAGS } from './support/browser';
import { expectMainJob } from './support/main-job';
import { expect, tempFolder, test } from './support/sealed';
import { startSite } from './support/site';

const RELEASED_ID = 'bblfalpmhjcogebonhaiaohlflhlgeoe';
const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

let zips: string;
test.beforeAll(() => void execFileSync(process.execPath, ['lib/packaging/zip.js', (zips = tempFolder())]));

function open(kind: 'store' | 'unpacked') {
  const files = unzipSync(readFileSync(join(zips, `ambit-${version}-${kind}.zip`)));
  const folder = tempFolder();
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  const text = (path: string) => strFromU8(files[path]!);
  return { files, folder, text, manifest: JSON.parse(text('manifest.json')) };
}

test('the store’s zip keeps to the store’s rules, and the other keeps the released id', () => {
  const { files, text, manifest } = open('store');
  const paths = Object.keys(files);
  expect(manifest).toMatchObject({ manifest_version: 3, version });
  expect(version).toMatch(/^(0|[1-9]\d{0,3})(\.(0|[1-9]\d{0,3})){0,3}$/);
  for (const key of ['key', 'update_url', 'externally_connectable']) expect(manifest).not.toHaveProperty(key);
  const locales = paths.filter((path) => path.startsWith('_locales/')).map((path) => JSON.parse(text(path)));
  const wordings = (value: string): string[] => {
    const key = /^__MSG_(\w+)__$/.exec(value)?.[1];
    return key ? locales.map((messages) => messages[key].message) : [value];
  };
  for (const name of wordings(manifest.name)) expect(name).toMatch(/^.{1,45}$/u);
  for (const description of wordings(manifest.description)) expect(description).toMatch(/^.{10,132}$/u);
  for (const size of [16, 32, 48, 128]) {
    const png = Buffer.from(files[manifest.icons[size]]!);
    expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
      'PNG',
      size,
      size,
    ]);
  }
  expect(paths.filter((path) => /\.(map|tsx?|pem)$|(^|\/)\.|^_(?!locales\/)/.test(path))).toEqual([]);
  // The default policy runs only the package's own scripts.
  expect(JSON.stringify(manifest.content_security_policy ?? '')).not.toMatch(/unsafe|https?:/);
  const foreign =
    /sourceMappingURL=|<script[^>]+src=["']?(https?:)?\/\/|import(Scripts)?\(["'`]https?:|(@import|url\()\s*["']?https?:/;
  for (const path of paths.filter((each) => /\.(js|html|css)$/.test(each)))
    expect(foreign.exec(text(path))?.[0], path).toBeUndefined();
  expect(text('LICENSE')).toContain('The Ambit authors');
  for (const library of ['react', 'dexie', 'zod', 'tailwindcss'])
    expect(text('NOTICES.md')).toMatch(new RegExp(`^## ${library} \\d.*\\n\\n.`, 'm'));

  const { key, ...same } = open('unpacked').manifest;
  expect(same).toEqual(manifest);
  const digits = createHash('sha256').update(Buffer.from(key, 'base64')).digest('hex').slice(0, 32);
  expect(digits.replace(/./g, (digit) => 'abcdefghijklmnop'[parseInt(digit, 16)]!)).toBe(RELEASED_ID);
});

/** Permissions whose use is not written `browser.NAME`. */
const SIGNS: Record<string, RegExp> = {
  unlimitedStorage: /extends Dexie|new Dexie/,
  webRequest: /\bwebRequest\.on\w+\.addListener/,
};

test('each permission is explained and used, and nothing else is explained', () => {
  const {
    permissions,
    host_permissions: hosts = [],
    optional_permissions: optional = [],
  } = open('store').manifest;
  const section = readFileSync('docs/architecture.md', 'utf8').split('## Permissions')[1]!.split('\n## ')[0]!;
  const explained = [...section.matchAll(/^\|([^|]+)\| \w/gm)].flatMap(
    ([, names]) => names!.match(/(?<=`)[^`, ]+(?=`)/g) ?? [],
  );
  expect(explained.toSorted()).toEqual([...permissions, ...optional, ...hosts].sort());

  const source = ['lib', 'components', 'entrypoints']
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => join(folder, path)),
    )
    .filter((path) => /(?<!\.test)\.tsx?$/.test(path) && !path.includes('testing'))
    .map((path) => readFileSync(path, 'utf8'))
    .join('\n');
  const isUsed = (name: string) => (SIGNS[name] ?? new RegExp(`browser\\.${name}\\b`)).test(source);
  expect([...permissions, ...optional].filter((name) => !isUsed(name))).toEqual([]);
  expect(isUsed('bookmarks')).toBe(false);
});

test('unzipped, the extension holds a request and sends it on approval', async () => {
  const site = await startSite();
  const { folder: extensionDir } = open('unpacked');
  const sealed = await launch({
    port: 0,
    profile: tempFolder(),
    headless: true,
    flags: TEST_FLAGS,
    extensionDir,
  });
  const { connectAgent, openPanel, disconnect } = controls(sealed.pipe, sealed.endpoint);
  await expectMainJob(await connectAgent(), await openPanel(), site);
  await disconnect();
  await Promise.all([sealed.close(), site.close()]);
});
