import { useLiveQuery } from 'dexie-react-hooks';
import { useEffect, type Dispatch, type ReactNode, type SetStateAction } from 'react';
import { Menu } from '@/components/ui/Choice';
import { Notice } from '@/components/ui/Notice';
import { revealLine } from '@/components/ui/reveal';
import type { ChatSite } from '@/lib/action/chats/chat-site';
import { SHIPPED_CHATS } from '@/lib/action/chats/shipped';
import { ANY_CHAT, chatTarget, type Target } from '@/lib/delegation/target';
import { t } from '@/lib/language/messages';
import { ownChatSites } from '@/lib/ledger/chat-queries';
import type { ChatTab, Destination } from '@/lib/messages/chat';
import { useChatTabs } from './useChatTabs';

export interface ChatChoice {
  target: Target;
  destination: Destination;
}

interface Props {
  value: ChatChoice | null;
  onChange: Dispatch<SetStateAction<ChatChoice | null>>;
}

const TITLE_LIMIT = 40;
const CLIPBOARD: ChatChoice = { target: ANY_CHAT, destination: { via: 'clipboard' } };

const HINTS: Record<Destination['via'], string> = {
  chat: t('Ambit types the prompt, checks it, sends it and reads the reply.'),
  field: t('Click the chat’s text field first. Ambit types the prompt there and checks it; you press Send.'),
  clipboard: t('You paste the prompt into any chat, and its reply back here.'),
};

function choose(tab: string, site: ChatSite | undefined): ChatChoice {
  return site
    ? { target: chatTarget(site), destination: { via: 'chat', tab, site: site.id } }
    : { target: ANY_CHAT, destination: { via: 'field', tab } };
}

/** Chooses a tab, or the clipboard. It starts on the newest tab that it knows for a chat. */
export function ChatPicker({ value, onChange }: Props): ReactNode {
  const { tabs, failure } = useChatTabs();
  const own = useLiveQuery(ownChatSites);
  const sites = [...(own ?? []), ...SHIPPED_CHATS];
  const siteOf = (id: string | null | undefined): ChatSite | undefined =>
    sites.find((site) => site.id === id);
  const destination = value?.destination;
  const chosen = tabs?.find(({ tab }) => destination && 'tab' in destination && tab === destination.tab);

  const shown = destination?.via === 'clipboard' ? 'clipboard' : chosen?.tab;

  useEffect(() => {
    if (!tabs || !own || shown) return;
    const known = tabs.findLast(({ site }) => site !== null);
    // A prompt is never turned to another chat because its own has closed.
    const fallback = known && !value ? choose(known.tab, siteOf(known.site)) : CLIPBOARD;
    // The person may have chosen between the render and this effect.
    onChange((current) => (current === value ? fallback : current));
  });

  const nameOf = ({ title, host }: ChatTab): string => {
    const pieces = revealLine(title, TITLE_LIMIT);
    return `${pieces.map(({ text }) => text).join('')} · ${host}`;
  };
  // Chosen before the person's own sites are read, a chat would be taken for a plain text field.
  const listed = (own && tabs?.toSorted((a, b) => Number(a.site === null) - Number(b.site === null))) ?? [];
  const kinds = sites.filter(({ id, hosts }) => hosts === 'self-hosted' || id === chosen?.site);
  return (
    <div className="space-y-2">
      <Menu
        label={t('Chat')}
        value={shown ?? ''}
        options={{
          ...(!shown && { '': failure === undefined ? t('Looking for chats…') : t('Choose') }),
          ...Object.fromEntries(listed.map((each) => [each.tab, nameOf(each)])),
          clipboard: t('The clipboard'),
        }}
        onChange={(id) => {
          const tab = listed.find((each) => each.tab === id);
          onChange(tab ? choose(id, siteOf(tab.site)) : CLIPBOARD);
        }}
      />
      {failure !== undefined && (
        <Notice tone="warn" role="status">
          {t('The open tabs could not be listed. {failure} You can still use the clipboard.', { failure })}
        </Notice>
      )}
      {chosen && (
        <Menu
          label={t('Kind of chat')}
          value={destination?.via === 'chat' ? destination.site : ''}
          options={{
            ...Object.fromEntries(kinds.map(({ id, name }) => [id, name])),
            '': t('Another: use the focused field'),
          }}
          onChange={(id) => onChange(choose(chosen.tab, siteOf(id)))}
        />
      )}
      {destination && <p className="text-xs text-muted">{HINTS[destination.via]}</p>}
    </div>
  );
}
