import type { Protocol } from 'devtools-protocol';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { messageOf } from '@/lib/messages/errors';
import { ignore } from '@/lib/tap/cdp';
import type { CdpMessage } from '@/lib/cli/browser/pipe';
import type { Agent } from '@/lib/messages/status';
import type { Activity } from './activity';
import { type Command, parseCommand, requireWithinLimits } from './command';
import { Downloads } from './downloads';
import { type AgentScene, guard, type Params } from './guards';
import { useOf } from './methods';
import { DRIVEN, Refusal, refusalReply } from './refusal';
import { Session } from './session';
import { View } from './view';

const MAX_UNREAD_BYTES = 256 * 2 ** 20;
const GONE = 'The target is no longer open to agents.';
const POLICY_VIOLATION = 1008;

/** One connected agent: checks each of its commands, and passes the allowed ones to the browser. */
export class Client {
  readonly view: View;
  private readonly downloads: Downloads;
  /** Commands reach the browser in the order in which they were sent, though a check may have to wait. */
  private queue = Promise.resolve();

  constructor(
    readonly agent: Agent,
    private readonly socket: WebSocket,
    sessionId: string,
    private readonly scene: AgentScene,
    private readonly activity: Activity,
  ) {
    const root = new Session(scene.pipe, sessionId, { targetId: '', type: 'browser' }, null, null);
    this.view = new View(scene, root, {
      emit: (event) => this.write(event),
      close: (reason) => socket.close(POLICY_VIOLATION, reason),
    });
    this.downloads = new Downloads(scene, (event) => this.write(event));
    const review = (): void => this.view.review();
    const stopListening = scene.pipe.onEvent((event) => {
      this.view.receive(event);
      this.downloads.receive(event);
    });
    scene.targets.on('changed', review);
    socket.on('message', (data: Buffer) => {
      this.queue = this.queue.then(() => this.handle(data.toString()));
    });
    socket.once('close', () => {
      stopListening();
      scene.targets.off('changed', review);
      this.view.sessions.clear();
      scene.pipe.send('Target.detachFromTarget', { sessionId }).catch(ignore);
    });
  }

  private write(message: CdpMessage): void {
    if (this.socket.bufferedAmount > MAX_UNREAD_BYTES) this.socket.terminate();
    else this.socket.send(JSON.stringify(message));
  }

  private async handle(text: string): Promise<void> {
    const command = parseCommand(text);
    if (!command) {
      const message = 'Ambit refused a message: it must be JSON with a whole-number id and a Domain.method.';
      return this.write({ error: { code: -32600, message } });
    }
    const reply = ({ result, error }: CdpMessage): void =>
      this.write({ id: command.id, sessionId: command.sessionId || undefined, result, error });
    try {
      await this.pass(command, reply);
    } catch (error) {
      const reason = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
      reply(refusalReply(command.method, reason));
    }
  }

  private async pass(command: Command, reply: (message: CdpMessage) => void): Promise<void> {
    const { method } = command;
    const { view, scene, activity } = this;
    const session = view.sessions.get(command.sessionId || view.root.id);
    if (!session) return reply({ error: { code: -32001, message: 'Session with given id not found.' } });
    requireWithinLimits(command);
    const use = useOf(method, session.target.type);
    const closes = method === 'Target.closeTarget' || method === 'Page.close';
    const params = await guard(method, command.params ?? {}, scene, session);
    const tab = method === 'Target.closeTarget' ? scene.targets.tabOf(String(params.targetId)) : session.tab;

    // Checked after the wait, so that nothing slips into a tab that was hidden or handed over during it.
    if (!view.sessions.has(session.id)) throw new Refusal(GONE);
    if (view.isLocked(session)) {
      session.spoiled ||= method === 'Page.setLifecycleEventsEnabled';
      throw new Refusal(DRIVEN);
    }
    if (method === 'Target.detachFromTarget') this.requireOwnSession(params);
    if (method.endsWith('.setDownloadBehavior')) {
      this.downloads.setBehavior(params, command.sessionId || undefined);
      return reply({ result: {} });
    }
    // Closing the last tab would take the window and the side panel with it.
    if (closes && scene.targets.tabs().every((each) => each === tab))
      scene.pipe.send('Target.createTarget', { url: 'about:blank' }).catch(ignore);

    if (tab !== null) scene.holdings.use(tab, scene.name, method);
    const recorded = session.footprint.record(method, params);
    const acts =
      use === 'acts' || closes || (recorded !== undefined && session.footprint.reachesNewDocuments);
    const done = acts && tab !== null ? activity.begin(tab, this.agent.id, method) : ignore;
    const finish = (message: CdpMessage): void => {
      done();
      if (!view.sessions.has(session.id) && !message.error) return reply(refusalReply(method, GONE));
      reply(view.isLocked(session) ? refusalReply(method, DRIVEN) : this.filtered(method, message));
    };
    if (recorded) void recorded.then(finish);
    else scene.pipe.post({ method, params, sessionId: session.id }, finish);
  }

  private requireOwnSession({ sessionId, targetId }: Params): void {
    if (targetId !== undefined || typeof sessionId !== 'string' || !this.view.sessions.has(sessionId))
      throw new Refusal('Name one of your own sessions by its sessionId.');
  }

  private filtered(method: string, reply: CdpMessage): CdpMessage {
    const { holdings, name } = this.scene;
    if (reply.error) return reply;
    if (method === 'Target.getBrowserContexts')
      return { result: { ...(reply.result as object), browserContextIds: [] } };
    if (method === 'Target.createTarget') {
      const { targetId } = reply.result as Protocol.Target.CreateTargetResponse;
      holdings.take(targetId, name);
      this.activity.opened(targetId, this.agent.id);
    }
    if (method !== 'Target.getTargets') return reply;
    const { targetInfos } = reply.result as Protocol.Target.GetTargetsResponse;
    return { result: { targetInfos: targetInfos.filter(({ targetId }) => holdings.shows(targetId, name)) } };
  }
}
