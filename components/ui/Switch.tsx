import { Switch as Radix } from 'radix-ui';
import type { ReactNode } from 'react';

interface Props {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
  danger?: boolean;
}

export function Switch({ label, checked, onChange, danger }: Props): ReactNode {
  const on = danger ? 'aria-checked:bg-danger' : 'aria-checked:bg-accent';
  return (
    <label className="flex shrink-0 cursor-pointer items-center justify-between gap-2 font-medium">
      {label}
      <Radix.Root
        checked={checked}
        onCheckedChange={onChange}
        className={`h-5 w-9 cursor-pointer rounded-full bg-edge p-0.5 forced-colors:outline ${on}`}
      >
        <Radix.Thumb className="block size-4 rounded-full bg-surface data-[state=checked]:translate-x-4 motion-safe:transition-transform forced-colors:border" />
      </Radix.Root>
    </label>
  );
}
