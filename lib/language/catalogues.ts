import type { Language } from './languages';

/** From an English message to its translation, both in ICU MessageFormat. */
export type Catalogue = Record<string, string>;

const PANEL = import.meta.glob<Catalogue>('./*/panel/*.json', { eager: true, import: 'default' });

function filesOf<T>(files: Record<string, T>, language: Language): T[] {
  return Object.entries(files).flatMap(([path, file]) => (path.startsWith(`./${language}/`) ? [file] : []));
}

export function messagesOf(language: Language): Map<string, string> {
  return new Map(filesOf(PANEL, language).flatMap((file) => Object.entries(file)));
}
