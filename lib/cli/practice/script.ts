import type { Mail, Mailbox, Outgoing } from './mailbox';

/** The practice page's script. It is served as its own source text, so it can use nothing outside itself. */
export function runMailboxPage(): void {
  const element = (id: string): HTMLElement => document.getElementById(id)!;
  const field = (id: string): HTMLInputElement => element(id) as HTMLInputElement;

  function make(tag: string, ...children: (Node | string)[]): HTMLElement {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
  }

  function report(state: 'idle' | 'busy' | 'done' | 'refused', text: string): void {
    element('status').dataset.state = state;
    element('status').textContent = text;
  }

  function listItem(mail: Mail, isOpen: boolean): HTMLElement {
    const button = make('button', make('b', mail.name), make('span', mail.subject), make('small', mail.body));
    button.ariaCurrent = String(isOpen);
    button.onclick = () => void open(mail);
    return make('li', button);
  }

  function show(mailbox: Mailbox): void {
    element('inbox').replaceChildren(
      ...mailbox.inbox.map((mail) => listItem(mail, mail.id === mailbox.open?.id)),
    );
    element('reader').hidden = !mailbox.open;
    element('title').textContent = mailbox.open?.subject ?? '';
    element('from').textContent = mailbox.open?.address ?? '';
    element('text').textContent = mailbox.open?.body ?? '';
    element('drafts').textContent = mailbox.draft ? '1' : '0';
    element('sent').textContent = String(mailbox.sent.length);
    const lines = mailbox.received.map(({ call, meaning }) => make('li', make('code', call), meaning));
    element('received').replaceChildren(...lines.slice(-6));
  }

  /** Resolves to whether the server took the call. */
  async function call(path: string, body?: object): Promise<boolean> {
    const post = {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    };
    const response = await fetch(path, body ? post : {}).catch(() => null);
    if (!response?.ok) return false;
    show((await response.json()) as Mailbox);
    return true;
  }

  async function open(mail: Mail): Promise<void> {
    if (!(await call(`/api/messages/${mail.id}`))) return;
    field('to').value = mail.address;
    field('subject').value = `Re: ${mail.subject}`;
    field('body').value = '';
    if (element('status').dataset.state !== 'busy') report('idle', '');
  }

  async function submit(path: string, busy: string, done: string): Promise<void> {
    const reply: Outgoing = {
      to: field('to').value,
      subject: field('subject').value,
      body: field('body').value,
    };
    report('busy', busy);
    if (await call(path, reply)) report('done', done);
    else report('refused', 'The server did not get it.');
  }

  element('search').onsubmit = (event) => {
    event.preventDefault();
    void call('/api/search', { query: field('query').value });
  };
  element('save').onclick = () => void submit('/api/drafts', 'Saving…', 'Draft saved.');
  element('send').onclick = () =>
    void submit('/api/messages/send', 'Sending…', 'The server got the message.');
  void call('/api/messages');
}
