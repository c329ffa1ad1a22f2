import { stringify } from 'csv-stringify/browser/esm/sync';
import { delegationOf, fileNamesOf, siteOf, verbsOf } from '@/lib/receipts/filter';
import type { DecisionEntry, Receipt } from '@/lib/receipts/receipt';
import { resultOf, visible, type Writer } from './writer';

type Cell = string | number | null | undefined;
type Column = (receipt: Receipt) => Cell;

const decided =
  (cell: (decision: DecisionEntry) => Cell): Column =>
  (receipt) =>
    receipt.type === 'decision' ? cell(receipt) : null;

/** Scripts rely on these names and their order, so a new column goes last. */
const COLUMNS: Record<string, Column> = {
  seq: ({ seq }) => seq,
  timestamp: ({ timestamp }) => timestamp,
  type: ({ type }) => type,
  result: resultOf,
  site: siteOf,
  summary: ({ summary }) => summary,
  verbs: (receipt) => verbsOf(receipt).join(' '),
  impact_class: decided(({ impact_class }) => impact_class),
  cause: decided(({ cause }) => cause),
  reasons: (receipt) => ('reasons' in receipt ? receipt.reasons.join(' ') : null),
  recipients: decided(({ recipients }) => recipients?.join(' ')),
  amount: decided(({ amount }) => amount?.value),
  currency: decided(({ amount }) => amount?.currency),
  status: (receipt) => (receipt.type === 'outcome' ? receipt.status : null),
  agent: decided(({ agent }) => agent),
  approvers: (receipt) =>
    'approvers' in receipt
      ? receipt.approvers.map(({ name, method }) => (name ? `${name} (${method})` : method)).join(', ')
      : null,
  note: decided(({ note }) => note),
  ticket: (receipt) => ('ticket' in receipt ? receipt.ticket : null),
  delegation: delegationOf,
  run: ({ run }) => run,
  action_id: (receipt) => ('action_id' in receipt ? receipt.action_id : null),
  hash: ({ hash }) => hash,
  files: (receipt) => fileNamesOf(receipt).join(', '),
};

// Every text is quoted, since a spreadsheet that splits at semicolons would otherwise find new cells inside one.
const OPTIONS = { escape_formulas: true, quoted_string: true, record_delimiter: 'windows' } as const;

// A formula behind a space or a line end would not be escaped, and some spreadsheets trim those.
const tidy = (cell: Cell): Cell => (typeof cell === 'string' ? visible(cell).trim() || null : cell);

export const csv = (): Writer => ({
  // Without the byte order mark, Excel does not take the file for UTF-8.
  start: `\uFEFF${Object.keys(COLUMNS).join()}\r\n`,
  page: (receipts) =>
    stringify(
      receipts.map((receipt) => Object.values(COLUMNS).map((column) => tidy(column(receipt)))),
      OPTIONS,
    ),
  end: () => '',
});
