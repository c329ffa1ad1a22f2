import { readdir, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { test } from '../support/sealed';
import { playDemo } from './play';

const FOLDER = resolve(import.meta.dirname, '../../demo-output');

test('Ambit holds a message until it is approved', async ({ sealed }) => {
  await rm(FOLDER, { recursive: true, force: true });
  await playDemo(sealed, FOLDER, console.log);
  console.log('\nScreenshots and the exported receipts:');
  for (const file of await readdir(FOLDER)) console.log(`  ${join(FOLDER, file)}`);
});
