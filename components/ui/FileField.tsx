import type { ReactNode } from 'react';

export function FileField({
  label,
  onFile,
}: {
  label: string;
  onFile: (file: File | undefined) => void;
}): ReactNode {
  return (
    <label className="block text-xs font-medium">
      {label}
      <input
        type="file"
        onChange={({ target }) => onFile(target.files?.[0])}
        className="mt-1 block w-full font-normal text-muted file:mr-2 file:h-6.5 file:cursor-pointer file:rounded-md file:border file:border-line file:bg-surface file:px-2 file:font-medium file:text-ink"
      />
    </label>
  );
}
