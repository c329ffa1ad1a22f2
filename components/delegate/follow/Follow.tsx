import { type ReactNode, useEffect, useState } from 'react';
import { act } from '@/components/delegate/acts';
import { ChatStatus } from '@/components/delegate/chat/ChatStatus';
import { revisionDraft } from '@/components/delegate/compose/draft';
import { Handover, Terms } from '@/components/delegate/Handover';
import { Strangers } from '@/components/delegate/Strangers';
import { StateBadge } from '@/components/delegate/Tree';
import { compose, focusScreen, showList } from '@/components/delegate/view';
import { sentenceCase, valueName } from '@/components/delegate/words';
import { TextField } from '@/components/sites/form/fields';
import { Frame } from '@/components/sites/Frame';
import { Button } from '@/components/ui/Button';
import { Disclosure } from '@/components/ui/Disclosure';
import { formatMoment } from '@/components/ui/format';
import { rich } from '@/components/ui/rich';
import { Untrusted, UntrustedBlock } from '@/components/ui/Untrusted';
import { isBinding } from '@/lib/delegation/authority';
import { canMove, OPEN, WORKING } from '@/lib/delegation/lifecycle';
import { type DelegationRecord, isStale, type Records } from '@/lib/delegation/record';
import { t } from '@/lib/language/messages';
import { expiryTime } from '@/lib/policy/envelope';
import { Alerts } from './Alerts';
import { Brief } from './Brief';
import { Delivery } from './Delivery';
import { Family } from './Family';
import { BudgetLeftSection, Quality, StateVersion } from './Health';
import { Lifecycle } from './Lifecycle';
import { Offer } from './Offer';
import { Receipts } from './Receipts';
import { Replies } from './Replies';
import { Stages } from './Stages';

const PAIR = 'grid grid-cols-1 gap-4 min-[36rem]:grid-cols-2 min-[36rem]:gap-3';

function Moves({ record, onResume }: { record: DelegationRecord; onResume: () => void }): ReactNode {
  const { id, state, offeredAt } = record;
  const move = (type: 'commit' | 'suspend' | 'revoke' | 'close') => () => void act(id, { type });
  return (
    <>
      {canMove(state, 'commit') && (
        <Button look={isStale(record) ? 'plain' : 'primary'} onClick={move('commit')}>
          {t('Commit')}
        </Button>
      )}
      {canMove(state, 'revise') && (
        <Button onClick={() => compose(revisionDraft(record))}>{t('Revise')}</Button>
      )}
      {canMove(state, 'suspend') && <Button onClick={move('suspend')}>{t('Suspend')}</Button>}
      {canMove(state, 'resume') && (
        <Button onClick={onResume}>{state === 'delivered' ? t('Reopen') : t('Resume')}</Button>
      )}
      <Button
        className="ml-auto text-danger"
        onClick={move(offeredAt === null && state === 'draft' ? 'close' : 'revoke')}
      >
        {offeredAt === null && state === 'draft' ? t('Discard') : t('Revoke')}
      </Button>
    </>
  );
}

export function Follow({ record, records }: { record: DelegationRecord; records: Records }): ReactNode {
  const { id, state, envelope, target, delivery, granted, moves } = record;
  const until = expiryTime(envelope.authority.expires);
  const name = <Untrusted text={valueName(target.name)} />;
  const draft = state === 'draft';
  const ended = !OPEN.includes(state);
  const [note, setNote] = useState('');
  const resume = (): void => void act(id, { type: 'resume', note }).then((done) => done && setNote(''));
  // A button goes once it has done its work, and would take a keyboard user's place with it.
  useEffect(() => {
    if (document.activeElement === document.body) focusScreen(ended);
  }, [moves.length, ended]);
  return (
    <Frame
      title={id}
      onBack={showList}
      aside={
        <span role="status" aria-label={t('State of the delegation')}>
          <StateBadge record={record} />
        </span>
      }
      actions={!ended && <Moves record={record} onResume={resume} />}
    >
      <div className="space-y-2.5">
        <div>
          <p className="font-medium">
            <Untrusted text={envelope.task.goal} limit={400} />
          </p>
          {record.byAgent && (
            <p className="text-xs text-muted">{t('The agent’s claim, which Ambit cannot check')}</p>
          )}
          <p className="text-xs text-muted">
            {isBinding(record) ? rich('Binds {name}', { name }) : rich('For {name}', { name })}
            {granted && t(', as a grant too')} · {envelope.authority.commit_class} ·{' '}
            {Number.isFinite(until) ? t('until {moment}', { moment: formatMoment(until) }) : t('no expiry')}
          </p>
        </div>
        <Lifecycle record={record} />
        <Alerts record={record} records={records} />
        {target.kind === 'agent' && WORKING.includes(state) && <Brief record={record} />}
        {isBinding(record) && <Strangers records={records} />}
      </div>
      {draft ? <Offer record={record} /> : target.kind === 'chat' && <ChatStatus record={record} />}
      {state === 'offered' && target.kind === 'chat' && (
        <div className="space-y-1.5">
          <Disclosure label={t('Send it another way')} className="items-center text-xs text-muted">
            <Offer record={record} />
          </Disclosure>
        </div>
      )}
      {delivery && (
        <Delivery
          key={moves.filter(({ move }) => move === 'deliver' || move === 'rebase').length}
          record={record}
          delivery={delivery}
        />
      )}
      <Replies record={record} />
      {target.kind === 'agent' && canMove(state, 'resume') && (
        <TextField
          lines
          label={t('Note to the agent')}
          hint={t('The agent gets it when you resume the delegation.')}
          path="note"
          value={note}
          onChange={setNote}
        />
      )}
      {draft ? <Handover record={record} /> : <Stages record={record} />}
      <div className={PAIR}>
        <BudgetLeftSection record={record} />
        <Quality record={record} records={records} />
      </div>
      <Family record={record} records={records} />
      <StateVersion record={record} />
      <Receipts record={record} />
      <div className="space-y-1.5">
        {!draft && record.prompt.length > 0 && (
          <Disclosure label={t('Prompt')} className="font-medium">
            <div className="*:max-h-72">
              <UntrustedBlock code label={t('Text of the prompt')} text={record.prompt.join('\n\n')} />
            </div>
          </Disclosure>
        )}
        <Disclosure label={t('All terms')} className="font-medium">
          <div className="box px-3 py-2.5">
            <Terms envelope={envelope} />
          </div>
        </Disclosure>
        {moves.length > 0 && (
          <Disclosure label={t('History')} className="font-medium">
            <ol className="box space-y-0.5 px-3 py-2.5 text-xs">
              {moves.map(({ at, move }, index) => (
                <li key={index} className="flex justify-between">
                  {sentenceCase(move)} <span className="text-muted">{formatMoment(at)}</span>
                </li>
              ))}
            </ol>
          </Disclosure>
        )}
      </div>
    </Frame>
  );
}
