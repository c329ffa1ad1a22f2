/** The script of a fixture chat. It is bundled with the real editors when the tests start. */
import { registerPlainText } from '@lexical/plain-text';
import { $getRoot, createEditor } from 'lexical';
import { baseKeymap } from 'prosemirror-commands';
import { keymap } from 'prosemirror-keymap';
import { schema } from 'prosemirror-schema-basic';
import { EditorState } from 'prosemirror-state';
import { EditorView } from 'prosemirror-view';
import Quill from 'quill';
import type { Habits } from './fixture';

const habits: Habits = JSON.parse(document.body.dataset.habits!);
const host = document.querySelector<HTMLElement>('#host')!;
const thread = document.querySelector('#thread')!;

const EDITORS: Record<NonNullable<Habits['editor']>, () => { text(): string; clear(): void }> = {
  textarea() {
    const area = host.appendChild(document.createElement('textarea'));
    if (habits.editorCuts) area.maxLength = habits.editorCuts;
    area.addEventListener('input', () => {
      if (habits.attaches && area.value.length > habits.attaches) area.value = '';
    });
    return { text: () => area.value, clear: () => (area.value = '') };
  },
  prosemirror() {
    const empty = () => EditorState.create({ schema, plugins: [keymap(baseKeymap)] });
    const view = new EditorView(host, { state: empty() });
    return {
      text: () => view.state.doc.textBetween(0, view.state.doc.content.size, '\n', '\n'),
      clear: () => view.updateState(empty()),
    };
  },
  quill() {
    const quill = new Quill(host);
    quill.on('text-change', () => {
      if (habits.editorCuts && quill.getLength() > habits.editorCuts + 1)
        quill.deleteText(habits.editorCuts, quill.getLength());
    });
    return { text: () => quill.getText().replace(/\n$/, ''), clear: () => quill.setText('') };
  },
  lexical() {
    const root = host.appendChild(Object.assign(document.createElement('div'), { contentEditable: 'true' }));
    const editor = createEditor({ namespace: 'chat', onError: reportError });
    editor.setRootElement(root);
    registerPlainText(editor);
    return {
      text: () => editor.getEditorState().read(() => $getRoot().getTextContent()),
      clear: () => editor.update(() => void $getRoot().clear()),
    };
  },
};
const editor = EDITORS[habits.editor ?? 'textarea']();

function post(path: string, value: object) {
  const headers = { 'Content-Type': 'application/json' };
  return fetch(path, { method: 'POST', headers, body: JSON.stringify(value) });
}

function bubble(className: string) {
  return thread.appendChild(Object.assign(document.createElement('div'), { className }));
}

thread.innerHTML = sessionStorage.thread ?? '';
const keep = () => (sessionStorage.thread = thread.innerHTML);

if (habits.savesDrafts === 'while typing')
  host.addEventListener('input', () => void post('/api/drafts', { draft: editor.text() }));

const socket = habits.socket ? new WebSocket(habits.socket) : null;
socket?.addEventListener('message', ({ data }) => (bubble('reply').innerHTML = data));

document.querySelector('#send')!.addEventListener('click', async () => {
  let text = editor.text();
  if (text === '') return;
  editor.clear();
  bubble('mine').textContent = text;
  if (habits.savesDrafts === 'first') await post('/api/drafts', { draft: text });
  if (habits.wireCuts) text = text.slice(0, habits.wireCuts);
  if (habits.escapes) text = text.replace(/[:_*]/g, '\\$&');
  if (habits.flattens) text = text.replace(/\s+/g, ' ');
  if (socket) return socket.send(habits.encodes ? text : JSON.stringify({ message: { text } }));
  const response = await (habits.encodes
    ? post('/api/chat', { packed: btoa(encodeURIComponent(text)) })
    : post('/api/chat', { message: { text } }));
  if (!response.ok) return void (bubble('error').textContent = (await response.json()).message);

  // The server's answer is the reply as a chat renders it.
  const reply = bubble('reply');
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  for (let html = '', piece; !(piece = await reader.read()).done; keep())
    reply.innerHTML = html += piece.value;
});

addEventListener('message', ({ data }) => {
  bubble('reply').innerHTML = data;
  keep();
});
Object.assign(window, { typed: editor.text });
