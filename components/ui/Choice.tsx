import { useId, type ReactNode } from 'react';

interface Props<T extends string> {
  label: string;
  /** Each value's words. */
  options: Partial<Record<T, string>>;
  value: T;
  onChange: (value: T) => void;
}

export function Radios<T extends string>({ label, options, value, onChange }: Props<T>): ReactNode {
  const name = useId();
  return (
    <fieldset>
      <legend className="text-xs font-medium">{label}</legend>
      {(Object.keys(options) as T[]).map((option) => (
        <label key={option} className="flex cursor-pointer gap-2 pt-1.5">
          <input
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => onChange(option)}
            className="h-lh shrink-0 accent-accent"
          />
          {options[option]}
        </label>
      ))}
    </fieldset>
  );
}

export function Menu<T extends string>({ label, options, value, onChange }: Props<T>): ReactNode {
  const id = useId();
  return (
    <div>
      <label htmlFor={id} className="text-xs font-medium">
        {label}
      </label>
      <select
        id={id}
        value={value}
        onChange={(event) => onChange(event.target.value as T)}
        className="field mt-1 block h-8 w-full"
      >
        {(Object.keys(options) as T[]).map((option) => (
          <option key={option} value={option}>
            {options[option]}
          </option>
        ))}
      </select>
    </div>
  );
}
