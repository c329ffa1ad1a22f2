import { type ReactNode, useState } from 'react';
import { compose, show, showList } from '@/components/delegate/view';
import { FormErrors, TextField } from '@/components/sites/form/fields';
import { Frame } from '@/components/sites/Frame';
import { textOfFile } from '@/components/sites/import-text';
import { messageOf } from '@/components/state/failure';
import { Button } from '@/components/ui/Button';
import { FileButton } from '@/components/ui/FileButton';
import type { Records } from '@/lib/delegation/record';
import { t } from '@/lib/language/messages';
import { importedDraft } from './draft';

export function Import({ text, records }: { text: string; records: Records }): ReactNode {
  const [error, setError] = useState<string>();

  function type(typed: string): void {
    setError(undefined);
    show({ type: 'import', text: typed });
  }

  async function read(file?: File): Promise<void> {
    try {
      const source = file ? await textOfFile(file) : text;
      // A file that is refused stays in the box, to be corrected there.
      type(source);
      compose(importedDraft(source, records));
    } catch (problem) {
      setError(
        t('{name} cannot be read: {problem}', { name: file?.name ?? t('This'), problem: messageOf(problem) }),
      );
    }
  }

  const next = (
    <Button look="primary" onClick={() => void read()}>
      {t('Continue')}
    </Button>
  );
  return (
    <Frame title={t('Import a delegation')} actions={next} onBack={showList}>
      <div className="flex items-center gap-2">
        <p className="flex-1 text-xs text-muted">
          {t('YAML or JSON, up to 1 MB. You review it before anything is sent.')}
        </p>
        <FileButton onChoose={(file) => void read(file)} />
      </div>
      <FormErrors value={error ? { text: error } : {}}>
        <div aria-live="polite" className="[&_textarea]:h-56">
          <TextField
            bare
            code
            label={t('Text to import')}
            example={t('Or paste it here')}
            path="text"
            value={text}
            onChange={type}
          />
        </div>
      </FormErrors>
    </Frame>
  );
}
