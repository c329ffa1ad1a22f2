// Zips the built extension twice, into dist/ or the folder that is given: for the store, and to load unpacked.
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { strToU8, zipSync } from 'fflate';
import { z } from 'zod';

const DIST = fileURLToPath(new URL('../../dist', import.meta.url));
const BUILT = join(DIST, 'extension');
// With one date for every entry, the same build gives the same bytes.
const OPTIONS = { mtime: new Date(2000, 0, 1) };

const files = Object.fromEntries(
  readdirSync(BUILT, { recursive: true, encoding: 'utf8' })
    .sort()
    // The browser writes `_metadata` into a folder that it has loaded, and refuses a package that has one.
    .filter((path) => !path.startsWith('_metadata') && statSync(join(BUILT, path)).isFile())
    .map((path) => [path.replaceAll(sep, '/'), readFileSync(join(BUILT, path))]),
);
const manifest = z.looseObject({ version: z.string() }).parse(JSON.parse(String(files['manifest.json'])));
// The store refuses a manifest with a key, and gives the extension an id of its own.
const forStore = { ...files, 'manifest.json': strToU8(JSON.stringify({ ...manifest, key: undefined })) };

for (const [suffix, content] of Object.entries({ store: forStore, unpacked: files })) {
  const path = join(process.argv[2] ?? DIST, `ambit-${manifest.version}-${suffix}.zip`);
  writeFileSync(path, zipSync(content, OPTIONS));
  console.log(path);
}
