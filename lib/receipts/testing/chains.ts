import { checkpointOf, EMPTY_CHAIN, nextReceipt, spanOf } from '@/lib/receipts/chain';
import { sentEntry, Subject } from '@/lib/receipts/entries';
import type { DecisionEntry, Entry, Receipt } from '@/lib/receipts/receipt';
import { generateKeys, type Keys } from '@/lib/receipts/signing';
import type { ReceiptSource } from '@/lib/receipts/source';

/** A mail that was allowed, but for `more`. */
export const decision = (id: string, more: Partial<DecisionEntry> = {}): DecisionEntry => ({
  type: 'decision',
  action_id: id,
  action: 'communicate',
  resource: 'https://mail.example.com',
  site: 'example.com',
  summary: 'Send mail to bob@example.org',
  ticket: null,
  decision: 'allow',
  rung: 'notify',
  cause: 'rule',
  reasons: ['A rule allows mail to example.org.'],
  rules: [{ envelope: 'Mail', path: 'rules[0]', text: 'Allow mail to example.org' }],
  kind: 'high',
  verbs: ['communicate'],
  level: 'A4',
  impact_class: 'IC-3',
  effect: {
    read: 'none',
    write: 'bounded',
    execute: 'none',
    external: 'bounded',
    transaction: 'none',
    delegation: 'none',
    persistence: 'none',
    reversibility: 'none',
  },
  recipients: ['bob@example.org'],
  amount: null,
  recurrence: null,
  would_have: null,
  policy_version: '5f1c09ab',
  digest: 'd'.repeat(64),
  agent: 'Playwright',
  approvers: [],
  note: null,
  delegation: null,
  ...more,
});

export const sent = (decided: DecisionEntry) => sentEntry(Subject.parse(decided), 200);

export async function chainOf(entries: Entry[], keys: Keys, after = EMPTY_CHAIN) {
  const receipts: Receipt[] = [];
  for (const entry of entries) {
    const at = Date.UTC(2027, 0, 1 + after.seq + receipts.length);
    receipts.push(await nextReceipt(receipts.at(-1) ?? after, entry, { at, run: 'run_1' }, keys));
  }
  return receipts;
}

/** A ledger in memory, with a receipt a day from 1 January 2027. */
export async function ledgerOf(entries: Entry[]) {
  const keys = await generateKeys();
  const receipts = await chainOf(entries, keys);
  const whole = { after: EMPTY_CHAIN, last: receipts.at(-1) ?? EMPTY_CHAIN };
  const source: ReceiptSource = {
    read: async (after, last) => receipts.slice(after, last),
    checkpoint: async (narrowing) =>
      checkpointOf(
        narrowing ? spanOf(narrowing.checkpoint) : whole,
        0,
        keys,
        narrowing && { selection: narrowing.selection, records: narrowing.records },
      ),
  };
  return { keys, receipts, source };
}

export async function joined(chunks: AsyncIterable<string>) {
  let text = '';
  for await (const chunk of chunks) text += chunk;
  return text;
}

export const parseLines = (text: string): any[] =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

export const fileOf = (lines: (object | string)[]) =>
  lines.map((line) => `${typeof line === 'string' ? line : JSON.stringify(line)}\n`).join('');
