import { type Browser, browser } from 'wxt/browser';
import { DEFAULT_SETTINGS } from '@/lib/messages/settings';
import { type Status, STATUS_PORT } from '@/lib/messages/status';
import { isSidePanel } from './panel-api';

/** A worker that has just started does not yet know whether it has a launcher, and says nothing until it does. */
const LAUNCHER_MS = 1500;

/** Keeps every open side panel told of the gate's status. */
export class StatusFeed {
  private readonly ports = new Set<Browser.runtime.Port>();
  private known = false;

  status: Status = {
    sealed: null,
    agents: [],
    stopped: false,
    driving: [],
    run: null,
    practice: null,
    fault: null,
    settings: DEFAULT_SETTINGS,
  };

  constructor() {
    setTimeout(() => {
      this.known = true;
      this.set({});
    }, LAUNCHER_MS);
    browser.runtime.onConnect.addListener((port) => {
      if (port.name !== STATUS_PORT || !isSidePanel(port.sender)) return port.disconnect();
      this.ports.add(port);
      port.onDisconnect.addListener(() => this.ports.delete(port));
      if (this.known) port.postMessage(this.status);
    });
  }

  get hasPanel(): boolean {
    return this.ports.size > 0;
  }

  set(changes: Partial<Status>): void {
    this.status = { ...this.status, ...changes };
    this.known ||= this.status.sealed !== null;
    if (this.known) for (const port of this.ports) port.postMessage(this.status);
  }
}
