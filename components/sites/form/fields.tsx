import { X } from 'lucide-react';
import { createContext, type ReactNode, use, useId } from 'react';
import { Button } from '@/components/ui/Button';
import { Untrusted } from '@/components/ui/Untrusted';
import { t } from '@/lib/language/messages';
import type { Errors } from './draft';

export const FormErrors = createContext<Errors>({});

interface Labelled {
  label: string;
  /** Leaves the label to screen readers, where the words around the field already say it. */
  bare?: boolean;
  hint?: string;
  className?: string;
}

interface TextProps extends Labelled {
  /** Where its error is filed. */
  path: string;
  value: string;
  onChange: (value: string) => void;
  example?: string;
  lines?: boolean;
  /** Many lines in a fixed-width face. `short` keeps what follows in view. */
  code?: boolean;
  short?: boolean;
}

const LABEL = 'mb-0.5 block text-xs font-medium';

export function TextField(props: TextProps): ReactNode {
  const { label, bare, hint, className, path, value, onChange, example, lines, code, short } = props;
  const id = useId();
  const error = use(FormErrors)[path];
  const Control = lines || code ? 'textarea' : 'input';
  const shape = code
    ? `font-mono text-xs whitespace-pre ${short ? 'h-28' : 'h-96'}`
    : lines
      ? 'field-sizing-content max-h-40 resize-none'
      : '';
  return (
    <div className={`min-w-0 ${className ?? ''}`}>
      <label htmlFor={id} className={bare ? 'sr-only' : LABEL}>
        {label}
      </label>
      <Control
        id={id}
        value={value}
        placeholder={example}
        spellCheck={false}
        autoComplete="off"
        onChange={(event) => onChange(event.target.value)}
        aria-invalid={error !== undefined}
        aria-describedby={(error ?? hint) && `${id}-note`}
        className={`field block w-full placeholder:text-muted aria-invalid:border-danger ${shape}`}
      />
      {(error ?? hint) && (
        <p id={`${id}-note`} className={`mt-0.5 text-xs ${error ? 'text-danger' : 'text-muted'}`}>
          {error ? <Untrusted text={error} limit={900} /> : hint}
        </p>
      )}
    </div>
  );
}

interface ChoiceProps<T extends string> extends Labelled {
  value: T | undefined;
  options: readonly T[];
  describe: (option: T) => string;
  onChange: (value: T) => void;
  /** Offers choosing nothing, under this name. */
  none?: { label: string; onChoose?: () => void };
}

export function Choice<T extends string>(props: ChoiceProps<T>): ReactNode {
  const { label, bare, hint, className, value, options, describe, onChange, none } = props;
  const id = useId();
  return (
    <div className={`min-w-0 ${className ?? ''}`}>
      <label htmlFor={id} className={bare ? 'sr-only' : LABEL}>
        {label}
      </label>
      <select
        id={id}
        value={value ?? ''}
        onChange={({ target }) => (target.value ? onChange(target.value as T) : none?.onChoose?.())}
        aria-describedby={hint && `${id}-note`}
        className="field block h-7.25 w-full truncate px-1"
      >
        {none && <option value="">{none.label}</option>}
        {options.map((option) => (
          <option key={option} value={option}>
            {describe(option)}
          </option>
        ))}
      </select>
      {hint && (
        <p id={`${id}-note`} className="mt-0.5 text-xs text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}

/** Leaves the focus in the part of the form that the button was in, since the button itself goes. */
export function Remove({ what, onClick }: { what: string; onClick: () => void }): ReactNode {
  return (
    <Button
      small
      look="quiet"
      aria-label={t('Remove {what}', { what })}
      title={t('Remove {what}', { what })}
      className="-mr-1.5 px-1.5!"
      onClick={({ currentTarget }) => {
        const around = currentTarget.closest('[data-list]');
        onClick();
        [...(around?.querySelectorAll<HTMLElement>('[data-add], [data-add] select') ?? [])].at(-1)?.focus();
      }}
    >
      <X />
    </Button>
  );
}
