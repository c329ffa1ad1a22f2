import { z } from 'zod';
import type { Pipe } from '@/lib/cli/browser/pipe';
import { PAGE_OUT } from '@/lib/messages/page-call';
import type { Driving } from './driving';
import type { Holdings } from './holdings';
import type { Paths } from './paths';
import { DRIVEN, Refusal } from './refusal';
import type { Session } from './session';
import type { Targets } from './targets';
import { isWebUrl } from './urls';

export type Params = Record<string, unknown>;

export interface Scene {
  pipe: Pipe;
  targets: Targets;
  driving: Driving;
  paths: Paths;
  holdings: Holdings;
}

/** The scene for one connection. */
export interface AgentScene extends Scene {
  /** The name that its address proves, which all of that agent's connections share. */
  name: string | null;
}

/** Throws a `Refusal`, or returns the parameters that replace the agent's. */
type Guard = (params: Params, scene: AgentScene, session: Session) => Params | void | Promise<void>;

const Text = z.string();
const Texts = z.array(Text);
const Headers = z.array(z.object({ name: Text, value: Text })).default([]);
const DragData = z.looseObject({
  items: z.array(z.looseObject({ mimeType: Text, data: Text })),
  files: Texts.default([]),
});

function requireWebUrl(url: string): void {
  if (!isWebUrl(url))
    throw new Refusal('Agents may open only web addresses: http, https, data, blob and about:blank.');
}

/** A hidden target gets the same answer as one that does not exist. */
function requireVisible(params: Params, { holdings, name }: AgentScene): string {
  const targetId = Text.parse(params.targetId);
  if (!holdings.shows(targetId, name)) throw new Refusal('No target with this id is open to agents.');
  return targetId;
}

function requireFreeTab(params: Params, scene: AgentScene): void {
  const targetId = requireVisible(params, scene);
  const tab = scene.targets.tabOf(targetId);
  if (tab === null) throw new Refusal('This target belongs to no one tab. Use Target.setAutoAttach.');
  if (scene.driving.locks(tab)) throw new Refusal(DRIVEN);
}

function requireFlat({ flatten }: Params): void {
  if (flatten !== true) throw new Refusal('Ambit can check only flat sessions. Pass flatten: true.');
}

function requireDefaultContext({ browserContextId }: Params, { targets }: Scene): void {
  if (browserContextId !== undefined && browserContextId !== targets.defaultContext)
    throw new Refusal('Ambit does not run in other browser contexts. Use the default one.');
}

const optionalTarget: Guard = (params, scene) => {
  if (params.targetId !== undefined) requireVisible(params, scene);
};

const download: Guard = (params, scene) => {
  requireDefaultContext(params, scene);
  if (params.downloadPath !== undefined)
    return { downloadPath: scene.paths.outside(Text.parse(params.downloadPath)) };
};

const response: Guard = (params) => {
  if (params.binaryResponseHeaders !== undefined) throw new Refusal('Use responseHeaders.');
  for (const { name, value } of Headers.parse(params.responseHeaders))
    if (name.trim().toLowerCase() === 'location' && URL.canParse(value)) requireWebUrl(value);
};

const GUARDS: Record<string, Guard> = {
  'Browser.cancelDownload': requireDefaultContext,
  'Browser.getWindowForTarget': optionalTarget,
  'Browser.setDownloadBehavior': download,
  'DOM.setFileInputFiles': ({ files }, { paths }) => ({
    files: Texts.parse(files).map((file) => paths.upload(file)),
  }),
  'Fetch.continueRequest': ({ url }) => {
    if (url !== undefined) requireWebUrl(Text.parse(url));
  },
  'Fetch.continueResponse': response,
  'Fetch.fulfillRequest': response,
  // Every session that adds a binding hears its calls, and this one's carry the key to the page's answers.
  'Runtime.addBinding': ({ name }) => {
    if (name === PAGE_OUT) throw new Refusal('That binding is Ambit’s own.');
  },
  'Input.dispatchDragEvent': (params, { paths }) => {
    const data = DragData.parse(params.data);
    // The browser opens a dropped link.
    for (const item of data.items) if (item.mimeType === 'text/uri-list') requireWebUrl(item.data);
    return { data: { ...data, files: data.files.map((file) => paths.upload(file)) } };
  },
  // With a native key code, the event reaches the browser's and extensions' shortcuts.
  'Input.dispatchKeyEvent': () => ({ nativeVirtualKeyCode: undefined }),
  'IO.read': ({ handle }) => {
    if (Text.parse(handle).startsWith('blob:')) throw new Refusal('It would read a blob of any origin.');
  },
  'Page.navigate': ({ url }) => requireWebUrl(Text.parse(url)),
  'Page.navigateToHistoryEntry': async ({ entryId }, { pipe }, session) => {
    const { entries } = await pipe.send('Page.getNavigationHistory', undefined, session.id);
    requireWebUrl(entries.find(({ id }) => id === entryId)?.url ?? '');
  },
  'Page.reload': ({ scriptToEvaluateOnLoad }) => {
    if (scriptToEvaluateOnLoad) throw new Refusal('Use Page.addScriptToEvaluateOnNewDocument.');
  },
  'Page.setDownloadBehavior': download,
  'Target.activateTarget': requireFreeTab,
  'Target.attachToTarget': (params, scene) => {
    requireFlat(params);
    requireFreeTab(params, scene);
  },
  'Target.closeTarget': requireFreeTab,
  'Target.createTarget': (params, scene) => {
    requireDefaultContext(params, scene);
    if (params.hidden) throw new Refusal('The owner must be able to see every tab.');
    const url = Text.parse(params.url) || 'about:blank';
    requireWebUrl(url);
    return { url };
  },
  'Target.getTargetInfo': optionalTarget,
  'Target.setAutoAttach': (params) => {
    if (params.autoAttach) requireFlat(params);
  },
};

/** The parameters to pass on for an allowed command. Throws a `Refusal` if they reach too far. */
export async function guard(
  method: string,
  params: Params,
  scene: AgentScene,
  session: Session,
): Promise<Params> {
  return { ...params, ...(await GUARDS[method]?.(params, scene, session)) };
}
