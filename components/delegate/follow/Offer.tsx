import { type ReactNode, useState } from 'react';
import { offer } from '@/components/delegate/acts';
import { type ChatChoice, ChatPicker } from '@/components/delegate/chat/ChatPicker';
import { sendToChat } from '@/components/delegate/chat/send';
import { GrantTick } from '@/components/delegate/Tick';
import { useView } from '@/components/delegate/view';
import { attempt } from '@/components/state/failure';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { rich } from '@/components/ui/rich';
import { Untrusted } from '@/components/ui/Untrusted';
import type { DelegationRecord } from '@/lib/delegation/record';
import { t } from '@/lib/language/messages';
import { worded } from '@/lib/language/worded';

/** Hands a draft over, or sends an offer that never reached its chat again. If its loss is over the threshold, the person reads why first. */
export function Offer({ record: { id, target, state } }: { record: DelegationRecord }): ReactNode {
  const view = useView();
  const { hesitation, way } = view.type === 'follow' ? view : {};
  const [grant, setGrant] = useState(way?.grant ?? false);
  const [chat, setChat] = useState<ChatChoice | null>(way?.chat ?? null);
  const toChat = target.kind === 'chat';
  // The prompt was fitted to one site, and its receipts and losses name that site.
  const astray = toChat && chat?.destination.via === 'chat' && chat.target.name !== target.name;
  const labels = toChat ? [t('Send to chat'), t('Send anyway')] : [t('Bind agent'), t('Bind anyway')];
  return (
    <div className="box space-y-2 p-3">
      {toChat ? (
        <ChatPicker value={chat} onChange={setChat} />
      ) : (
        <GrantTick checked={grant} onChange={setGrant} />
      )}
      {astray && (
        <Notice tone="warn" role="status">
          {rich(
            'This prompt was fitted to {name}, and not to that chat. A focused field or the clipboard takes any prompt.',
            { name: <Untrusted text={target.name} /> },
          )}
        </Notice>
      )}
      {hesitation && (
        <Notice tone={hesitation.needs === 'step_up' ? 'grave' : 'warn'} role="alert">
          {t('{reason} Nothing has been handed over.', { reason: worded(hesitation.reason) })}
        </Notice>
      )}
      <Button
        look={hesitation ? 'grave' : 'primary'}
        disabled={toChat && (!chat || astray)}
        onClick={() =>
          void (state !== 'draft' && chat
            ? attempt(() => sendToChat(id, chat.destination))
            : offer(id, { grant, chat }, !!hesitation))
        }
      >
        {labels[hesitation ? 1 : 0]}
      </Button>
    </div>
  );
}
