import { browser } from 'wxt/browser';
import { chooseLanguage, Preference } from './languages';
import { setLanguage } from './messages';

const KEY = 'language';

/** A preference that cannot be read must not keep the panel, or a notification, from the person. */
export async function readPreference(): Promise<Preference> {
  const stored = await browser.storage.local.get(KEY).catch(() => ({ [KEY]: undefined }));
  return Preference.parse(stored[KEY]);
}

export function savePreference(preference: Preference): Promise<void> {
  return browser.storage.local.set({ [KEY]: preference });
}

export function onPreferenceChange(listener: () => void): void {
  browser.storage.local.onChanged.addListener((changes) => {
    if (KEY in changes) listener();
  });
}

export async function adoptLanguage(): Promise<void> {
  setLanguage(chooseLanguage(await readPreference(), navigator.languages));
}
