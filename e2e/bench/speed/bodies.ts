import { expect } from '@playwright/test';
import { classify } from '@/lib/action/classify';
import type { RequestIntent } from '@/lib/action/intent';
import { SHIPPED_PACKS } from '@/lib/action/packs/shipped';
import { multipart, request } from '@/lib/action/testing/intents';
import { duration, load } from '../report';
import { compare, interleave, median } from '../statistics';
import { judged, scaled, type Sheet } from './sheet';

const SIZES = { '1 kB': 1e3, '10 kB': 1e4, '100 kB': 1e5, '1 MB': 1e6, '8 MB': 8e6 };
const HEAD = ['Classifying a body', ...Object.keys(SIZES), 'A byte of 8 MB against 1 MB', 'Target', 'Load'];
const RECORD = 1000;

const WORDS = 'the survey of spring 2026 found, near field 7: beans and squash (see notes).'.split(' ');

function prose(size: number): string {
  let text = '';
  for (let at = 0; text.length < size; at++)
    text += `${WORDS[(at * at + at) % WORDS.length]} ${at % 97 ? '' : at}`;
  return text.slice(0, size);
}

const base64 = (size: number) =>
  Buffer.from(
    Uint8Array.from({ length: size * 0.75 }, (_, at) => Math.imul(at * at, 2654435761) >>> 24),
  ).toString('base64');

const records = <T>(size: number, record: (text: string) => T) =>
  Array.from({ length: size / RECORD }, () => record(prose(RECORD - 20)));

const SAVE = 'POST /api/drafts';
const KINDS: Record<string, (size: number) => RequestIntent> = {
  'JSON, one long text': (size) => request(`${SAVE} ${JSON.stringify({ content: prose(size) })}`),
  'JSON, a value a kB': (size) =>
    request(`${SAVE} ${JSON.stringify({ blocks: records(size, (text) => ({ text })) })}`),
  'JSON, a base64 file': (size) => request(`${SAVE} ${JSON.stringify({ image: base64(size) })}`),
  Form: (size) => request(`${SAVE} content=${prose(size).replaceAll(' ', '+')}`),
  'Multipart, a text file': (size) => multipart(SAVE, { 'name="file"; filename="notes.txt"': prose(size) }),
  'XML, an element a kB': (size) =>
    request(`${SAVE} <draft>${records(size, (text) => `<p>${text}</p>`).join('')}</draft>`),
  'Plain text': (size) => request(`${SAVE} ${prose(size)}`, { headers: { 'content-type': 'text/plain' } }),
};

export async function bodies(sheet: Sheet) {
  for (const [kind, make] of Object.entries(KINDS)) {
    const arms = Object.values(SIZES).map((size) => {
      const intent = make(size);
      return async () => {
        const start = performance.now();
        const { evidence } = await classify(intent, { packs: SHIPPED_PACKS });
        const time = performance.now() - start;
        // Giving up on a body would be fast too.
        expect(JSON.stringify(evidence)).not.toMatch(/What it sends|could not be read/);
        return time;
      };
    });
    const times = await interleave(arms, { rounds: scaled(5), warmUp: 1 });
    const growth = compare(times.at(-1)!, times.at(-2)!).ratio / 8;
    const cells = times.map((each) => duration(median(each)));
    sheet.row(HEAD, [kind, ...cells, `${growth.toFixed(2)}×`, judged(growth, 1.5), load()]);
  }
}
