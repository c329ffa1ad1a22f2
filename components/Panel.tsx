import { Tabs } from 'radix-ui';
import type { ReactNode } from 'react';
import { t } from '@/lib/language/messages';
import { Footer } from './Footer';
import { Header } from './header/Header';
import { SCREENS } from './screens';
import { openScreen, useScreen } from './state/screen';
import { TicketsProvider } from './state/tickets';
import { ProofDialog } from './step-up/ProofDialog';
import { Boundary } from './ui/Boundary';

function Screens(): ReactNode {
  return (
    <Tabs.Root value={useScreen()} onValueChange={openScreen} asChild>
      <main className="flex min-h-0 flex-1 flex-col">
        <div className="border-b bg-surface">
          <Tabs.List aria-label={t('Screens')} className="column flex overflow-x-auto px-1">
            {SCREENS.map(({ name, label, Count }) => (
              <Tabs.Trigger
                key={name}
                value={name}
                className="flex h-9 shrink-0 cursor-pointer items-center gap-1.5 px-2 border-b-2 border-[transparent] font-medium text-muted -outline-offset-2 hover:text-ink aria-selected:border-accent aria-selected:text-ink max-[28rem]:grow max-[28rem]:justify-center max-[28rem]:gap-0.5 max-[28rem]:px-0.5 max-[28rem]:*:px-1 max-[22rem]:text-xs"
              >
                {label}
                {Count && <Count />}
              </Tabs.Trigger>
            ))}
          </Tabs.List>
        </div>
        {/* A scroll bar that came with a new card would wrap the text of the others, and move them. */}
        {SCREENS.map(({ name, Content }) => (
          <Tabs.Content
            key={name}
            value={name}
            className="relative flex-1 overflow-y-auto [scrollbar-gutter:stable] -outline-offset-2"
          >
            <Boundary>
              {/* The scroll bar counts as margin, where the system gives it any width. */}
              <div className="column space-y-5 py-3 max-[42rem]:pr-[max(2px,0.75rem_-_(100vw_-_100%))]">
                <Content />
              </div>
            </Boundary>
          </Tabs.Content>
        ))}
      </main>
    </Tabs.Root>
  );
}

export function Panel(): ReactNode {
  return (
    <div className="flex h-dvh flex-col">
      <Header />
      <Boundary>
        <TicketsProvider>
          <Screens />
        </TicketsProvider>
      </Boundary>
      <Footer />
      <ProofDialog />
    </div>
  );
}
