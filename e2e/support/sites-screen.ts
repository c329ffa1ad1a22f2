import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import { Person } from './person';

/** The person on the Sites screen, by real clicks. */
export class SitesScreen {
  constructor(readonly panel: Page) {}

  button(name: string | RegExp, within: Page | Locator = this.panel) {
    return within.getByRole('button', { name, exact: true });
  }

  field(label: string, within: Page | Locator = this.panel) {
    return within.getByLabel(label, { exact: true });
  }

  region(name: string) {
    return this.panel.getByRole('region', { name, exact: true });
  }

  /** Shows the list, giving up whatever was open over it. */
  async open() {
    await new Person(this.panel).open('Sites');
    const back = this.button('Back');
    await expect(back.or(this.region('Envelopes')).first()).toBeVisible();
    while (await back.count()) {
      await back.click();
      if (await this.button('Discard changes').count()) await this.button('Discard changes').click();
    }
    await expect(this.region('Envelopes')).toBeVisible();
  }

  row(name: string) {
    const named = this.panel.getByText(name, { exact: true });
    return this.region('Envelopes').getByRole('button').filter({ has: named });
  }

  async edit(name: string) {
    await this.open();
    await this.row(name).click();
  }

  /** Adds a rule to the open form. Everything goes by its label. */
  async addRule(action: string, decision: string, conditions: Record<string, string> = {}) {
    const rule = await this.add('Rule');
    await this.field('Action', rule).selectOption({ label: action });
    await this.field('Decision', rule).selectOption({ label: decision });
    for (const [label, value] of Object.entries(conditions)) {
      await this.field('Add a condition', rule).selectOption({ label });
      if (value) await this.field(label, rule).fill(value);
    }
    return rule;
  }

  async addBudget(counts: string, limit: string, per: string) {
    const budget = await this.add('Budget');
    await this.field('Counts', budget).selectOption({ label: counts });
    await this.field('At most', budget).fill(limit);
    await this.field('Per', budget).fill(per);
    return budget;
  }

  /** From a form or an import to the review. */
  async review() {
    await this.button('Review and save').click();
    await expect(this.region('Differences')).toBeVisible();
  }

  /** From the review back to the list. */
  async save() {
    await this.button(/^(Save|Delete)$/).click();
    await expect(this.region('Envelopes')).toBeVisible();
  }

  async chooseFile(name: string, content: string | Buffer) {
    await this.open();
    await this.button('Import').click();
    await this.panel
      .locator('[type=file]')
      .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
  }

  async import(text: string) {
    await this.chooseFile('envelope.yaml', text);
    await this.review();
    await this.save();
  }

  async delete(name: string) {
    await this.edit(name);
    await this.button('Delete envelope').click();
    await this.save();
  }

  /** The open envelope in a format. */
  async export(format: string) {
    await this.field('Format').selectOption({ label: format });
    const [download] = await Promise.all([
      this.panel.waitForEvent('download'),
      this.button('Export').click(),
    ]);
    return readFile(await download.path(), 'utf8');
  }

  private async add(noun: string) {
    const items = this.panel.getByRole('group', { name: new RegExp(`^${noun} \\d+$`) });
    await expect(this.button(`Add ${noun.toLowerCase()}`)).toBeVisible();
    const count = await items.count();
    await this.button(`Add ${noun.toLowerCase()}`).click();
    return items.nth(count);
  }
}
