import { expect, type Page } from '@playwright/test';
import type { Person } from '../support/person';
import type { Sealed } from '../support/sealed';

const tabsOf = async ({ pipe }: Sealed) =>
  (await pipe.send('Target.getTargets')).targetInfos
    .filter(({ type, url }) => type === 'page' && url.startsWith('http:'))
    .map(({ url }) => url);

/** Presses "Try it", and returns the practice tab that opens. */
export async function startPractice(sealed: Sealed, { panel }: Person) {
  const known = await tabsOf(sealed);
  await panel.getByRole('button', { name: 'Try it' }).click();
  const opened = async () => (await tabsOf(sealed)).find((url) => !known.includes(url));
  let url = '';
  await expect.poll(async () => (url = (await opened()) ?? ''), { timeout: 60_000 }).not.toBe('');
  return { url, ...(await sealed.person(url)) };
}

export async function messageCard(person: Person) {
  const card = person.card('bob@example.org');
  await expect(card).toBeVisible({ timeout: 60_000 });
  return card;
}

export function practiceEnd(panel: Page) {
  return panel.getByRole('status').filter({ hasText: 'Practice done' });
}
