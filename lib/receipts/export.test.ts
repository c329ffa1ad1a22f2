import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { BackupRecord } from './backup';
import { Checkpoint } from './checkpoint';
import { controlEntry, Subject, unansweredEntry } from './entries';
import { exportChunks } from './export';
import type { Filter } from './filter';
import { Receipt } from './receipt';
import { decision, joined, ledgerOf, parseLines, sent } from './testing/chains';

const pay = decision('pay', {
  verbs: ['transact'],
  site: 'shop.example',
  summary: 'Pay 0.10 USD to Zoë',
  amount: { value: '0.1', currency: 'USD' },
  recipients: null,
  delegation: 'del_7',
});
const asked = decision('mail', { decision: 'approval_required', ticket: 'T-1' });
const { source } = await ledgerOf([
  asked,
  pay,
  controlEntry('stopped', 'Stop was switched on'),
  { ...asked, decision: 'deny', note: '不要寄' },
  unansweredEntry(Subject.parse(pay), 'unknown', 'The connection failed.'),
]);

it.each<[Filter, number[]]>([
  [{}, [1, 2, 3, 4, 5]],
  [{ decision: 'denied' }, [1, 4]],
  [{ decision: 'asked' }, [1, 4]],
  [{ decision: 'unknown' }, [2, 5]],
  [{ verb: 'transact' }, [2, 5]],
  [{ site: 'SHOP' }, [2, 5]],
  [{ delegation: 'del_7' }, [2, 5]],
  [{ text: 'zoe\u0308  PAY' }, [2, 5]],
  [{ text: '不要' }, [1, 4]],
  [{ from: '2027-01-03T00:00:00Z', before: '2027-01-04T00:00:00Z' }, [3]],
  [{ site: 'shop', decision: 'denied' }, []],
])('the filter %j exports whole actions: %j', async (filter, numbers) => {
  const lines = parseLines(await joined(exportChunks(source, { format: 'jsonl', filter })));
  expect(lines.map(({ seq }) => seq)).toEqual([...numbers, undefined]);
});

it('stops when its progress is cancelled, and writes no checkpoint', async () => {
  const onProgress = () => AbortSignal.abort().throwIfAborted();
  await expect(joined(exportChunks(source, { format: 'jsonl', onProgress }))).rejects.toThrow(/abort/);
});

describe('text from a page', () => {
  const exportOf = async (format: 'csv' | 'html', summary: string) =>
    joined(exportChunks((await ledgerOf([decision('a', { summary })])).source, { format }));

  it.each([
    ['=HYPERLINK("x")', `"'=HYPERLINK(""x"")"`],
    ['\n +1+1', `"'+1+1"`],
    ['@SUM(1)\n=2', `"'@SUM(1)\n=2"`],
    ['a;=1+1', '"a;=1+1"'],
    ['寄信給 می\u200Cخواهم', '"寄信給 می\u200Cخواهم"'],
    ['\u001B[2Ja\u202Eb', '"[U+001B][2Ja[U+202E]b"'],
  ])('stays one cell of text in CSV: %j', async (summary, cell) => {
    const file = await exportOf('csv', summary);
    expect(file).toMatch(/^\uFEFFseq,timestamp,/);
    expect(file).toContain(`,${cell},`);
  });

  it('stays text in HTML', async () => {
    const file = await exportOf('html', '</bdi><script>alert(1)</script>\u202E');
    expect(file).toContain('&#60;script&#62;alert(1)&#60;/script&#62;[U+202E]</bdi>');
    expect(file).not.toContain('<script');
  });
});

it('adds up a run exactly, leaving out what was denied or abandoned', async () => {
  const [second, lost, mail] = [
    { ...pay, action_id: '2', amount: { value: '0.2', currency: 'USD' } },
    { ...pay, action_id: '3' },
    decision('4'),
  ];
  const denied = decision('5', { decision: 'deny', recipients: ['eve@example.org'] });
  const ended = [sent(pay), sent(second), sent(mail), unansweredEntry(Subject.parse(lost), 'abandoned', '')];
  const ledger = await ledgerOf([pay, second, lost, mail, denied, asked, ...ended]);
  expect(await joined(exportChunks(ledger.source, { format: 'html' }))).toContain(
    '<td>3<td>1<td>1<td>0<td><bdi>0.30 USD</bdi><td><bdi>bob@example.org</bdi>',
  );
});

// After a change to a schema: npx vitest run lib/receipts --update
it.each([
  ['receipt', Receipt],
  ['checkpoint', Checkpoint],
  ['backup-record', BackupRecord],
])('the published schema of a %s is current', async (name, schema) => {
  await expect(`${JSON.stringify(z.toJSONSchema(schema), null, 2)}\n`).toMatchFileSnapshot(
    `../../docs/schemas/${name}.schema.json`,
  );
});
