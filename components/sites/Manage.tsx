import { useLiveQuery } from 'dexie-react-hooks';
import { Download, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Badge } from '@/components/ui/Badge';
import { Button } from '@/components/ui/Button';
import { download } from '@/components/ui/download';
import { formatMoment } from '@/components/ui/format';
import { Section } from '@/components/ui/Section';
import { Worded } from '@/components/ui/Worded';
import { t } from '@/lib/language/messages';
import { envelopeVersions } from '@/lib/ledger/queries';
import type { StoredEnvelope } from '@/lib/messages/envelopes';
import type { Envelope } from '@/lib/policy/envelope';
import { toAarsManifest, toAmbitYaml, toAuthorizationDetails } from '@/lib/policy/formats/export';
import { Choice } from './form/fields';
import { review } from './view';
import { CHANGES } from './words';

const FORMATS = {
  ambit: {
    label: t('Ambit (YAML)'),
    ending: 'yaml',
    write: (envelope: Envelope) => ({ text: toAmbitYaml([envelope]), lost: [] }),
  },
  aars: { label: t('AARS manifest'), ending: 'aars.json', write: toAarsManifest },
  rfc9396: { label: t('RFC 9396 details'), ending: 'rfc9396.json', write: toAuthorizationDetails },
};
type Format = keyof typeof FORMATS;

function Export({ envelope }: { envelope: Envelope }): ReactNode {
  const [format, setFormat] = useState<Format>('ambit');
  const { text, lost } = FORMATS[format].write(envelope);
  const name = `${envelope.name.replace(/[^\p{L}\p{N}.-]+/gu, '-')}.${FORMATS[format].ending}`;
  return (
    <Section title={t('Export')} hint={t('The saved version, as a file.')}>
      <div className="space-y-1.5">
        <div className="flex items-center gap-1.5">
          <Choice
            bare
            className="flex-1"
            label={t('Format')}
            value={format}
            options={Object.keys(FORMATS) as Format[]}
            describe={(each) => FORMATS[each].label}
            onChange={setFormat}
          />
          <Button
            small
            onClick={() =>
              download(name, [text], format === 'ambit' ? 'application/yaml' : 'application/json')
            }
          >
            <Download />
            {t('Export')}
          </Button>
        </div>
        <div role="status" className="text-xs">
          <p className={lost.length > 0 ? 'font-medium text-warn' : 'text-muted'}>
            {lost.length > 0 ? t('This format cannot carry:') : t('This format carries everything.')}
          </p>
          <ul className="list-disc pl-4 empty:hidden">
            {lost.map((item, index) => (
              <li key={index}>
                <Worded text={item} />
              </li>
            ))}
          </ul>
        </div>
      </div>
    </Section>
  );
}

function Versions({ saved: { id, revision: base } }: { saved: StoredEnvelope }): ReactNode {
  const versions = useLiveQuery(envelopeVersions)?.filter((version) => version.id === id) ?? [];
  return (
    <Section title={t('Versions')}>
      {versions.map(({ revision, at, kind, source, deleted, envelope }) => (
        <div key={revision} className="flex items-center gap-2 py-1.5!">
          <div className="min-w-0 flex-1">
            <p className="flex items-center gap-1.5 font-medium">
              {t('Version {revision}', { revision })}
              <Badge tone={deleted ? 'plain' : CHANGES[kind].tone}>
                {deleted ? t('Deleted') : CHANGES[kind].label}
              </Badge>
            </p>
            <p className="text-xs text-muted">
              {formatMoment(at)}
              {source === 'launch' && ` · ${t('at launch')}`}
            </p>
          </div>
          {revision === base && <span className="text-xs text-muted">{t('In force')}</span>}
          {revision !== base && !deleted && (
            <Button
              small
              aria-label={t('Restore version {revision}', { revision })}
              onClick={() => review(t('Restore version {revision}', { revision }), [{ id, base, envelope }])}
            >
              {t('Restore')}
            </Button>
          )}
        </div>
      ))}
    </Section>
  );
}

/** What can be done with an envelope as a whole, once it is saved. */
export function Manage({ saved }: { saved: StoredEnvelope }): ReactNode {
  const { id, revision: base, envelope } = saved;
  return (
    <>
      <Export envelope={envelope} />
      <Versions saved={saved} />
      <Button
        small
        className="text-danger"
        onClick={() => review(t('Delete “{name}”', { name: envelope.name }), [{ id, base, envelope: null }])}
      >
        <Trash2 />
        {t('Delete envelope')}
      </Button>
    </>
  );
}
