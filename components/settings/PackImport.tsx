import { Upload } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { messageOf } from '@/components/state/failure';
import { send } from '@/components/state/request';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { Untrusted } from '@/components/ui/Untrusted';
import { MAX_PACK_BYTES, parsePack, type Pack } from '@/lib/action/packs/pack';
import { t } from '@/lib/language/messages';
import { PackPreview } from './PackPreview';

const ERROR_LIMIT = 900;

export function PackImport({ ownNames }: { ownNames: string[] }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const opener = useRef<HTMLButtonElement>(null);
  const [chosen, setChosen] = useState<{ text: string; pack: Pack } | null>(null);
  const [error, setError] = useState<string | null>(null);

  async function read(file: File): Promise<void> {
    setChosen(null);
    setError(null);
    try {
      // Twice the limit is enough for `parsePack` to refuse a huge file, without reading it all.
      const text = await file.slice(0, 2 * MAX_PACK_BYTES).text();
      setChosen({ text, pack: parsePack(text) });
    } catch (cause) {
      setError(t('{name}: {text}', { name: file.name, text: messageOf(cause).replace(/\s+/g, ' ') }));
    }
  }

  function close(): void {
    setChosen(null);
    opener.current?.focus();
  }

  return (
    <div className="space-y-2.5">
      <div className="flex items-center justify-between gap-2">
        <p className="text-xs text-muted">{t('Add your own from a JSON file.')}</p>
        <Button small ref={opener} onClick={() => input.current?.click()}>
          <Upload />
          {t('Import')}
        </Button>
        <input
          ref={input}
          hidden
          type="file"
          accept=".json,application/json"
          onChange={({ target }) => {
            if (target.files?.[0]) void read(target.files[0]);
            // Otherwise choosing the same file again, once mended, would not count as a change.
            target.value = '';
          }}
        />
      </div>
      {error && (
        <Notice tone="danger" role="alert">
          <Untrusted text={error} limit={ERROR_LIMIT} />
        </Notice>
      )}
      {chosen && (
        <>
          <PackPreview pack={chosen.pack} />
          <div className="flex gap-1.5">
            <Button
              look="primary"
              onClick={() => void send('importPack', { text: chosen.text }).then((done) => done && close())}
            >
              {ownNames.includes(chosen.pack.name) ? t('Replace pack') : t('Add pack')}
            </Button>
            <Button onClick={close}>{t('Cancel')}</Button>
          </div>
        </>
      )}
    </div>
  );
}
