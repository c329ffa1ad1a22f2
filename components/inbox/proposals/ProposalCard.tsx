import { Handshake } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Terms } from '@/components/delegate/Handover';
import { AnswerRow } from '@/components/inbox/answers/AnswerRow';
import { onCardKey } from '@/components/inbox/keys';
import { unsettle, useSteady } from '@/components/inbox/steadiness';
import { useCredentials } from '@/components/state/credentials';
import { send } from '@/components/state/request';
import { Button } from '@/components/ui/Button';
import { Disclosure } from '@/components/ui/Disclosure';
import { Fact, Facts } from '@/components/ui/Facts';
import { Notice } from '@/components/ui/Notice';
import { rich } from '@/components/ui/rich';
import { TimeLeft } from '@/components/ui/TimeLeft';
import { WASH } from '@/components/ui/tone';
import { Untrusted, UntrustedBlock } from '@/components/ui/Untrusted';
import { isNamed } from '@/lib/delegation/agent-names';
import { finerTermsOf } from '@/lib/delegation/proposal';
import { t } from '@/lib/language/messages';
import { isGrave, type Proposal } from '@/lib/messages/proposal';
import { Permits } from './Permits';

function Answers({ proposal }: { proposal: Proposal }): ReactNode {
  const { id, outlook } = proposal;
  const grave = isGrave(proposal);
  const asksTwice = useCredentials().length === 0 && grave;
  const [note, setNote] = useState<string | null>(null);
  const [confirming, setConfirming] = useState(false);
  const [sending, setSending] = useState(false);
  const ready = useSteady(id) && !sending;
  const said = { id, note: note?.trim() || undefined };
  const give = (answer: Promise<boolean>): void => {
    setSending(true);
    void answer.then(() => setSending(false));
  };
  const approve = (): void => give(send('approveProposal', { ...said, shown: outlook }));
  const askAgain = (): void => {
    unsettle(id);
    setConfirming(true);
  };
  return (
    <>
      <AnswerRow answer={{ note, setNote, ready, deny: () => give(send('denyProposal', said)) }}>
        <Button
          look={grave ? 'grave' : 'primary'}
          aria-keyshortcuts="a"
          className="max-w-36 flex-1"
          disabled={!ready || confirming}
          onClick={asksTwice ? askAgain : approve}
        >
          {t('Approve')}
        </Button>
      </AnswerRow>
      {confirming && (
        <div className="space-y-2 rounded-md bg-grave-wash p-2 text-grave">
          <p id={`${id}-confirm`} className="text-xs font-medium">
            {t('This lets grave actions run without asking you. Read it once more.')}
          </p>
          <div className="flex justify-end gap-1.5 text-ink">
            <Button onClick={() => setConfirming(false)}>{t('Cancel')}</Button>
            <Button
              autoFocus
              look="grave"
              aria-describedby={`${id}-confirm`}
              disabled={!ready}
              onClick={approve}
            >
              {t('Confirm')}
            </Button>
          </div>
        </div>
      )}
    </>
  );
}

export function ProposalCard({ proposal }: { proposal: Proposal }): ReactNode {
  const { id, agent, ask, envelope, outlook, expiresAt } = proposal;
  const who = isNamed(agent) ? <Untrusted text={agent} /> : t('any unnamed agent');
  return (
    <article
      id={id}
      aria-labelledby={`${id}-summary`}
      tabIndex={0}
      onKeyDown={onCardKey}
      className="box scroll-mt-3 overflow-clip shadow-xs outline-offset-0"
    >
      <div
        className={`flex items-center gap-1.5 px-3 py-1.5 text-xs ${WASH[isGrave(proposal) ? 'grave' : 'accent']}`}
      >
        <Handshake />
        <span className="truncate font-semibold">{t('Proposal')}</span>
        <span className="ml-auto whitespace-nowrap">{id}</span> · <TimeLeft until={expiresAt} />
      </div>
      <div className="space-y-2.5 px-3 pt-2.5 pb-1.5">
        <h3 id={`${id}-summary`} className="text-base font-semibold">
          {ask.minutes % 60 === 0
            ? rich('Delegate to {who} for {count, plural, one {# hour} other {# hours}}', {
                who,
                count: ask.minutes / 60,
              })
            : rich('Delegate to {who} for {count, plural, one {# minute} other {# minutes}}', {
                who,
                count: ask.minutes,
              })}
        </h3>
        <Facts>
          <Permits proposal={proposal} />
          <Fact label={t('Only in')}>
            <ul>
              {envelope.authority.targets.map((target) => (
                <li key={target}>
                  <Untrusted text={target.replace(/^https:\/\//, '')} />
                  {target === finerTermsOf(ask).chat && (
                    <span className="text-xs text-muted"> · {t('reading and prompts only')}</span>
                  )}
                </li>
              ))}
            </ul>
          </Fact>
          <Fact label={t('Beyond')}>
            <span className="text-xs">
              {t(
                'Over a count, it asks you. Anything else is refused until you release the agent. Your deny rules hold.',
              )}
            </span>
          </Fact>
        </Facts>
        {outlook.replaces.length > 0 && (
          <Notice tone="warn">
            {rich(
              'Approving ends {ids} and lifts its limits. A result that you have not committed is given up.',
              {
                ids: <Untrusted text={outlook.replaces.join(', ')} />,
              },
            )}
          </Notice>
        )}
        <div>
          <p className="mb-1 text-xs text-muted">{t('The agent’s claim, which Ambit cannot check')}</p>
          <UntrustedBlock label={t('The agent’s claim')} text={ask.goal} />
        </div>
        <Answers proposal={proposal} />
        <div className="-mt-1 text-xs">
          <Disclosure label={t('Details')} className="-ml-1 items-center pr-1 text-muted hover:text-ink">
            <div className="py-1.5">
              <Terms envelope={envelope} />
            </div>
          </Disclosure>
        </div>
      </div>
    </article>
  );
}
