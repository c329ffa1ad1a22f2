import '@/lib/messages/jitless';
import '@/components/theme.css';
import { createRoot } from 'react-dom/client';
import { Panel } from '@/components/Panel';
import { keepStorage } from '@/components/settings/Storage';
import { watchStatus } from '@/components/state/status';

watchStatus();
void keepStorage();
createRoot(document.getElementById('root')!).render(<Panel />);
