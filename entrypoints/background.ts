import '@/lib/messages/jitless';
import { defineBackground } from 'wxt/utils/define-background';
import { startGate } from '@/lib/gate/worker';

export default defineBackground(startGate);
