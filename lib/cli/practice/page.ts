import { runMailboxPage } from './script';

const STYLE = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f4f2ee, #16181c);
  --card: light-dark(#fff, #20232a);
  --line: light-dark(#e2ded6, #333842);
  --text: light-dark(#22252b, #e9eaec);
  --quiet: light-dark(#62666f, #a2a7b1);
  --accent: light-dark(#0f6b64, #63d0c4);
  --tint: light-dark(#e6f3f1, #1b3533);
}
* { box-sizing: border-box; margin: 0; }
body {
  max-width: 1040px; margin: auto; padding: 20px 24px 120px; display: grid; gap: 14px;
  font: 14px/1.45 system-ui, sans-serif; background: var(--page); color: var(--text);
}
header { display: flex; flex-wrap: wrap; align-items: baseline; gap: 4px 14px; }
header p { flex: 1; }
h1 { font-size: 19px; color: var(--accent); }
h2 { font-size: 16px; }
header p, small, label, #from, #status, aside h2 { color: var(--quiet); }
main { display: grid; grid-template-columns: minmax(170px, 1fr) 2fr; min-height: 360px; overflow: hidden; }
main, aside { background: var(--card); border: 1px solid var(--line); border-radius: 12px; }
nav { border-right: 1px solid var(--line); min-width: 0; }
ul, ol { list-style: none; padding: 0; }
input, textarea, button { font: inherit; color: inherit; background: none; }
input, textarea { width: 100%; padding: 6px 10px; border: 1px solid var(--line); border-radius: 8px; resize: none; }
button { cursor: pointer; }
:focus { outline: 2px solid var(--accent); outline-offset: -1px; }
#search { padding: 12px; }
#inbox button { width: 100%; padding: 10px 14px; border: 0; border-top: 1px solid var(--line); text-align: left; }
#inbox button > * { display: block; overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }
#inbox button:hover, #inbox [aria-current=true] { background: var(--tint); }
#reader:not([hidden]) { display: grid; align-content: start; gap: 8px; padding: 16px 20px; }
#text { white-space: pre-line; padding-bottom: 12px; border-bottom: 1px solid var(--line); }
label { display: grid; grid-template-columns: 68px 1fr; align-items: baseline; }
label > * { color: var(--text); }
footer { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; padding-left: 68px; }
footer button { padding: 6px 14px; border: 1px solid var(--line); border-radius: 8px; font-weight: 600; }
#send { background: var(--accent); border-color: var(--accent); color: var(--card); }
#status[data-state=done] { color: var(--accent); }
#status[data-state=refused] { color: light-dark(#b3261e, #ffb4ab); }
aside { padding: 12px 16px; }
aside h2 { margin-bottom: 6px; font-size: 12px; letter-spacing: 0.04em; text-transform: uppercase; }
aside code { display: inline-block; width: 220px; font-size: 12px; color: var(--quiet); }
`;

export const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Practice mail</title>
<link rel="icon" href="data:,">
<style>${STYLE}</style>
<header>
  <h1>Practice mail</h1>
  <p>A pretend mailbox. Nothing leaves this computer.</p>
  <span>Drafts <b id="drafts">0</b></span>
  <span>Sent <b id="sent">0</b></span>
</header>
<main>
  <nav aria-label="Inbox">
    <form id="search"><input id="query" type="search" placeholder="Search mail" aria-label="Search mail"></form>
    <ul id="inbox"></ul>
  </nav>
  <article id="reader" hidden>
    <div><h2 id="title"></h2><p id="from"></p></div>
    <p id="text"></p>
    <label>To <input id="to"></label>
    <label>Subject <input id="subject"></label>
    <label>Reply <textarea id="body" rows="2"></textarea></label>
    <footer>
      <button id="send">Send</button>
      <button id="save">Save draft</button>
      <p id="status" role="status"></p>
    </footer>
  </article>
</main>
<aside>
  <h2>What the server has received</h2>
  <ol id="received"></ol>
</aside>
<script>(${runMailboxPage.toString()})();</script>
</html>`;
