import { ArrowRight, ShieldCheck, TriangleAlert } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Cancelled, messageOf } from '@/components/state/failure';
import { request } from '@/components/state/request';
import { Badge } from '@/components/ui/Badge';
import { Button } from '@/components/ui/Button';
import { formatTime } from '@/components/ui/format';
import { Notice } from '@/components/ui/Notice';
import { Section } from '@/components/ui/Section';
import { Untrusted } from '@/components/ui/Untrusted';
import { Worded } from '@/components/ui/Worded';
import { t } from '@/lib/language/messages';
import type { ChangePreview } from '@/lib/messages/envelopes';
import { compileConditions } from '@/lib/policy/conditions';
import { Frame } from './Frame';
import { back, closeAfterSave, type ReviewView } from './view';
import { CHANGES, DECISIONS } from './words';

/** A rule's sentence is shown whole: its end may be the part that widens. */
const DIFFERENCE_LIMIT = 20_000;
const CHANGED_SHOWN = 20;

/** What allows more comes first, since it is what the person must not miss. */
const EFFECTS = [
  { effect: 'widens', label: t('Allows more'), colour: 'text-warn' },
  { effect: 'narrows', label: t('Allows less'), colour: 'text-good' },
  { effect: 'none', label: t('Other'), colour: 'text-muted' },
];

/** Such a rule takes a request's word for its recipients or amount only in a shape that is known. */
function allowsByFacts({ envelope }: ReviewView['edits'][number]): boolean {
  return (envelope?.rules ?? []).some(
    ({ decision, when }) => decision === 'allow' && when && compileConditions(when, true).needVouching,
  );
}

function Differences({ differences }: Pick<ChangePreview, 'differences'>): ReactNode {
  const names = [...new Set(differences.map(({ envelope }) => envelope))];
  const groups = EFFECTS.map((group) => ({
    ...group,
    items: differences.filter(({ effect }) => effect === group.effect),
  })).filter(({ items }) => items.length > 0);
  return (
    <Section title={t('Differences')}>
      {groups.length === 0 && <p className="text-muted">{t('None that affect a decision.')}</p>}
      {groups.map(({ label, colour, items }) => (
        <div key={label}>
          <h3 className={`mb-0.5 text-xs font-semibold ${colour}`}>{label}</h3>
          <ul className="list-disc space-y-1 pl-4 marker:text-edge">
            {items.map(({ envelope, text, effect }, index) => (
              <li key={index}>
                {(names.length > 1 || effect === 'none') && !text.includes(envelope) && (
                  <span className="text-muted">
                    <Untrusted text={envelope} />:{' '}
                  </span>
                )}
                <Worded text={text} limit={DIFFERENCE_LIMIT} />
              </li>
            ))}
          </ul>
        </div>
      ))}
    </Section>
  );
}

function Replay({ replayed, changed }: Pick<ChangePreview, 'replayed' | 'changed'>): ReactNode {
  const hint =
    changed.length > 0
      ? t(
          'It would have changed {count} of the last {replayed, plural, one {action} other {# actions}}, leaving grants aside.',
          { count: changed.length, replayed },
        )
      : undefined;
  return (
    <Section title={t('Recent actions')} hint={hint}>
      {changed.length === 0 && (
        <p className="text-muted">
          {replayed > 0
            ? t('It would not have changed the last {replayed, plural, one {action} other {# actions}}.', {
                replayed,
              })
            : t('There are none yet to try it on.')}
        </p>
      )}
      {changed.slice(0, CHANGED_SHOWN).map(({ at, site, summary, before, after }, index) => (
        <div key={index} className="py-2!">
          <Worded text={summary} />
          <p className="mt-0.5 flex flex-wrap items-center gap-1 text-xs text-muted">
            <Badge tone="plain">{DECISIONS[before].label}</Badge>
            <ArrowRight role="img" aria-label={t('becomes')} aria-hidden={false} className="size-3" />
            <Badge tone={DECISIONS[after].tone}>{DECISIONS[after].label}</Badge>
            <Untrusted text={`${formatTime(at)} · ${site}`} />
          </p>
        </div>
      ))}
      {changed.length > CHANGED_SHOWN && (
        <p className="text-xs text-muted">
          {t('And {count} more.', { count: changed.length - CHANGED_SHOWN })}
        </p>
      )}
    </Section>
  );
}

/** Shows what the worker says a change would do, and saves exactly that change. */
export function Review({ view: { title, about, edits } }: { view: ReviewView }): ReactNode {
  const [preview, setPreview] = useState<ChangePreview | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  const [attempts, setAttempts] = useState(0);
  const [busy, setBusy] = useState(false);
  useEffect(() => {
    request('previewEnvelopes', { edits }).then(setPreview, (error: unknown) => {
      setPreview(null);
      setFailure(messageOf(error));
    });
  }, [edits, attempts]);

  async function save({ digest }: ChangePreview): Promise<void> {
    setBusy(true);
    try {
      await request('saveEnvelopes', { edits, digest });
      closeAfterSave();
    } catch (error) {
      setFailure(error instanceof Cancelled ? null : messageOf(error));
      setAttempts(attempts + 1);
    }
    setBusy(false);
  }

  const [plainly, withStepUp] = edits.every(({ envelope }) => !envelope)
    ? [t('Delete'), t('Delete with step-up')]
    : [t('Save'), t('Save with step-up')];
  const actions = (
    <>
      <Button
        look={preview?.needsStepUp ? 'grave' : 'primary'}
        disabled={!preview || busy}
        // The button that led here was in the same place, so a double click must not save.
        onClick={({ detail }) => preview && detail < 2 && void save(preview)}
      >
        {preview?.needsStepUp ? withStepUp : plainly}
      </Button>
      <Button onClick={() => back()}>{t('Cancel')}</Button>
    </>
  );
  const change = preview && CHANGES[preview.kind];
  return (
    <Frame title={title} actions={actions}>
      {about && <p className="text-muted">{about}</p>}
      {failure && (
        <Notice tone="danger" role="alert">
          <Untrusted text={failure} />
        </Notice>
      )}
      {change && (
        <>
          <Notice
            tone={change.tone}
            role="status"
            icon={change.tone === 'warn' ? TriangleAlert : ShieldCheck}
          >
            <b className="font-semibold">{t('{sentence}.', { sentence: change.label })}</b> {change.meaning}
          </Notice>
          <Differences {...preview} />
          {edits.some(allowsByFacts) && (
            <p className="text-xs text-muted">
              {t(
                'On a site with no pack, the first request of each kind still asks, so that you can check that Ambit reads it correctly. Approve it, and the rule applies from then on.',
              )}
            </p>
          )}
          <Replay {...preview} />
        </>
      )}
    </Frame>
  );
}
