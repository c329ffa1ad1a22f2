import { ArchiveRestore, Check, Download, Scissors } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { JobError, JobStatus, useJob } from '@/components/activity/job';
import { LEDGER, save } from '@/components/activity/save';
import { Cancelled, messageOf } from '@/components/state/failure';
import { request } from '@/components/state/request';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { Field } from '@/components/ui/Field';
import { FileField } from '@/components/ui/FileField';
import { Notice } from '@/components/ui/Notice';
import { Section } from '@/components/ui/Section';
import { t } from '@/lib/language/messages';
import { readBackupRecords } from '@/lib/ledger/receipt-queries';
import { MAX_PRUNE_DAYS } from '@/lib/messages/panel';
import { backupChunks } from '@/lib/receipts/backup';
import { Storage } from './Storage';

const PRUNE_DAYS = '90';

async function restore(file: File | undefined): Promise<string> {
  if (!file) throw new Error(t('Choose a backup file.'));
  const url = URL.createObjectURL(file);
  try {
    await request('restore', { url });
    return t('Restored. The chain goes on under a new key.');
  } catch (error) {
    throw error instanceof Cancelled
      ? error
      : new Error(
          t('Nothing was restored from {name}: {problem}', { name: file.name, problem: messageOf(error) }),
        );
  } finally {
    URL.revokeObjectURL(url);
  }
}

async function prune(text: string): Promise<string> {
  const days = Number(text);
  if (!Number.isInteger(days) || days < 1 || days > MAX_PRUNE_DAYS)
    throw new Error(t('Enter a whole number of days from 1 to {days}.', { days: MAX_PRUNE_DAYS }));
  const count = await request('prune', { days });
  return count
    ? t('Pruned {count, plural, one {# receipt} other {# receipts}}.', { count })
    : t('No receipt is that old.');
}

interface StepProps {
  label: string;
  /** Resolves to what to tell the person. */
  work: () => Promise<string>;
  onClose: (done?: string) => void;
}

/** The worker finishes what it has begun, so this cannot be cancelled once it runs. */
function Step({ label, work, onClose }: StepProps): ReactNode {
  const job = useJob();
  const busy = job.share !== null;
  return (
    <>
      <JobError job={job} />
      <div className="flex gap-1.5">
        <Button look="primary" disabled={busy} onClick={() => job.start(() => work().then(onClose))}>
          {busy ? t('Working…') : label}
        </Button>
        <Button disabled={busy} onClick={() => onClose()}>
          {t('Cancel')}
        </Button>
      </div>
    </>
  );
}

function Restore({ onClose }: Pick<StepProps, 'onClose'>): ReactNode {
  const [file, setFile] = useState<File>();
  return (
    <Dialog title={t('Restore a backup')} icon={ArchiveRestore} tone="accent" onCancel={() => onClose()}>
      <p className="text-xs text-muted">
        {t(
          'Only into a new profile, and only a backup that you made: its envelopes and packs decide what agents may do. Approvers and grants are not in it.',
        )}
      </p>
      <FileField label={t('Backup file')} onFile={setFile} />
      <Step label={t('Verify and restore')} work={() => restore(file)} onClose={onClose} />
    </Dialog>
  );
}

function Prune({ onClose }: Pick<StepProps, 'onClose'>): ReactNode {
  const [days, setDays] = useState(PRUNE_DAYS);
  return (
    <Dialog title={t('Prune old receipts')} icon={Scissors} tone="warn" onCancel={() => onClose()}>
      <p className="text-xs text-muted">
        {t(
          'They are deleted for good, so export them first if you may need them. A signed checkpoint takes their place, and budgets stay spent.',
        )}
      </p>
      <Field
        label={t('Older than, in days')}
        inputMode="numeric"
        value={days}
        onChange={({ target }) => setDays(target.value)}
      />
      <Step label={t('Delete them')} work={() => prune(days)} onClose={onClose} />
    </Dialog>
  );
}

export function Backup(): ReactNode {
  const job = useJob();
  const [dialog, setDialog] = useState<'restore' | 'prune'>();
  const [done, setDone] = useState<string>();
  function close(result?: string): void {
    setDialog(undefined);
    setDone(result);
  }
  const backUp = (): void =>
    job.start((onProgress) => save('backup', 'jsonl', backupChunks(LEDGER, readBackupRecords, onProgress)));
  return (
    <Section
      title={t('Backup')}
      hint={t('Receipts, envelopes, packs, delegations and budget use. No private key or passphrase.')}
    >
      <div className="space-y-2">
        <div className="flex flex-wrap gap-1.5">
          <Button small disabled={job.share !== null} onClick={backUp}>
            <Download />
            {t('Back up')}
          </Button>
          <Button small onClick={() => setDialog('restore')}>
            {t('Restore…')}
          </Button>
          <Button small onClick={() => setDialog('prune')}>
            {t('Prune…')}
          </Button>
        </div>
        <JobStatus job={job} label={t('Backing up')} />
        {done && (
          <Notice tone="good" icon={Check} role="status">
            {done}
          </Notice>
        )}
        {dialog === 'restore' && <Restore onClose={close} />}
        {dialog === 'prune' && <Prune onClose={close} />}
      </div>
      <Storage />
    </Section>
  );
}
