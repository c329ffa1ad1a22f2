import { type Browser, browser } from 'wxt/browser';
import { DEFAULT_SETTINGS } from '@/lib/messages/settings';
import { type Status, STATUS_PORT } from '@/lib/messages/status';
import { isSidePanel } from './panel-api';

/** Keeps every open side panel told of the gate's status. */
export class StatusFeed {
  private readonly ports = new Set<Browser.runtime.Port>();
  /** A worker that has just started says nothing until its tap is in place, or it has failed. */
  private known = false;

  status: Status = {
    sealed: null,
    everyday: null,
    agents: [],
    stopped: false,
    driving: [],
    run: null,
    practice: null,
    fault: null,
    settings: DEFAULT_SETTINGS,
  };

  constructor() {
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
    const { sealed, everyday, fault } = this.status;
    this.known ||= (sealed ?? everyday ?? fault) !== null;
    if (this.known) for (const port of this.ports) port.postMessage(this.status);
  }
}
