import { useLiveQuery } from 'dexie-react-hooks';
import { useState, type ReactNode } from 'react';
import { send } from '@/components/state/request';
import { Badge } from '@/components/ui/Badge';
import { Button } from '@/components/ui/Button';
import { Disclosure } from '@/components/ui/Disclosure';
import { Section } from '@/components/ui/Section';
import { Untrusted } from '@/components/ui/Untrusted';
import type { ChatSite } from '@/lib/action/chats/chat-site';
import { SHIPPED_CHATS } from '@/lib/action/chats/shipped';
import { t } from '@/lib/language/messages';
import { ownChatSites } from '@/lib/ledger/chat-queries';
import { ChatSiteForm } from './ChatSiteForm';

function SiteLine({
  site: { name, hosts, sends },
  children,
}: {
  site: ChatSite;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="flex items-center gap-2">
      <div className="min-w-0 flex-1">
        <h3 className="font-medium">
          <Untrusted text={name} />
        </h3>
        <p className="truncate text-xs text-muted">
          {hosts === 'self-hosted' ? t('any host') : hosts.join(', ')}
          {hosts.includes(name) && sends[0]?.path}
        </p>
      </div>
      {children}
    </div>
  );
}

export function ChatSites(): ReactNode {
  const own = useLiveQuery(ownChatSites) ?? [];
  const [adding, setAdding] = useState(false);
  return (
    <Section
      title={t('Chat sites')}
      hint={t('Where Ambit can type a delegation, check it as it leaves, and read the reply.')}
    >
      <div>
        <Disclosure label={t('{count} built in', { count: SHIPPED_CHATS.length })} className="items-center">
          <div className="mt-2 space-y-2">
            {SHIPPED_CHATS.map((site) => (
              <SiteLine key={site.id} site={site}>
                <Badge tone={site.verified_live ? 'good' : 'plain'}>
                  {site.verified_live ? t('Verified live') : t('Not verified live')}
                </Badge>
              </SiteLine>
            ))}
          </div>
        </Disclosure>
      </div>
      {own.map((site) => (
        <SiteLine key={site.id} site={site}>
          <Button
            small
            aria-label={t('Remove {name}', { name: site.name })}
            onClick={() => void send('removeChatSite', { id: site.id })}
          >
            {t('Remove')}
          </Button>
        </SiteLine>
      ))}
      <div>
        {adding ? (
          <ChatSiteForm onDone={() => setAdding(false)} />
        ) : (
          <Button small onClick={() => setAdding(true)}>
            {t('Add a chat site')}
          </Button>
        )}
      </div>
    </Section>
  );
}
