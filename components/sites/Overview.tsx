import { useLiveQuery } from 'dexie-react-hooks';
import { ChevronRight, Plus, Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Grants } from '@/components/grants/Grants';
import { useActiveTab } from '@/components/header/useActiveTab';
import { send } from '@/components/state/request';
import { Button } from '@/components/ui/Button';
import { Disclosure } from '@/components/ui/Disclosure';
import { formatList } from '@/components/ui/format';
import { Notice } from '@/components/ui/Notice';
import { rich } from '@/components/ui/rich';
import { Untrusted } from '@/components/ui/Untrusted';
import { t } from '@/lib/language/messages';
import { envelopeVersions, waitingEnvelopes } from '@/lib/ledger/queries';
import { editsFor, freeName } from '@/lib/messages/envelope-edits';
import type { StoredEnvelope } from '@/lib/messages/envelopes';
import { EVERY_SITE } from '@/lib/policy/sites';
import { newEnvelope } from '@/lib/policy/templates';
import { CurrentSite, Propose } from './CurrentSite';
import { EnvelopeLine } from './EnvelopeLine';
import { TextField } from './form/fields';
import { edit, editNew, push, review, startImport } from './view';

/** A longer list gets a filter, and shows this many at a time. */
const LISTED = 30;

interface Props {
  stored: StoredEnvelope[];
}

const namesOf = (stored: StoredEnvelope[]): Set<string> =>
  new Set(stored.map(({ envelope }) => envelope.name));

function Row({ onClick, children }: { onClick: () => void; children: ReactNode }): ReactNode {
  return (
    <button
      type="button"
      onClick={onClick}
      className="flex w-full cursor-pointer gap-1 py-2 pr-2 pl-3 text-left -outline-offset-2 hover:bg-page"
    >
      {children}
      <ChevronRight className="h-lh text-muted" />
    </button>
  );
}

function Waiting({ stored }: Props): ReactNode {
  const waiting = useLiveQuery(waitingEnvelopes);
  if (!waiting?.length) return null;
  const edits = editsFor(stored, waiting);
  return (
    <Notice tone="grave" role="status">
      {rich(
        '{names} came with the launch and would allow more. Until you save it with step-up, only its restrictions apply.',
        { names: <Untrusted text={formatList(waiting.map(({ name }) => t('“{name}”', { name })))} /> },
      )}
      <div className="mt-1.5 flex gap-1.5 text-ink">
        <Button
          small
          look="grave"
          disabled={edits.length === 0}
          onClick={() => review(t('Envelopes from the launch'), edits)}
        >
          {t('Review')}
        </Button>
        <Button small onClick={() => void send('discardWaitingEnvelopes', {})}>
          {t('Discard')}
        </Button>
      </div>
    </Notice>
  );
}

function Deleted({ stored }: Props): ReactNode {
  const versions = useLiveQuery(envelopeVersions) ?? [];
  const latest = new Map(versions.toReversed().map((version) => [version.id, version]));
  const gone = [...latest.values()].filter(({ deleted }) => deleted).sort((a, b) => b.at - a.at);
  if (gone.length === 0) return null;
  return (
    <div className="mt-1.5">
      <Disclosure
        label={t('Deleted ({count})', { count: gone.length })}
        className="items-center text-xs text-muted"
      >
        <ul className="box mt-1 divide-y">
          {gone.map(({ id, envelope }) => (
            <li key={id} className="flex items-start gap-2 px-3 py-2">
              <EnvelopeLine envelope={envelope} />
              <Button
                small
                onClick={() =>
                  review(t('Restore “{name}”', { name: envelope.name }), [
                    {
                      id,
                      base: 0,
                      envelope: { ...envelope, name: freeName(envelope.name, namesOf(stored)) },
                    },
                  ])
                }
              >
                {t('Restore')}
              </Button>
            </li>
          ))}
        </ul>
      </Disclosure>
    </div>
  );
}

function List({ stored }: Props): ReactNode {
  const [filter, setFilter] = useState('');
  const wanted = filter.trim().toLowerCase();
  const matching = stored.filter(({ envelope }) =>
    [envelope.name, ...envelope.sites].join(' ').toLowerCase().includes(wanted),
  );
  const global = stored.some(
    ({ envelope }) => envelope.sites.includes(EVERY_SITE) && !envelope.self_declared,
  );
  const blank = newEnvelope('balanced', EVERY_SITE);
  return (
    <section aria-label={t('Envelopes')}>
      <div className="mb-2 flex items-center gap-1.5">
        <h2 className="flex-1 font-semibold">{t('Envelopes')}</h2>
        <Button small onClick={() => startImport()}>
          <Upload />
          {t('Import')}
        </Button>
        <Button small onClick={() => editNew({ ...blank, name: '', sites: [] })}>
          <Plus />
          {t('New')}
        </Button>
      </div>
      {stored.length > LISTED && (
        <TextField
          bare
          className="mb-2"
          label={t('Filter')}
          example={t('Filter by name or site')}
          path="filter"
          value={filter}
          onChange={setFilter}
        />
      )}
      <ul className="box divide-y overflow-clip">
        {matching.slice(0, LISTED).map((each) => (
          <li key={each.id}>
            <Row onClick={() => edit(each)}>
              <EnvelopeLine envelope={each.envelope} />
            </Row>
            {each.envelope.extends === 'observe' && (
              <div className="px-3 pt-0.5 pb-2">
                <Propose observing={each} />
              </div>
            )}
          </li>
        ))}
        {matching.length > LISTED && (
          <li className="px-3 py-2 text-xs text-muted">
            {t('And {count} more. Filter to find one.', { count: matching.length - LISTED })}
          </li>
        )}
        {!global && (
          <li>
            <Row onClick={() => editNew({ ...blank, name: freeName(t('Every site'), namesOf(stored)) })}>
              <span className="flex-1">
                <span className="font-medium">{t('Every site')}</span>
                <span className="block text-xs text-muted">
                  {t('Not set. Add limits that hold everywhere.')}
                </span>
              </span>
            </Row>
          </li>
        )}
        <li>
          <Row onClick={() => push({ type: 'built-in' })}>
            <span className="flex-1">
              <span className="font-medium">{t('Built in')}</span>
              <span className="block text-xs text-muted">
                {t('What applies where no envelope does, and what always applies.')}
              </span>
            </span>
          </Row>
        </li>
      </ul>
      <Deleted stored={stored} />
    </section>
  );
}

export function Overview({ stored }: Props): ReactNode {
  const tab = useActiveTab();
  return (
    <>
      <Waiting stored={stored} />
      {tab && /^https?:/.test(tab.url) ? (
        <CurrentSite tab={tab} stored={stored} />
      ) : (
        <p className="box px-3 py-2.5 text-muted">
          {t(
            'An envelope says what an agent may do on a site without asking. Open a site in this window to give it one.',
          )}
        </p>
      )}
      <List stored={stored} />
      <Grants />
    </>
  );
}
