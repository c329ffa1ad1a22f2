import { Upload } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { t } from '@/lib/language/messages';
import { Button } from './Button';

export function FileButton({ onChoose }: { onChoose: (file: File) => void }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button small onClick={() => input.current?.click()}>
        <Upload />
        {t('Choose file')}
      </Button>
      <input
        ref={input}
        hidden
        type="file"
        onChange={({ target }) => {
          if (target.files?.[0]) onChoose(target.files[0]);
          // The same file can then be chosen again, once it is corrected.
          target.value = '';
        }}
      />
    </>
  );
}
