import { createRoot } from 'react-dom/client';
import { Panel } from './Panel';
import { keepStorage } from './settings/Storage';
import { watchStatus } from './state/status';

export function start(root: HTMLElement): void {
  watchStatus();
  void keepStorage();
  createRoot(root).render(<Panel />);
}
