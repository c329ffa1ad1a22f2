import type { ComponentType } from 'react';
import { Activity } from './activity/Activity';
import { UnseenCount } from './activity/unseen';
import { Delegate, WaitingDelegationsCount } from './delegate/Delegate';
import { Inbox, WaitingCount } from './inbox/Inbox';
import { Settings } from './settings/Settings';
import { Sites, WaitingEnvelopesCount } from './sites/Sites';

interface Screen {
  name: string;
  Content: ComponentType;
  /** Shown on the tab, after the name. */
  Count?: ComponentType;
}

export const SCREENS: Screen[] = [
  { name: 'Inbox', Content: Inbox, Count: WaitingCount },
  { name: 'Sites', Content: Sites, Count: WaitingEnvelopesCount },
  { name: 'Delegate', Content: Delegate, Count: WaitingDelegationsCount },
  { name: 'Activity', Content: Activity, Count: UnseenCount },
  { name: 'Settings', Content: Settings },
];
