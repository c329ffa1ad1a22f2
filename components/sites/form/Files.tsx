import type { ReactNode } from 'react';
import { decisionLabel } from '@/components/sites/words';
import { Section } from '@/components/ui/Section';
import { t } from '@/lib/language/messages';
import { type Envelope, FileKind } from '@/lib/policy/envelope';
import { RISKY_FILES } from '@/lib/policy/files';
import { Decision } from '@/lib/policy/verdict';
import { Choice } from './fields';

type Settings = Envelope['files'];

const LABELS: Record<FileKind, string> = {
  downloads: t('Downloads'),
  programs: t('Downloads of programs'),
  uploads: t('Uploads'),
  keys: t('Uploads of key files'),
};

export function Files({
  files,
  onChange,
}: {
  files: Settings;
  onChange: (files: Settings) => void;
}): ReactNode {
  const set = (kind: FileKind, decision?: Decision): void => {
    const next = { ...files, [kind]: decision };
    onChange(Object.values(next).some(Boolean) ? next : undefined);
  };
  return (
    <Section
      title={t('Files')}
      hint={t('Every download and upload gets a receipt. Programs and key files are known by their names.')}
    >
      {FileKind.options.map((kind) => (
        <div key={kind} data-rule={`files.${kind}`} tabIndex={-1}>
          <Choice
            label={LABELS[kind]}
            value={files?.[kind]}
            none={{
              label: kind in RISKY_FILES ? t('Default: asks') : t('Default: no extra question'),
              onChoose: () => set(kind),
            }}
            options={Decision.options}
            describe={decisionLabel}
            onChange={(decision) => set(kind, decision)}
          />
        </div>
      ))}
    </Section>
  );
}
