import { ChatSite } from '@/lib/action/chats/chat-site';
import { t } from '@/lib/language/messages';
import { worded } from '@/lib/language/worded';

/** The form's fields, each with its label and an example. */
export const FIELDS = {
  address: [t('Address'), 'chat.example.com'],
  composer: [t('Text field (CSS selector)'), 'textarea'],
  send_buttons: [t('Send button (CSS selector)'), t('Leave empty if Enter sends')],
  replies: [t('A reply (CSS selector)'), '.message.assistant'],
  path: [t('Path of the send request'), '/api/chat'],
  prompt: [t('Where its JSON has the prompt'), 'messages.last-user.content'],
  max_chars: [t('Longest turn, in characters'), '8000'],
} as const;
export type Typed = Partial<Record<keyof typeof FIELDS, string>>;

const LABELS: Record<string, keyof typeof FIELDS> = {
  id: 'address',
  hosts: 'address',
  composers: 'composer',
  sends: 'path',
};

/** The site that the form describes. Throws a sentence that names the field at fault. */
export function siteFrom(typed: Typed): ChatSite {
  const value = (key: keyof Typed): string => typed[key]?.trim() ?? '';
  const list = (key: keyof Typed): string[] => (value(key) ? [value(key)] : []);
  const address = value('address').includes('://') ? value('address') : `https://${value('address')}`;
  if (!URL.canParse(address)) throw new Error(t('Address: write a host, such as chat.example.com.'));
  if (!value('path') !== !value('prompt'))
    throw new Error(t('Give both the path of the send request and where it has the prompt, or neither.'));
  const { host } = new URL(address);
  const steps = (value('prompt').match(/[^.[\]\s]+/g) ?? []).map((step) =>
    /^-?\d+$/.test(step) ? Number(step) : step,
  );
  const site = ChatSite.safeParse({
    ambit_chat: 1,
    id: host.replace(':', '-').slice(0, 50),
    name: host.slice(0, 100),
    hosts: [host],
    composers: [{ selector: value('composer') }],
    send_buttons: list('send_buttons'),
    replies: list('replies'),
    sends: list('path').flatMap((path) => ['post', 'socket'].map((via) => ({ via, path, prompt: [steps] }))),
    max_chars: value('max_chars') ? Number(value('max_chars').replace(/[,\s]/g, '')) : undefined,
  });
  if (site.success) return site.data;
  const { path, message } = site.error.issues[0]!;
  const key = path.includes('prompt') ? 'prompt' : (LABELS[String(path[0])] ?? (path[0] as keyof Typed));
  throw new Error(t('{field}: {problem}.', { field: FIELDS[key][0], problem: worded(message) }));
}
