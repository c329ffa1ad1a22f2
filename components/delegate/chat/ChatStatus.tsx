import { useLiveQuery } from 'dexie-react-hooks';
import { ClipboardCheck, Ear, Hourglass, Lock, Scissors, TriangleAlert, type LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { attempt } from '@/components/state/failure';
import { send } from '@/components/state/request';
import { openScreen } from '@/components/state/screen';
import { useTickets } from '@/components/state/tickets';
import { Button } from '@/components/ui/Button';
import { Disclosure } from '@/components/ui/Disclosure';
import { Field } from '@/components/ui/Field';
import { Notice } from '@/components/ui/Notice';
import type { Tone } from '@/components/ui/tone';
import { Untrusted, UntrustedBlock } from '@/components/ui/Untrusted';
import { OPEN, type State, WORKING } from '@/lib/delegation/lifecycle';
import type { DelegationRecord } from '@/lib/delegation/record';
import { t } from '@/lib/language/messages';
import { worded } from '@/lib/language/worded';
import { conversationOf } from '@/lib/ledger/chat-queries';
import { type Conversation, MAX_TURN_CHARS } from '@/lib/messages/chat';
import { continueChat } from './send';

const GO_AHEAD = t('Go ahead, and deliver.');
const TALKING: readonly State[] = [...WORKING, 'countered', 'escalated', 'delivered'];
const IDLE: Conversation['phase'][] = ['ready', 'waiting', 'listening', 'stopped'];

function progressOf({ phase, problem, site, tab }: Conversation, held: boolean): [Tone, LucideIcon, string] {
  if (held) return ['warn', Scissors, t('NOT sent yet. Its card waits in the Inbox.')];
  if (problem) return ['danger', TriangleAlert, worded(problem)];
  const name = site?.name ?? t('the chat');
  if (phase === 'ready')
    return [
      'accent',
      ClipboardCheck,
      tab ? t('It is in the field. Press the page’s Send.') : t('Copied. Paste it into the chat.'),
    ];
  if (phase !== 'waiting' && phase !== 'listening')
    return ['plain', Hourglass, t('Sending to {name}…', { name })];
  if (!site?.replies.length) return ['plain', ClipboardCheck, t('Sent. Paste each reply under Replies.')];
  return phase === 'waiting'
    ? ['accent', Hourglass, t('Sent. Waiting for {name} to finish its reply…', { name })]
    : ['plain', Ear, t('Watching {name} for further replies.', { name })];
}

function FollowUp({ record, disabled }: { record: DelegationRecord; disabled: boolean }): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const text = typed ?? (record.state === 'accepted' ? GO_AHEAD : '');
  const blocked = disabled || text.trim() === '';
  return (
    <form
      className="flex items-end gap-1.5"
      onSubmit={(event) => {
        event.preventDefault();
        if (!blocked) void attempt(() => continueChat(record.id, text)).then((sent) => sent && setTyped(''));
      }}
    >
      <Field
        label={t('Follow-up')}
        maxLength={MAX_TURN_CHARS}
        value={text}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Button type="submit" look={record.state === 'accepted' ? 'primary' : 'plain'} disabled={blocked}>
        {t('Send turn')}
      </Button>
    </form>
  );
}

/** What is happening in a delegation's chat, and the next turn. */
export function ChatStatus({ record }: { record: DelegationRecord }): ReactNode {
  const { id, prompt, state, loss } = record;
  const conversation = useLiveQuery(() => conversationOf(id), [id]);
  const held =
    useTickets()?.some(({ chat, state }) => chat?.delegation === id && state === 'waiting') ?? false;
  const barred = state === 'revoked' || state === 'rejected';
  if (!conversation || !(OPEN.includes(state) || barred || conversation.draft)) return null;

  const { phase, outgoing, site, tab, draft } = conversation;
  const [tone, icon, words] = progressOf(conversation, held);
  const idle = IDLE.includes(phase);
  const part = outgoing?.part ?? null;
  const button = (label: string, onClick: () => void): ReactNode => (
    <Button small className="text-ink" onClick={onClick}>
      {label}
    </Button>
  );
  const resend = (label: string, what: string | number): ReactNode =>
    button(label, () => void attempt(() => continueChat(id, what)));

  const release = (): void => void send('advanceDelegation', { id, event: { type: 'close' } });

  let action: ReactNode;
  if (held) action = button(t('See it'), () => openScreen('Inbox'));
  else if (outgoing && phase === 'stopped') action = resend(t('Try again'), part ?? outgoing.text);
  else if (outgoing && phase === 'ready' && tab === null)
    action = resend(t('Copy again'), part ?? outgoing.text);
  const hasMore = part !== null && part + 1 < prompt.length;
  const unmeasured = site && !loss.wire && (phase === 'waiting' || phase === 'listening');
  return (
    <section aria-label={t('Chat')} className="space-y-2">
      {OPEN.includes(state) && (
        <Notice role="status" tone={tone} icon={icon} action={action}>
          {part !== null &&
            prompt.length > 1 &&
            `${t('Part {part} of {count}.', { part: part + 1, count: prompt.length })} `}
          <Untrusted text={words} limit={400} />
        </Notice>
      )}
      {barred && (
        <Notice role="status" tone="plain" icon={Lock} action={button(t('Release chat'), release)}>
          {t('Further turns in its chat are refused until you release it.')}
        </Notice>
      )}
      {unmeasured && (
        <p className="text-xs text-muted">
          {t('Not measured on the wire: the page sent the text in a way that Ambit cannot read.')}
        </p>
      )}
      {hasMore &&
        TALKING.includes(state) &&
        idle &&
        phase !== 'stopped' &&
        resend(
          tab ? t('Send part {part} now', { part: part + 2 }) : t('Copy part {part} now', { part: part + 2 }),
          part + 1,
        )}
      {!hasMore && TALKING.includes(state) && record.replies.length > 0 && (
        <FollowUp key={record.replies.length} record={record} disabled={!idle} />
      )}
      {draft && (
        <div className="text-xs">
          <Disclosure label={t('Your own draft is kept, and goes back afterwards')} className="text-muted">
            <UntrustedBlock label={t('Your draft')} text={draft} />
          </Disclosure>
        </div>
      )}
    </section>
  );
}
