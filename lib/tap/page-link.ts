import type { Protocol } from 'devtools-protocol';
import { z } from 'zod';
import type { TapEvent } from '@/lib/messages/link';
import {
  type AnswerCommand,
  PAGE_IN,
  PAGE_LIMITS,
  PAGE_OUT,
  type PageCall,
  Question,
} from '@/lib/messages/page-call';
import type { Agents } from './agents';
import { type Cdp, ignore } from './cdp';
import { openLine } from './page/line';
import { guardSockets } from './page/sockets';
import { guardTools } from './page/tools';

const ARGUMENTS = [PAGE_OUT, PAGE_IN, PAGE_LIMITS].map((value) => JSON.stringify(value));
const SCRIPT = `'use strict'; (${openLine.toString()})(${ARGUMENTS.join()}, [${[guardSockets, guardTools].join()}])`;

const key = z.string().regex(/^[\d-]{7,43}$/);
const Report = z.discriminatedUnion('type', [
  z.object({ type: z.literal('hello'), key }),
  z.object({ type: z.literal('ask'), key, call: z.int(), source: z.int(), question: z.unknown() }),
  z.object({ type: z.literal('end'), key, source: z.int() }),
]);
type Report = z.infer<typeof Report>;

const UNREADABLE = 'NOT sent. Ambit cannot check it: it is too long, or too much is waiting.';

/** A document or a worker. */
interface Realm {
  session: string;
  context: number;
  tab: string | null;
  key: string;
  sources: Set<string>;
  calls: number;
  size: number;
}

export interface Surroundings {
  agents: Pick<Agents, 'lastIn' | 'actedSinceLoad' | 'drivenAs'>;
  /** The address that a tab shows. */
  pageUrl(tab: string): string | null;
  emit(event: TapEvent): void;
}

function reportIn(payload: string): Report | undefined {
  try {
    return payload.length > PAGE_LIMITS.waiting ? undefined : Report.parse(JSON.parse(payload));
  } catch {
    return undefined;
  }
}

/**
 * Brings the gate what no DevTools domain can pause: WebSockets and WebMCP tool calls. They wait inside the page,
 * which lets one go only when it is told to, so a lost tap or worker releases nothing.
 */
export class PageLink {
  private readonly sessions = new Map<string, { tab: string | null; url: string }>();
  private readonly realms = new Map<string, Realm>();
  private readonly waiting = new Map<
    string,
    { call: PageCall; realm: Realm; number: number; size: number }
  >();

  constructor(
    private readonly cdp: Cdp,
    private readonly around: Surroundings,
  ) {
    cdp.on('Runtime.bindingCalled', (event, session = '') => {
      if (event.name === PAGE_OUT) this.hear(session, event);
    });
    cdp.on('Runtime.executionContextDestroyed', ({ executionContextId }, session) => {
      const realm = this.realms.get(`${session} ${executionContextId}`);
      if (realm) this.forget((each) => each === realm);
    });
    cdp.on('Runtime.executionContextsCleared', (_event, session) =>
      this.forget((realm) => realm.session === session),
    );
    cdp.on('Target.detachedFromTarget', ({ sessionId }) => {
      if (this.sessions.delete(sessionId)) this.forget((realm) => realm.session === sessionId);
    });
  }

  /**
   * Guards a tab's, frame's or worker's session, now and in its later documents. Every command is on its way when
   * this returns, so a paused target can be resumed at once. A page that was guarded before asks again.
   */
  async guard(
    session: string,
    { type, url }: Pick<Protocol.Target.TargetInfo, 'type' | 'url'>,
    tab: string | null,
  ): Promise<void> {
    const { cdp } = this;
    this.sessions.set(session, { tab, url });
    await Promise.all([
      // A binding reaches later documents only while the domain is enabled.
      cdp.send('Runtime.enable', undefined, session),
      cdp.send('Runtime.addBinding', { name: PAGE_OUT }, session),
      ...(type === 'page' || type === 'iframe'
        ? [
            cdp.send('Page.enable', {}, session),
            cdp.send(
              'Page.addScriptToEvaluateOnNewDocument',
              { source: SCRIPT, runImmediately: true },
              session,
            ),
          ]
        : [cdp.send('Runtime.evaluate', { expression: SCRIPT, silent: true }, session)]),
    ]);
  }

