import { KeyRound, ShieldCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Cancelled, messageOf } from '@/components/state/failure';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { download } from '@/components/ui/download';
import { FileField } from '@/components/ui/FileField';
import { Lines } from '@/components/ui/Lines';
import { Notice } from '@/components/ui/Notice';
import { t } from '@/lib/language/messages';
import { worded } from '@/lib/language/worded';
import { exportChunks } from '@/lib/receipts/export';
import { describeFault, describeIntact } from '@/lib/receipts/findings';
import { MAX_KEY_BYTES, publicKeyFile, readPublicKey } from '@/lib/receipts/public-key';
import type { Progress } from '@/lib/receipts/source';
import { type Finding, verify } from '@/lib/receipts/verify';
import { JobStatus, useJob } from './job';
import { LEDGER } from './save';

async function* chunksOf(file: File, onProgress: Progress): AsyncGenerator<Uint8Array> {
  let read = 0;
  for await (const chunk of file.stream()) {
    onProgress((read += chunk.length) / file.size);
    yield chunk;
  }
}

const named =
  ({ name }: File) =>
  (error: unknown): never => {
    throw error instanceof Cancelled
      ? error
      : new Error(t('{field}: {problem}.', { field: name, problem: messageOf(error) }));
  };

async function checkFile(file: File, keyFile: File | undefined, onProgress: Progress): Promise<Result> {
  const key = await keyFile?.slice(0, MAX_KEY_BYTES).text().then(readPublicKey).catch(named(keyFile));
  const finding = await verify(chunksOf(file, onProgress), { key }).catch(named(file));
  if (finding.fault) return resultOf(finding, file.name);
  const own = finding.checkpoint.key === (await LEDGER.checkpoint()).key;
  const signer = key
    ? t('It is signed by the key given.')
    : own
      ? t("It is signed by this profile's key.")
      : t("It is not signed by this profile's key. Choose the key that you expect, to check its signer.");
  return {
    intact: true,
    unknownSigner: !key && !own,
    lines: [...describeIntact(finding).map((line) => worded(line)), signer],
  };
}

interface Result {
  intact: boolean;
  /** Anybody can sign a whole chain of their own. */
  unknownSigner?: boolean;
  lines: string[];
}

function resultOf(finding: Finding, name: string): Result {
  return finding.fault
    ? {
        intact: false,
        lines: [t('{name} is broken at {fault}', { name, fault: worded(describeFault(finding.fault)) })],
      }
    : { intact: true, lines: describeIntact(finding, 'ledger').map((line) => worded(line)) };
}

async function saveKey(): Promise<void> {
  const { key } = await LEDGER.checkpoint();
  download('ambit-public-key.pem', [await publicKeyFile(key)], 'application/x-pem-file');
}

export function Verify({ onClose }: { onClose: () => void }): ReactNode {
  const job = useJob();
  const [files, setFiles] = useState<{ file?: File; key?: File }>({});
  const [result, setResult] = useState<Result>();
  function check(work: (onProgress: Progress) => Promise<Result>): void {
    setResult(undefined);
    job.start((onProgress) => work(onProgress).then(setResult));
  }
  function choose(chosen: typeof files): void {
    const { file, key } = chosen;
    setFiles(chosen);
    setResult(undefined);
    if (file) check((onProgress) => checkFile(file, key, onProgress));
  }
  const checkLedger = async (onProgress: Progress): Promise<Result> =>
    resultOf(await verify(exportChunks(LEDGER, { format: 'jsonl', onProgress })), t('The ledger'));
  return (
    <Dialog title={t('Verify receipts')} icon={ShieldCheck} tone="accent" onCancel={onClose}>
      <p className="text-xs text-muted">
        {t(
          'Shows whether a receipt was edited, removed, moved or added after it was signed. Nothing leaves this computer.',
        )}
      </p>
      <div className="flex flex-wrap gap-1.5">
        <Button small look="primary" onClick={() => check(checkLedger)}>
          {t('Verify this ledger')}
        </Button>
        <Button small onClick={() => job.start(saveKey)}>
          <KeyRound />
          {t('Save public key')}
        </Button>
      </div>
      <FileField label={t('Or an exported file')} onFile={(file) => choose({ ...files, file })} />
      <FileField label={t("Its signer's key (optional)")} onFile={(key) => choose({ ...files, key })} />
      <JobStatus job={job} label={t('Verifying')} />
      {result && (
        <Notice
          tone={!result.intact ? 'danger' : result.unknownSigner ? 'warn' : 'good'}
          icon={result.intact && !result.unknownSigner ? ShieldCheck : undefined}
          role="status"
        >
          <Lines texts={result.lines} />
        </Notice>
      )}
      <Button className="w-full" onClick={onClose}>
        {t('Close')}
      </Button>
    </Dialog>
  );
}
