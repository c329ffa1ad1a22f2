import type { ReactNode } from 'react';
import { Fact } from '@/components/ui/Facts';
import { Untrusted } from '@/components/ui/Untrusted';
import { finerTermsOf } from '@/lib/delegation/proposal';
import { t } from '@/lib/language/messages';
import { worded } from '@/lib/language/worded';
import type { Effect, Proposal } from '@/lib/messages/proposal';

/** In the terms that the gate counts: edits have no counter of their own, and share the count of all changes. */
function whatOf(action: Effect['action'], { ask, envelope }: Proposal): string {
  const { messages, posts, deletes, writes, money } = envelope.budget;
  const { runs = 0, schedules = 0, cancellations = 0 } = finerTermsOf(ask).most;
  switch (action) {
    case 'comment':
    case 'message':
      return t('Send up to {count, plural, one {# comment or message} other {# comments or messages}}', {
        count: messages ?? 0,
      });
    case 'publish':
      return t('Publish {count, plural, one {once} other {up to # times}}', { count: posts ?? 0 });
    case 'delete':
      return t('Delete up to {count, plural, one {# thing} other {# things}} of any size, for good', {
        count: deletes ?? 0,
      });
    case 'edit':
      return t('Create and edit, up to {count} changes in all', { count: writes ?? 0 });
    case 'cancel':
      return t('Cancel {count, plural, one {one thing} other {up to # things}}', { count: cancellations });
    case 'schedule':
      return t(
        'Set up {count, plural, one {one thing that keeps} other {up to # things that keep}} running',
        { count: schedules },
      );
    case 'run':
      return t('Run code or deploy {count, plural, one {once} other {up to # times}}', { count: runs });
    case 'pay':
      return t('Pay up to {money}', { money: money ?? '' });
  }
}

function changeOf({ now, after }: Effect): string {
  if (after === 'deny') return t('Stays refused');
  if (after !== 'allow') return t('Still asks you each time');
  if (now === 'allow') return t('Runs unasked already');
  return now === 'deny'
    ? t('Would run unasked. Now it is refused')
    : t('Would run unasked. Now each one asks you');
}

/** What approval would permit, as Ambit worked it out. No word here is the agent's. */
export function Permits({ proposal }: { proposal: Proposal }): ReactNode {
  const { ask, outlook } = proposal;
  const { effects } = outlook;
  const differs = ({ action }: Effect): boolean =>
    effects.filter((other) => other.action === action).length > 1;
  return (
    <Fact label={t('May')}>
      <ul className="space-y-1">
        {effects.map((effect) => (
          <li key={effect.action + effect.sites.join()}>
            <p className="font-medium">{whatOf(effect.action, proposal)}</p>
            <p
              className={`text-xs ${effect.after === 'allow' && effect.now !== 'allow' ? 'font-medium text-warn' : 'text-muted'}`}
            >
              {differs(effect) && <Untrusted text={`${effect.sites.join(', ')}: `} />}
              {changeOf(effect)}
            </p>
            {effect.except.map((rule) => (
              <p key={rule} className="text-xs text-muted">
                <Untrusted text={t('Your rule still holds: {rule}', { rule: worded(rule) })} />
              </p>
            ))}
          </li>
        ))}
        {ask.web_ai && (
          <li className="font-medium">
            {t(
              'Hand up to {count, plural, one {# task} other {# tasks}} to an AI chat, with any text that it has read',
              { count: ask.web_ai.tasks },
            )}
          </li>
        )}
        {effects.length === 0 && <li className="font-medium">{t('Read, and change nothing')}</li>}
      </ul>
    </Fact>
  );
}
