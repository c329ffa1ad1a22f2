import type { Patterns } from './grammar';
import type { Language } from './languages';

/** From an English message to its translation, both in ICU MessageFormat. */
type Messages = Record<string, string>;

const PANEL = import.meta.glob<Messages>('./*/panel/*.json', { eager: true, import: 'default' });
const WORDED = import.meta.glob<Patterns>('./*/worded/*.json', { eager: true, import: 'default' });

function filesOf<T>(files: Record<string, T>, language: Language): T[] {
  return Object.entries(files).flatMap(([path, file]) => (path.startsWith(`./${language}/`) ? [file] : []));
}

export const messagesOf = (language: Language): [string, string][] =>
  filesOf(PANEL, language).flatMap((file) => Object.entries(file));

export const patternsOf = (language: Language): Patterns[] => filesOf(WORDED, language);
