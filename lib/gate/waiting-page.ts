import { currentLanguage, t } from '@/lib/language/messages';
import { type Notice, textOf } from './wording';

export const NOTICE_ID = 'ambit-notice';

export const WAITING_PAGE_HEADERS = {
  'Content-Type': 'text/html; charset=utf-8',
  // Without the sandbox, `location.reload()` here would turn a cross-site POST into a same-site one.
  'Content-Security-Policy': "sandbox; default-src 'none'; style-src 'unsafe-inline'",
};

const STYLE = `
  :root { color-scheme: light dark; font: 16px/1.55 system-ui, sans-serif; }
  body { margin: 0; min-height: 100vh; display: grid; place-items: center; background: light-dark(#f6f7f9, #111418); }
  main { max-width: 34rem; margin: 1rem; padding: 1.5rem 1.75rem; border-radius: 12px; overflow-wrap: anywhere;
    background: light-dark(#fff, #1b1f26); border: 1px solid light-dark(#dde1e7, #303640); }
  h1 { margin: 0; font-size: 1.15rem; }
  footer { font-size: 0.875rem; color: light-dark(#59616e, #a2abb8); }`;

const escape = (text: string): string => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/**
 * Stands in for a held or refused navigation at once, since a tab that keeps loading blinds its agent. The notice is the
 * agent's, and stays in English.
 */
export function waitingPage(notice: Notice): string {
  return `<!doctype html><html lang="${currentLanguage()}"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escape(notice.title)}</title><style>${STYLE}</style>
<main><h1>${t('A message from Ambit')}</h1>
<div id="${NOTICE_ID}" role="alert" lang="en" data-page><p>${escape(textOf(notice))}</p></div>
<footer>${t("Requests are answered in Ambit's side panel. An approved one is sent by itself.")}</footer>
</main></html>`;
}
