import { readdirSync, readFileSync } from 'node:fs';
import { expect, type Locator, type Page } from '@playwright/test';
import { barriersIn } from './accessible';
import { Person } from './person';

function catalogueOf(language: string): Record<string, string> {
  const filesIn = (folder: string) =>
    readdirSync(`lib/language/${language}/${folder}`).map((name) =>
      JSON.parse(readFileSync(`lib/language/${language}/${folder}/${name}`, 'utf8')),
    );
  return Object.assign({}, ...filesIn('worded').map(({ clause }) => clause), ...filesIn('panel'));
}

/** Three English words in a row, outside what is code or marked as English. */
function englishIn(page: Page) {
  return page.evaluate(() => {
    const found = [];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode());) {
      const exempt = node.parentElement!.closest('code, textarea, .font-mono, body [lang=en]');
      if (!exempt && /\b[A-Za-z][a-z]+ [a-z]+ [a-z]+\b/.test(node.textContent!)) found.push(node.textContent);
    }
    return found;
  });
}

/** Finds the panel's controls by their English, whatever its language, and checks what shows at each stop. */
export async function startTour(panel: Page, language: string) {
  const catalogue = language === 'en' ? null : catalogueOf(language);
  const say = (english: string) => {
    if (catalogue && !(english in catalogue)) throw new Error(`No catalogue has “${english}”.`);
    return catalogue?.[english] ?? english.replace(/ @@.*/, '');
  };
  const person = new Person(panel);
  const dialog = panel.getByRole('dialog');
  const resize = (height: number) => panel.setViewportSize({ width: 320, height });
  panel.setDefaultTimeout(30_000);
  panel.on('pageerror', (error) => expect.soft(error).toBeUndefined());
  await resize(720);
  await expect(panel.locator('html')).toHaveAttribute('lang', language);

  async function check(stop: string, shown: Locator) {
    await expect(shown).toBeVisible();
    expect.soft(await barriersIn(shown.page(), `${language}-${stop}`), stop).toEqual([]);
    if (catalogue) expect.soft(await englishIn(shown.page()), stop).toEqual([]);
  }

  return {
    say,
    person,
    dialog,
    check,
    /** Axe cannot judge the contrast of what is scrolled away. */
    resize,
    button: (name: string, within: Locator = panel.locator('body')) =>
      within.getByRole('button', { name: say(name), exact: true }),
    /** A button that has more text than its name. */
    row: (name: string) => panel.getByRole('button', { name: say(name) }),
    field: (label: string) => panel.getByLabel(say(label), { exact: true }).last(),
    region: (name: string) => panel.getByRole('region', { name: say(name), exact: true }),
    card: (kind: string) => person.cards().filter({ has: panel.getByText(say(kind), { exact: true }) }),
    open: (screen: string) => person.open(say(screen)),
    async unfold() {
      const closed = panel
        .getByRole('tabpanel')
        .locator('button[aria-expanded=false]:not([aria-haspopup]):enabled');
      for (const each of await closed.elementHandles()) await each.dispatchEvent('click');
    },
    async checkDialog(stop: string, opener: Locator) {
      // A card that has just moved ignores a click.
      await expect(async () => {
        if (!(await dialog.count())) await opener.click({ timeout: 5000 });
        await expect(dialog).toBeVisible({ timeout: 1500 });
      }).toPass({ timeout: 40_000 });
      await check(stop, dialog);
      await panel.keyboard.press('Escape');
      await expect(dialog).toHaveCount(0);
    },
  };
}
