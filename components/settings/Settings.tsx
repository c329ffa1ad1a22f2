import type { ReactNode } from 'react';
import { ChatSites } from '@/components/delegate/chat/ChatSites';
import { useWorker } from '@/components/state/status';
import { Approvers } from '@/components/step-up/Approvers';
import { About } from './About';
import { AgentSetups } from './AgentSetups';
import { Backup } from './Backup';
import { LanguageChoice } from './LanguageChoice';
import { SitePacks } from './SitePacks';
import { Waiting } from './Waiting';

export function Settings(): ReactNode {
  const settings = useWorker((worker) => worker.settings);
  return (
    <>
      {settings && <Waiting seconds={settings.ticketSeconds} />}
      <LanguageChoice />
      <Approvers />
      <AgentSetups />
      {settings && <SitePacks on={settings.packs} />}
      <ChatSites />
      <Backup />
      <About />
    </>
  );
}
