import { ChevronDown, Download } from 'lucide-react';
import { DropdownMenu as Menu } from 'radix-ui';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { t } from '@/lib/language/messages';
import { exportChunks, type Format } from '@/lib/receipts/export';
import { type Filter, isFiltering } from '@/lib/receipts/filter';
import { JobStatus, useJob } from './job';
import { LEDGER, save } from './save';

const CHOICES: [Format, string, string][] = [
  ['jsonl', t('JSON Lines'), t('Can be verified')],
  ['csv', 'CSV', t('For a spreadsheet')],
  ['html', t('HTML report'), t('To read or share')],
];

/** The export buttons, after `children` on one line, with the progress below. */
export function Export({ filter, children }: { filter: Filter; children: ReactNode }): ReactNode {
  const job = useJob();
  const busy = job.share !== null;
  function start(format: Format, chosen: Filter = {}): void {
    const name = isFiltering(chosen) ? 'receipts-partial' : 'receipts';
    job.start((onProgress) =>
      save(name, format, exportChunks(LEDGER, { format, filter: chosen, onProgress })),
    );
  }
  const group = (label: string, chosen: Filter): ReactNode => (
    <Menu.Group aria-label={label} className="p-1">
      <Menu.Label className="px-2 py-1 text-xs font-medium text-muted">{label}</Menu.Label>
      {CHOICES.map(([format, name, use]) => (
        <Menu.Item
          key={format}
          onSelect={() => start(format, chosen)}
          className="flex h-7 cursor-pointer items-center justify-between gap-4 rounded-md px-2 -outline-offset-2 data-highlighted:bg-sunken"
        >
          {name}
          <span className="text-xs text-muted">{use}</span>
        </Menu.Item>
      ))}
    </Menu.Group>
  );
  return (
    <>
      <div className="flex items-center justify-between gap-2">
        {children}
        <div className="flex">
          <Button
            small
            disabled={busy}
            className="rounded-r-none"
            title={t('Save every receipt as JSON Lines')}
            onClick={() => start('jsonl')}
          >
            <Download />
            {t('Export')}
          </Button>
          <Menu.Root modal={false}>
            <Menu.Trigger asChild disabled={busy}>
              <Button small aria-label={t('Other ways to save')} className="-ml-px rounded-l-none px-1.5!">
                <ChevronDown />
              </Button>
            </Menu.Trigger>
            <Menu.Content align="end" sideOffset={4} className="box z-10 divide-y shadow-lg">
              {isFiltering(filter) && group(t('What the filter shows'), filter)}
              {group(t('Every receipt'), {})}
            </Menu.Content>
          </Menu.Root>
        </div>
      </div>
      <JobStatus job={job} label={t('Exporting')} />
    </>
  );
}
