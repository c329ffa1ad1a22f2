import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { attempt } from '@/components/state/failure';
import { request } from '@/components/state/request';
import { Button } from '@/components/ui/Button';
import { exportLines } from '@/lib/ledger/queries';

/** The browser reads the blob after the click, and not before the person has chosen where to save it. */
const KEEP_BLOB_MS = 600_000;

async function saveReceipts(): Promise<void> {
  const lines: string[] = [];
  for await (const line of exportLines(await request('checkpoint', {}))) lines.push(line);
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob(lines, { type: 'application/jsonl' }));
  link.download = `ambit-receipts-${new Date().toISOString().slice(0, 10)}.jsonl`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_BLOB_MS);
}

export function ExportButton(): ReactNode {
  const [busy, setBusy] = useState(false);
  function save(): void {
    setBusy(true);
    void attempt(saveReceipts).then(() => setBusy(false));
  }
  return (
    <Button small disabled={busy} title="Save every receipt as JSON Lines" onClick={save}>
      <Download />
      Export
    </Button>
  );
}
