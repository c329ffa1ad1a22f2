import type { ComponentType } from 'react';
import { t } from '@/lib/language/messages';
import { Activity } from './activity/Activity';
import { UnseenCount } from './activity/unseen';
import { Delegate } from './delegate/Delegate';
import { WaitingDelegationsCount } from './delegate/waiting';
import { Inbox, WaitingCount } from './inbox/Inbox';
import { Settings } from './settings/Settings';
import { Sites, WaitingEnvelopesCount } from './sites/Sites';

interface Screen {
  name: string;
  label: string;
  Content: ComponentType;
  /** Shown on the tab, after the name. */
  Count?: ComponentType;
}

export const SCREENS: Screen[] = [
  { name: 'Inbox', label: t('Inbox'), Content: Inbox, Count: WaitingCount },
  { name: 'Sites', label: t('Sites'), Content: Sites, Count: WaitingEnvelopesCount },
  { name: 'Delegate', label: t('Delegate @@screen'), Content: Delegate, Count: WaitingDelegationsCount },
  { name: 'Activity', label: t('Activity'), Content: Activity, Count: UnseenCount },
  { name: 'Settings', label: t('Settings'), Content: Settings },
];
