import { readText } from '@/lib/cli/read-text';
import { readHar } from './har';
import { readJsonLines } from './json-lines';
import type { Row } from './row';

const MAX_BYTES = 256 * 1024 * 1024;

export async function readRows(path: string): Promise<Row[]> {
  const text = await readText(path, MAX_BYTES);
  const isHar = /\.har$/i.test(path) || /^\s*\{\s*"log"\s*:\s*\{/.test(text);
  return isHar ? readHar(path, text) : readJsonLines(path, text);
}
