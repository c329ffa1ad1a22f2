import type { ComponentProps, ReactNode } from 'react';

export function Field({ label, ...input }: ComponentProps<'input'> & { label: string }): ReactNode {
  return (
    <label className="block min-w-0 flex-1 text-xs font-medium">
      {label}
      <input autoComplete="off" className="field mt-1 block h-8 w-full text-sm font-normal" {...input} />
    </label>
  );
}
