import { IntlMessageFormat } from 'intl-messageformat';
import { messagesOf } from './catalogues';
import type { Language } from './languages';

let language: Language = 'en';
let translations = new Map<string, string>();
const formats = new Map<string, IntlMessageFormat>();

export const currentLanguage = (): Language => language;

export function setLanguage(chosen: Language): void {
  if (chosen === language) return;
  language = chosen;
  translations = new Map(messagesOf(chosen));
  formats.clear();
}

/** Tells apart two uses of the same English, and is never shown: `Run @@noun`. */
const CONTEXT = / @@.*$/;

export function formatOf(message: string): IntlMessageFormat {
  let format = formats.get(message);
  if (!format) {
    const pattern = translations.get(message) ?? message.replace(CONTEXT, '');
    format = new IntlMessageFormat(pattern, language, undefined, { ignoreTag: true });
    formats.set(message, format);
  }
  return format;
}

/**
 * A message in the person's language. `message` is its English in ICU MessageFormat, and always a literal.
 * Anybody else's text goes in `values`, which are never read as a pattern.
 */
export function t(message: string, values?: Record<string, string | number>): string {
  return formatOf(message).format(values) as string;
}
