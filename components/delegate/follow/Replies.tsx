import { type ReactNode, useState } from 'react';
import { act } from '@/components/delegate/acts';
import { revisionDraft } from '@/components/delegate/compose/draft';
import { compose } from '@/components/delegate/view';
import { Choice, TextField } from '@/components/sites/form/fields';
import { Button } from '@/components/ui/Button';
import { Disclosure } from '@/components/ui/Disclosure';
import { Fact, Facts } from '@/components/ui/Facts';
import { formatTime } from '@/components/ui/format';
import { Section } from '@/components/ui/Section';
import { Untrusted, UntrustedBlock } from '@/components/ui/Untrusted';
import { canMove, OPEN } from '@/lib/delegation/lifecycle';
import type { DelegationRecord } from '@/lib/delegation/record';
import { type Reply, ReplyMove } from '@/lib/delegation/reply';
import { t } from '@/lib/language/messages';
import { worded } from '@/lib/language/worded';

/** A reply cannot propose another identity or root intent. */
const KEPT = ['id', 'root_id', 'parent_id', 'intent'];

const KIND_NAMES: Partial<Record<Reply['kind'], string>> = {
  accept: t('Acceptance'),
  partial_accept: t('Partial acceptance'),
  counter_offer: t('Counter-offer'),
  reject: t('Rejection'),
  checkpoint: t('Checkpoint'),
  escalate: t('Escalation'),
  deliver: t('Delivery'),
};
const kindName = (kind: Reply['kind']): string => KIND_NAMES[kind] ?? t('No status given');

function Differences({ differences }: Pick<Reply, 'differences'>): ReactNode {
  return (
    <dl aria-label={t('Differences')} className="space-y-1.5 text-xs">
      {differences.map(({ path, label, offered, proposed }) => (
        <div key={path}>
          <dt className="mb-0.5 font-medium">{worded(label, 'label')}</dt>
          <dd className="grid grid-cols-[3.75rem_minmax(0,1fr)] gap-x-2 rounded-t-md bg-sunken px-2 py-0.5">
            <span className="text-muted">{t('Offered')}</span> <Untrusted text={offered || t('not set')} />
          </dd>
          <dd className="grid grid-cols-[3.75rem_minmax(0,1fr)] gap-x-2 rounded-b-md bg-warn-wash px-2 py-0.5">
            <span className="text-warn">{t('Proposed')}</span> <Untrusted text={proposed} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Classify({ id, text }: { id: string; text: string }): ReactNode {
  const [as, setAs] = useState<ReplyMove>();
  return (
    <div className="flex items-end gap-1.5">
      <Choice
        label={t('What is this reply?')}
        className="flex-1"
        value={as}
        options={ReplyMove.options}
        describe={kindName}
        onChange={setAs}
        none={{ label: t('Choose'), onChoose: () => setAs(undefined) }}
      />
      <Button className="h-7.25!" disabled={!as} onClick={() => void act(id, { type: 'reply', text, as })}>
        {t('Classify')}
      </Button>
    </div>
  );
}

function OneReply({ record, index }: { record: DelegationRecord; index: number }): ReactNode {
  const { kind, at, text, reason, accepted, declined, differences } = record.replies[index]!;
  const latest = index === record.replies.length - 1;
  const unclassified = latest && kind === 'unstructured' && OPEN.includes(record.state);
  const proposals = differences.filter(({ path }) => !KEPT.includes(path));
  const edits = Object.fromEntries(proposals.map(({ path, proposed }) => [path, proposed]));
  const whole = <UntrustedBlock label={t('Reply {index}', { index: index + 1 })} text={text} />;
  return (
    <div className="space-y-1.5">
      <p className="flex items-baseline justify-between font-medium">
        {kindName(kind)} <span className="text-xs font-normal text-muted">{formatTime(at)}</span>
      </p>
      {(reason ?? accepted ?? declined) && (
        <Facts>
          <Fact label={t('Reason')}>{reason}</Fact>
          <Fact label={t('Accepts')}>{accepted}</Fact>
          <Fact label={t('Declines')}>{declined}</Fact>
        </Facts>
      )}
      {differences.length > 0 && <Differences differences={differences} />}
      {latest && record.state === 'countered' && proposals.length > 0 && (
        <Button small onClick={() => compose(revisionDraft(record, edits))}>
          {t('Revise with these terms')}
        </Button>
      )}
      {unclassified ? (
        <>
          {whole}
          <Classify id={record.id} text={text} />
        </>
      ) : (
        <Disclosure label={t('Whole reply')} className="mb-0 items-center text-xs text-muted">
          {whole}
        </Disclosure>
      )}
    </div>
  );
}

function Paste({ id }: { id: string }): ReactNode {
  const [text, setText] = useState('');
  const record = async (): Promise<void> => {
    if (await act(id, { type: 'reply', text })) setText('');
  };
  return (
    <div className="space-y-1.5">
      <TextField
        lines
        label={t('Paste a reply')}
        example={t('If Ambit has not read it by itself')}
        path="reply"
        value={text}
        onChange={setText}
      />
      <Button small disabled={!text.trim()} onClick={() => void record()}>
        {t('Record reply')}
      </Button>
    </div>
  );
}

/** Newest first. */
export function Replies({ record }: { record: DelegationRecord }): ReactNode {
  const { id, state, replies } = record;
  const pastes = canMove(state, 'deliver') || state === 'countered';
  if (replies.length === 0 && !pastes) return null;
  return (
    <Section
      title={t('Replies')}
      hint={t("A reply is the delegate's claim. It cannot widen, verify or commit.")}
    >
      {replies
        .map(({ at }, index) => <OneReply key={`${index} ${at}`} record={record} index={index} />)
        .reverse()}
      {pastes && <Paste id={id} />}
    </Section>
  );
}
