import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Button } from '@/components/ui/Button';
import { Section } from '@/components/ui/Section';
import { t } from '@/lib/language/messages';
import { capitalise } from '@/lib/policy/describe';
import { Remove } from './fields';

interface Props<T> {
  title: string;
  hint: string;
  /** What one item is called, and the envelope's key for the list. */
  noun: string;
  path: string;
  items: T[];
  blank: T;
  onChange: (items: T[]) => void;
  children: (item: T, change: (changes: Partial<T>) => void, path: string) => ReactNode;
  /** Shown after the items. */
  more?: ReactNode;
}

/** A section of the form whose items can be added and removed. */
export function ItemList<T>({
  title,
  hint,
  noun,
  path,
  items,
  blank,
  onChange,
  children,
  more,
}: Props<T>): ReactNode {
  function add(): void {
    flushSync(() => onChange([...items, blank]));
    document.querySelector<HTMLElement>(`[data-rule="${path}[${items.length}]"] select`)?.focus();
  }
  return (
    <div data-list>
      <Section title={title} hint={hint}>
        {items.map((item, index) => (
          <div
            key={index}
            role="group"
            aria-label={`${capitalise(noun)} ${index + 1}`}
            data-rule={`${path}[${index}]`}
            tabIndex={-1}
            className="flex items-start gap-1"
          >
            <div className="min-w-0 flex-1 space-y-2">
              {children(
                item,
                (changes) => onChange(items.with(index, { ...item, ...changes })),
                `${path}[${index}]`,
              )}
            </div>
            <Remove what={`${noun} ${index + 1}`} onClick={() => onChange(items.toSpliced(index, 1))} />
          </div>
        ))}
        {more}
        <div>
          <Button small data-add onClick={add}>
            <Plus />
            {t('Add {noun}', { noun })}
          </Button>
        </div>
      </Section>
    </div>
  );
}
