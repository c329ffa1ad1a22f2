import { ignore } from '@/lib/tap/cdp';
import type { CdpMessage } from '@/lib/cli/browser/pipe';
import type { Params } from './guards';

type Send = (method: string, params?: Params) => Promise<CdpMessage>;

/** Domains that watch or alter a page for as long as they are enabled. Disabling one drops its settings too. */
const STANDING_DOMAINS = /^(Audits|Console|Debugger|Fetch|Log|Network|Overlay|Runtime|WebMCP)\./;
const SETTING = /\.(enable|set|emulate|override|configure|addBinding)/;

/** Other lasting commands, each with the one that undoes it. */
const UNDO: Record<string, [string, Params?]> = {
  'Emulation.setScriptExecutionDisabled': ['Emulation.setScriptExecutionDisabled', { value: false }],
  'Input.setIgnoreInputEvents': ['Input.setIgnoreInputEvents', { ignore: false }],
  'Input.setInterceptDrags': ['Input.setInterceptDrags', { enabled: false }],
  'Page.setBypassCSP': ['Page.setBypassCSP', { enabled: false }],
  'Page.setInterceptFileChooserDialog': ['Page.setInterceptFileChooserDialog', { enabled: false }],
  'Page.startScreencast': ['Page.stopScreencast'],
};

const ADD_SCRIPT = 'Page.addScriptToEvaluateOnNewDocument';
const REMOVE_SCRIPT = 'Page.removeScriptToEvaluateOnNewDocument';

interface InitScript {
  params: Params;
  /** The browser's reply, with its identifier. That changes on every restore, so the agent is given another. */
  added: Promise<CdpMessage>;
}

/** Clients add an empty script, or a lone comment, to get a world of their own in each document. */
function hasCode({ source }: Params): boolean {
  const text = String(source).trim();
  return text !== '' && !/^\/\/.*$/.test(text);
}

/** A privileged page can commit before the agent is evicted from its tab. The script must not run there. */
function confined(params: Params): Params {
  if (!hasCode(params)) return params;
  const source = String(params.source);
  const strict = /^\s*(['"])use strict\1/.test(source) ? '"use strict";' : '';
  // Operators only: the script's own declarations are hoisted, and could replace any function.
  const foreign = ['http:', 'https:', 'data:', 'blob:', 'about:'].map(
    (each) => `location.protocol !== '${each}'`,
  );
  return { ...params, source: `${strict}if (${foreign.join(' && ')}) throw 'Not a web page'; ${source}` };
}

/** What one session has left standing in its target, so that it can be lifted and put back. */
export class Footprint {
  private readonly settings = new Map<string, { method: string; params: Params }>();
  private readonly scripts = new Map<string, InitScript>();
  private lastScript = 0;

  constructor(private readonly send: Send) {}

  /** Whether the agent has a hand in documents that have yet to load. */
  get reachesNewDocuments(): boolean {
    return this.has('Fetch.enable') || [...this.scripts.values()].some(({ params }) => hasCode(params));
  }

  has(method: string): boolean {
    return this.settings.has(method);
  }

  /** Notes a command. Carries out one on init scripts itself, and then returns the reply. */
  record(method: string, params: Params): Promise<CdpMessage> | undefined {
    if (method === ADD_SCRIPT) return this.addScript(confined(params));
    if (method === REMOVE_SCRIPT) return this.removeScript(String(params.identifier));
    const key = method.endsWith('Binding') ? `Runtime.addBinding ${String(params.name)}` : method;
    if (method === 'Runtime.removeBinding') this.settings.delete(key);
    else if (method === 'Page.stopScreencast') this.settings.delete('Page.startScreencast');
    else if (method in UNDO) this.settings.set(key, { method, params });
    else if (!STANDING_DOMAINS.test(method)) return;
    else if (SETTING.test(method)) this.settings.set(key, { method, params });
    else if (method.endsWith('.disable')) {
      const domain = method.replace('disable', '');
      for (const each of this.settings.keys()) if (each.startsWith(domain)) this.settings.delete(each);
    }
  }

  async lift(): Promise<void> {
    const undo = [...this.settings.values()].map(
      ({ method }): [string, Params?] => UNDO[method] ?? [method.replace(/\..*/, '.disable')],
    );
    await Promise.all([
      ...undo.map(([method, params]) => this.send(method, params)),
      ...[...this.scripts.values()]
        .filter(({ params }) => hasCode(params))
        .map((each) => this.withdraw(each)),
    ]);
  }

  restore(): void {
    for (const { method, params } of this.settings.values()) this.send(method, params).catch(ignore);
    for (const script of this.scripts.values())
      if (hasCode(script.params))
        script.added = this.send(ADD_SCRIPT, { ...script.params, runImmediately: false });
  }

  private async addScript(params: Params): Promise<CdpMessage> {
    const identifier = String(++this.lastScript);
    const added = this.send(ADD_SCRIPT, params);
    this.scripts.set(identifier, { params, added });
    const { error } = await added;
    if (!error) return { result: { identifier } };
    this.scripts.delete(identifier);
    return { error };
  }

  private async removeScript(identifier: string): Promise<CdpMessage> {
    const script = this.scripts.get(identifier);
    if (!script) return { error: { code: -32000, message: 'Script not found' } };
    const reply = await this.withdraw(script);
    this.scripts.delete(identifier);
    return reply;
  }

  private async withdraw({ added }: InitScript): Promise<CdpMessage> {
    return this.send(REMOVE_SCRIPT, (await added).result as Params);
  }
}
