import { browser } from 'wxt/browser';
import { z } from 'zod';
import { Scope } from '@/lib/messages/guard';

const KEY = 'guard';
/** A closed tab can be restored with its waiting page's address. */
const ADDRESS_MS = 7 * 86_400_000;
const MAX_ADDRESSES = 200;

/** What is guarded. It is kept apart from the ledger, so that it holds even if that cannot be read. */
const Choices = z.object({
  version: z.literal(1),
  welcomed: z.boolean(),
  /** The start of the browser to which the ids of tabs and groups belong. */
  launch: z.string(),
  scopes: z.array(Scope),
  tabs: z.array(z.object({ tabId: z.number(), by: Scope, cancelled: z.boolean(), early: z.boolean() })),
  /** Tabs that the person freed while another debugger was attached. */
  exempt: z.array(z.number()),
  addresses: z.array(z.object({ url: z.string(), tabId: z.number().nullable(), at: z.number() })),
  lapsed: z.number(),
});
export type Choices = z.infer<typeof Choices>;

const FIRST: Choices = {
  version: 1,
  welcomed: false,
  launch: '',
  scopes: [{ kind: 'takeovers' }],
  tabs: [],
  exempt: [],
  addresses: [],
  lapsed: 0,
};

export function choicesFor(launch: string, stored: unknown, now: number): Choices {
  // What a damaged record guarded is unknown, so everything is.
  const damaged: Choices = { ...FIRST, scopes: [...FIRST.scopes, { kind: 'everything' }] };
  const choices = structuredClone(stored === undefined ? FIRST : (Choices.safeParse(stored).data ?? damaged));
  if (choices.launch === launch) return choices;
  const scopes = choices.scopes.filter(({ kind }) => kind !== 'tab' && kind !== 'group');
  const addresses = choices.addresses
    .filter(({ at }) => now - at < ADDRESS_MS)
    .map((address) => ({ ...address, tabId: null }));
  const lapsed = choices.scopes.length - scopes.length;
  return { ...choices, launch, scopes, addresses, tabs: [], exempt: [], lapsed };
}

export function withAddress({ addresses }: Choices, url: string, tabId: number): Choices['addresses'] {
  const others = addresses.filter((each) => each.url !== url && each.tabId !== tabId);
  return [...others, { url, tabId, at: Date.now() }].slice(-MAX_ADDRESSES);
}

export async function loadChoices(launch: string): Promise<Choices> {
  return choicesFor(launch, (await browser.storage.local.get(KEY))[KEY], Date.now());
}

export function saveChoices(choices: Choices): Promise<void> {
  return browser.storage.local.set({ [KEY]: choices });
}
