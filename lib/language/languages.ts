import { z } from 'zod';

/** Each is a BCP 47 tag and, but for English, the name of a folder of catalogues beside this file. */
export const Language = z.enum(['en', 'zh-TW']);
export type Language = z.infer<typeof Language>;

/** Never translated, so that a person finds their own whatever the panel shows. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', 'zh-TW': '繁體中文' };

/** `auto` follows the browser. */
export const Preference = z.enum(['auto', ...Language.options]).catch('auto');
export type Preference = z.infer<typeof Preference>;

function writingOf(tag: string): string | null {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script}`;
  } catch {
    // The browser passes on whatever its settings hold.
    return null;
  }
}

/** The first of the browser's languages that Ambit has, by script: zh-HK reads zh-TW, and zh-CN does not. */
export function chooseLanguage(preference: Preference, wanted: readonly string[]): Language {
  if (preference !== 'auto') return preference;
  const known = wanted.flatMap((tag) => Language.options.filter((own) => writingOf(own) === writingOf(tag)));
  return known[0] ?? 'en';
}
