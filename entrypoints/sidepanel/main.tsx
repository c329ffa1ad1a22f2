import '@/lib/messages/jitless';
import '@/components/theme.css';
import { createRoot } from 'react-dom/client';
import { Panel } from '@/components/Panel';
import { watchStatus } from '@/components/state/status';

watchStatus();
createRoot(document.getElementById('root')!).render(<Panel />);