  /** Call it before detaching on purpose. What waits is dropped, and what the tab does from now on goes unasked. */
  async leave(tab: string): Promise<void> {
    const told = [...this.realms.values()].flatMap((realm) =>
      realm.tab === tab ? this.tell(realm, [0, 'leave']).catch(ignore) : [],
    );
    this.lose(tab);
    await Promise.all(told);
  }

  /** The tab's sessions are gone. Its sockets send nothing until it is guarded again, or reloaded. */
  lose(tab: string): void {
    for (const [session, place] of this.sessions) if (place.tab === tab) this.sessions.delete(session);
    this.forget((realm) => realm.tab === tab);
  }

  /** Resolves to whether the page carried the call out. */
  async answer({ call: id, verdict, reason }: AnswerCommand): Promise<boolean> {
    const taken = this.take(id);
    return taken ? this.tell(taken.realm, [taken.number, verdict, reason]) : false;
  }

  /** Tells a new worker of everything that has no answer yet, in order. */
  repeat(): void {
    for (const { call } of this.waiting.values()) this.around.emit({ type: 'called', call });
  }

  private async tell({ session, context, key }: Realm, words: (string | number)[]): Promise<boolean> {
    const expression = `${PAGE_IN}(${[key, ...words].map((word) => JSON.stringify(word)).join()})`;
    const params = { expression, contextId: context, silent: true };
    const { result, exceptionDetails } = await this.cdp.send('Runtime.evaluate', params, session);
    if (exceptionDetails) throw new Error('The page failed while it was being answered.');
    return result.value === true;
  }

  private hear(session: string, event: Protocol.Runtime.BindingCalledEvent): void {
    const { payload, executionContextId: context } = event;
    const place = this.sessions.get(session);
    const report = place && reportIn(payload);
    if (!report) return;
    const name = `${session} ${context}`;
    if (report.type === 'hello' && !this.realms.has(name)) {
      const empty = { sources: new Set<string>(), calls: 0, size: 0 };
      this.realms.set(name, { session, context, tab: place.tab, key: report.key, ...empty });
    }
    const realm = this.realms.get(name);
    if (realm?.key !== report.key || report.type === 'hello') return;
    // A context's number comes again after a navigation. A quarter of the key tells them apart, and does not reveal it.
    const idOf = (number: number): string => `${name} ${realm.key.split('-')[0]} ${number}`;
    const [source, { tab, url }] = [idOf(report.source), place];
    if (report.type === 'end') return this.end(realm, source);

    const id = idOf(report.call);
    if (this.waiting.has(id)) return;
    const question = Question.safeParse(report.question).data;
    const isFull =
      Math.max(realm.calls, realm.sources.size) >= PAGE_LIMITS.calls ||
      realm.size + payload.length > PAGE_LIMITS.waiting;
    if (!question || isFull) return void this.tell(realm, [report.call, 'hangUp', UNREADABLE]).catch(ignore);

    const { agents } = this.around;
    const call: PageCall = {
      id,
      source,
      question,
      tab,
      pageUrl: [tab && this.around.pageUrl(tab), url].find((each) => each?.startsWith('http')) ?? null,
      agent: agents.lastIn(tab),
      // What cannot be placed in a tab may be an agent's.
      agentActed: tab === null || agents.actedSinceLoad(tab),
      drivenAs: tab === null ? null : agents.drivenAs(tab),
    };
    this.waiting.set(id, { call, realm, number: report.call, size: payload.length });
    realm.sources.add(source);
    realm.calls++;
    realm.size += payload.length;
    this.around.emit({ type: 'called', call });
  }

  private take(id: string): { realm: Realm; number: number } | undefined {
    const taken = this.waiting.get(id);
    if (!taken) return;
    this.waiting.delete(id);
    taken.realm.calls--;
    taken.realm.size -= taken.size;
    return taken;
  }

  private end(realm: Realm, source: string): void {
    if (!realm.sources.delete(source)) return;
    for (const [id, { call }] of this.waiting) if (call.source === source) this.take(id);
    this.around.emit({ type: 'ended', source });
  }

  private forget(matches: (realm: Realm) => boolean): void {
    for (const [name, realm] of this.realms) {
      if (!matches(realm)) continue;
      this.realms.delete(name);
      for (const source of realm.sources) this.end(realm, source);
    }
  }
}
