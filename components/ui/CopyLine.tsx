import { Check, Copy } from 'lucide-react';
import { Fragment, useState, type ReactNode } from 'react';
import { attempt } from '@/components/state/failure';
import { t } from '@/lib/language/messages';
import { Button } from './Button';

/** A line to paste elsewhere. `name` completes "Copy …". */
export function CopyLine({ name, text }: { name: string; text: string }): ReactNode {
  const [copied, setCopied] = useState(false);
  return (
    <div className="flex items-start gap-1 rounded-md bg-sunken py-0.5 pr-0.5 pl-2">
      <code className="min-w-0 flex-1 py-1.5 text-xs">
        {/* A line breaks between its words, not after a flag's hyphens. */}
        {text.split(' ').map((word, index) => (
          <Fragment key={index}>
            <span className="inline-block">{word}</span>{' '}
          </Fragment>
        ))}
      </code>
      <Button
        small
        look="quiet"
        aria-label={copied ? t('Copied') : t('Copy {name}', { name })}
        onClick={() => void attempt(() => navigator.clipboard.writeText(text)).then(setCopied)}
        onBlur={() => setCopied(false)}
      >
        {copied ? <Check className="text-good" /> : <Copy />}
      </Button>
    </div>
  );
}
