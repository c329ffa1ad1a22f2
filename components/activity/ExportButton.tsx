import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { attempt } from '@/components/state/failure';
import { request } from '@/components/state/request';
import { Button } from '@/components/ui/Button';
import { download } from '@/components/ui/download';
import { exportLines } from '@/lib/ledger/queries';

async function saveReceipts(): Promise<void> {
  const lines: string[] = [];
  for await (const line of exportLines(await request('checkpoint', {}))) lines.push(line);
  download(`ambit-receipts-${new Date().toISOString().slice(0, 10)}.jsonl`, lines, 'application/jsonl');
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
