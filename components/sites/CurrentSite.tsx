import { Eye, FileDown, SlidersHorizontal } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ActiveTab } from '@/components/header/useActiveTab';
import { attempt } from '@/components/state/failure';
import { request } from '@/components/state/request';
import { Button } from '@/components/ui/Button';
import { term } from '@/components/ui/format';
import { Untrusted } from '@/components/ui/Untrusted';
import { t } from '@/lib/language/messages';
import { worded } from '@/lib/language/worded';
import type { StoredEnvelope } from '@/lib/messages/envelopes';
import { capitalise } from '@/lib/policy/describe';
import type { Marking, Preset } from '@/lib/policy/envelope';
import { indexEnvelopes, matchHost } from '@/lib/policy/envelope-set';
import { PRESET_ORDER, PRESETS } from '@/lib/policy/presets';
import { sensitivityOf } from '@/lib/policy/sensitivity';
import { hostOf } from '@/lib/policy/sites';
import { type TemplateName, TEMPLATES } from '@/lib/policy/templates';
import { applyStart, type Site, siteAt } from './current-site';
import { Meter, useMeters } from './Meter';
import { edit, review, startImport } from './view';

interface Option {
  label: string;
  description: string;
  pressed?: boolean;
  choose: () => void;
}

function Options({ label, options }: { label: string; options: Option[] }): ReactNode {
  return (
    <div role="group" aria-label={label}>
      <p className="mb-1 text-xs text-muted">{label}</p>
      <div className="grid grid-cols-2 gap-1 min-[32rem]:grid-cols-4">
        {options.map((option) => (
          <Button
            key={option.label}
            small
            title={option.description}
            aria-pressed={option.pressed}
            onClick={option.choose}
            className="aria-pressed:border-accent aria-pressed:bg-accent-wash aria-pressed:text-accent"
          >
            {option.label}
          </Button>
        ))}
      </div>
    </div>
  );
}

const MARKINGS = {
  confidential: t('After an agent reads this site, sending data to each new site asks once.'),
  restricted: t('After an agent reads this site, sending data to any other site always asks.'),
};

/** Saves at once if that only adds the marking. Anything more is shown first. */
async function mark(site: Site, sensitivity: Marking): Promise<void> {
  const change = site.edit((envelope) => ({ ...envelope, sensitivity }));
  const { differences, digest } = await request('previewEnvelopes', { edits: [change] });
  const displaces =
    change.base === 0 && site.governing?.envelope.rules.some(({ decision }) => decision === 'allow');
  if (displaces || differences.some(({ effect }) => effect === 'widens'))
    review(t('Mark as {marking}', { marking: term(sensitivity) }), [change]);
  else await request('saveEnvelopes', { edits: [change], digest });
}

async function propose(observing: StoredEnvelope): Promise<void> {
  const envelope = await request('proposeEnvelope', { id: observing.id });
  const added = envelope.rules.length > observing.envelope.rules.length;
  const notice = added
    ? t(
        'Proposed from what Ambit observed: the balanced preset, with rules and budgets that just cover it. Nothing changes until you save.',
      )
    : t(
        'Ambit observed nothing that it would propose a rule for, so this is the balanced preset. Nothing changes until you save.',
      );
  edit({ ...observing, envelope }, notice);
}

export function Propose({ observing }: { observing: StoredEnvelope }): ReactNode {
  return (
    <Button small onClick={() => void attempt(() => propose(observing))}>
      <Eye />
      {t('Propose an envelope')}
    </Button>
  );
}

function FetchManifest({ tab }: { tab: ActiveTab }): ReactNode {
  const [busy, setBusy] = useState(false);
  function fetchIt(): void {
    const { origin } = new URL(tab.url);
    setBusy(true);
    void attempt(async () =>
      startImport(await request('fetchManifest', { tabId: tab.id, origin }), origin),
    ).then(() => setBusy(false));
  }
  return (
    <Button
      small
      look="quiet"
      disabled={busy}
      title={t('Without cookies. A manifest only tightens.')}
      onClick={fetchIt}
    >
      <FileDown />
      {t('Fetch the site’s manifest')}
    </Button>
  );
}

export function CurrentSite({ tab, stored }: { tab: ActiveTab; stored: StoredEnvelope[] }): ReactNode {
  const site = siteAt(tab.url, stored);
  const { pattern, governing } = site;
  const preset = governing?.envelope.extends ?? 'balanced';
  const host = hostOf(tab.url);
  const marking = sensitivityOf(
    host,
    matchHost(indexEnvelopes(site.covering.map(({ envelope }) => envelope)), host, 'destination'),
  );
  const meters = useMeters('url', tab.url).filter((meter) => !meter.preset);

  const start = (from: Preset | TemplateName, label: string, description: string): Option => ({
    label,
    description,
    choose: () =>
      review(
        t('{start} for {site}', { start: label, site: pattern }),
        [site.edit((envelope) => applyStart(from, envelope))],
        description,
      ),
  });
  function refine(): void {
    const { id, base, envelope } = site.edit((same) => same);
    if (envelope) edit({ id, revision: base, envelope });
  }

  return (
    <section aria-label={t('This site')} className="box divide-y *:px-3 *:py-2.5">
      <div>
        <div className="flex items-start justify-between gap-2">
          <h2 className="min-w-0 text-base font-semibold">
            <Untrusted text={pattern} />
          </h2>
          <Button small onClick={refine}>
            <SlidersHorizontal />
            {t('Refine')}
          </Button>
        </div>
        <p className="mt-0.5 text-xs text-muted">
          {governing && governing.envelope.name !== pattern && (
            <Untrusted text={`${t('Under “{name}”.', { name: governing.envelope.name })} `} />
          )}
          {worded(PRESETS[preset].description)}
          {!!governing?.envelope.rules.length && ` ${t('Your rules come first.')}`}
        </p>
      </div>
      {meters.length > 0 && (
        <div className="space-y-1.5">
          {meters.map((meter, index) => (
            <Meter key={index} budget={meter} />
          ))}
        </div>
      )}
      <div className="space-y-2">
        <Options
          label={t('Preset')}
          options={PRESET_ORDER.map((name) => ({
            ...start(name, capitalise(term(name)), worded(PRESETS[name].description)),
            pressed: name === preset,
          }))}
        />
        <Options
          label={t('Add a template')}
          options={Object.entries(TEMPLATES).map(([name, { title, description }]) =>
            start(name as TemplateName, worded(title), worded(description)),
          )}
        />
        <Options
          label={t('Mark its data as')}
          options={(['confidential', 'restricted'] as const).map((name) => ({
            label: capitalise(term(name)),
            description: MARKINGS[name],
            pressed: marking === name,
            choose: () => void attempt(() => mark(site, marking === name ? 'public' : name)),
          }))}
        />
      </div>
      <div className="px-1! py-1!">
        <FetchManifest tab={tab} />
      </div>
    </section>
  );
}
