/** Each function here runs in the chat's page, so it uses nothing from outside itself but its arguments. */

export interface Place {
  /** The page must still be this origin's. */
  origin: string;
  /** Tried in order. With none, the composer is whatever has the focus. */
  composers: string[];
}

type Composer = HTMLElement | HTMLTextAreaElement | HTMLInputElement;

export function findComposer({ origin, composers }: Place): Composer | null {
  if (location.origin !== origin) return null;
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  const candidates = composers.length
    ? composers.flatMap((each) => [...document.querySelectorAll(each)])
    : [focused];
  const takesText = (element: Element | null): element is Composer =>
    element instanceof HTMLTextAreaElement || (element instanceof HTMLInputElement && element.type === 'text')
      ? !element.disabled && !element.readOnly
      : element instanceof HTMLElement && element.isContentEditable;
  return candidates.filter(takesText).find((element) => element.checkVisibility()) ?? null;
}

export function readComposer(composer: Composer): string {
  if ('value' in composer) return composer.value;
  // `innerText` puts an empty line between two paragraphs, which a restored draft would keep.
  const blocks = [...composer.childNodes].filter((node) => node instanceof HTMLParagraphElement);
  const lines = blocks.length === composer.childNodes.length ? blocks : [composer];
  return lines.map(({ innerText }) => innerText.replace(/\n$/, '')).join('\n');
}

export function selectAll(composer: Composer): void {
  composer.focus();
  if ('select' in composer) composer.select();
  else getSelection()?.selectAllChildren(composer);
  // An editor learns of a selection from this event, which a tab in the background sends late.
  document.dispatchEvent(new Event('selectionchange'));
}

/** As typing does: Lexical takes the announcement, and the other editors the change. A paste could become a file. */
export function typeOver(composer: Composer, text: string): void {
  const focused = (composer.getRootNode() as Document | ShadowRoot).activeElement === composer;
  if (!focused) {
    if (!('value' in composer)) return;
    // A dialog holds the focus. The prototype's setter is the one that frameworks do not watch.
    Reflect.set(Object.getPrototypeOf(composer) as object, 'value', text, composer);
    return void composer.dispatchEvent(new Event('input', { bubbles: true }));
  }
  const inputType = text ? 'insertText' : 'deleteContentBackward';
  const announcement = { inputType, data: text || null, bubbles: true, cancelable: true };
  if (composer.dispatchEvent(new InputEvent('beforeinput', announcement)))
    document.execCommand(text ? 'insertText' : 'delete', false, text);
}

/** Resolves to false while the button is disabled. Also starts noting when each request's answer ends. */
export function pressSend(composer: Composer, buttons: string[]): boolean {
  const page = window as unknown as Record<symbol, Map<string, number> | undefined>;
  page[Symbol.for('ambit')] ??= ((ends) => {
    new PerformanceObserver((list) => {
      for (const { name } of list.getEntries()) ends.set(name, Date.now());
    }).observe({ type: 'resource' });
    return ends;
  })(new Map<string, number>());

  const button = buttons
    .flatMap((each) => [...document.querySelectorAll<HTMLElement>(each)])
    .find((each) => each.checkVisibility());
  if (button?.matches(':disabled, [aria-disabled="true"]')) return false;
  const enter = { key: 'Enter', code: 'Enter', keyCode: 13, bubbles: true, cancelable: true };
  if (button) button.click();
  else composer.dispatchEvent(new KeyboardEvent('keydown', enter));
  return true;
}

/** Rendered Markdown as Markdown again. `innerText` would drop list marks, fences and single line breaks. */
export function markdownOf(node: Node): string {
  const walk = (at: Node): string => {
    if (at instanceof Text) return at.data;
    if (!(at instanceof HTMLElement) || at.matches('button, select, details, [aria-hidden="true"]'))
      return '';
    const { display } = getComputedStyle(at);
    if (display === 'none') return '';
    if (at.matches('br')) return '\n';
    if (at.matches('pre'))
      return `\n\`\`\`\n${(at.querySelector('code') ?? at).innerText.trimEnd()}\n\`\`\`\n`;
    if (at.matches('tr')) {
      const row = `| ${[...at.children].map((cell) => walk(cell).trim().replace(/\s+/g, ' ')).join(' | ')} |\n`;
      return at.querySelector('td') ? row : `${row}${'| --- '.repeat(at.children.length)}|\n`;
    }
    const parts = at.matches('table, thead, tbody, ul, ol') ? at.children : at.childNodes;
    const inner = [...parts].map(walk).join('');
    if (at instanceof HTMLAnchorElement && at.protocol.startsWith('http') && !inner.includes(at.host))
      return `${inner} (${at.href})`;
    if (at.matches('li')) return `- ${inner.trim()}\n`;
    if (at.matches('h1, h2, h3, h4, h5, h6')) return `\n## ${inner.trim()}\n`;
    return /^(inline|contents|table-.*group)/.test(display) ? inner : `\n${inner.trim()}\n`;
  };
  return walk(node)
    .replace(/\n\s*\n/g, '\n\n')
    .trim();
}

export interface Question {
  origin: string;
  replies: string[];
  busy: string[];
  marker: string;
  sent: { url: string | null; at: number } | null;
  maxChars: number;
}

export function lookAtChat(textOf: typeof markdownOf, question: Question): unknown {
  const { origin, replies, busy, marker, sent, maxChars } = question;
  if (location.origin !== origin || document.readyState === 'loading') return null;
  const all = (selector: string): Element[] => [...document.querySelectorAll(selector)];
  const found = replies.map(all).find(({ length }) => length > 0) ?? [];
  const last = found.at(-1);
  const ends = (window as unknown as Record<symbol, Map<string, number> | undefined>)[Symbol.for('ambit')];
  const streaming = '[aria-busy="true"], [data-is-streaming="true"]';
  return {
    address: location.href,
    showsPrompt: document.body.textContent.includes(marker),
    count: found.length,
    last: last ? textOf(last).slice(0, maxChars) : '',
    busy: busy.flatMap(all).some((each) => each.checkVisibility()) || !!last?.closest(streaming),
    answered: ends && sent?.url ? (ends.get(sent.url) ?? 0) >= sent.at : null,
  };
}
