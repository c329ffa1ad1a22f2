import { browser } from 'wxt/browser';
import { create } from 'zustand';
import type { Settings } from '@/lib/messages/settings';
import { Status, STATUS_PORT } from '@/lib/messages/status';

const RECONNECT_MS = 250;

interface Known {
  /** `null` while the worker is out of reach: the panel must then claim nothing about protection. */
  status: Status | null;
  /** Outlives a dropped port, so that a form keeps what the person is typing. */
  settings: Settings | null;
}

export const useWorker = create<Known>(() => ({ status: null, settings: null }));

/** Follows the worker for as long as the panel lives. Connecting wakes a stopped worker. */
export function watchStatus(): void {
  const port = browser.runtime.connect({ name: STATUS_PORT });
  port.onMessage.addListener((message) => {
    const { data } = Status.safeParse(message);
    useWorker.setState(data ? { status: data, settings: data.settings } : { status: null });
  });
  port.onDisconnect.addListener(() => {
    // Reading the error keeps it off the browser's list of extension errors.
    void browser.runtime.lastError;
    useWorker.setState({ status: null });
    setTimeout(watchStatus, RECONNECT_MS);
  });
}
