import type { Ledger } from '@/lib/ledger/ledger';
import { readBackupRecords, readReceipts } from '@/lib/ledger/receipt-queries';
import { backupChunks } from '@/lib/receipts/backup';
import { exportChunks } from '@/lib/receipts/export';
import { joined, parseLines } from '@/lib/receipts/testing/chains';

export const sourceOf = (ledger: Ledger) => ({
  checkpoint: ledger.checkpoint.bind(ledger),
  read: readReceipts,
});

export const exported = async (ledger: Ledger) =>
  parseLines(await joined(exportChunks(sourceOf(ledger), { format: 'jsonl' })));

export const backedUpText = (ledger: Ledger) => joined(backupChunks(sourceOf(ledger), readBackupRecords));
