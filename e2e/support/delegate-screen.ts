import { expect, type Locator, type Page } from '@playwright/test';
import { Person } from './person';

/** Plays the person on the Delegate screen, by real clicks. */
export class DelegateScreen {
  readonly screen: Locator;

  constructor(readonly panel: Page) {
    this.screen = panel.getByRole('tabpanel', { name: 'Delegate' });
  }

  button(name: string | RegExp): Locator {
    return this.screen.getByRole('button', { name, exact: true });
  }

  /** Such as Delivery, Replies, Loss, Prompt, Loss by stage, Budget left, Tree or Receipts. */
  section(name: string): Locator {
    return this.screen.getByRole('region', { name, exact: true });
  }

  /** Opens the screen as it was left. */
  async open(): Promise<void> {
    await new Person(this.panel).open('Delegate');
    await expect(this.screen.getByRole('heading').first()).toBeVisible();
  }

  async list(): Promise<void> {
    await this.open();
    while (await this.button('Back').count()) await this.button('Back').click();
  }

  /** Leaves the form open. `template` is a title, such as Research or Edit. */
  async start(template: string, goal: string): Promise<void> {
    await this.list();
    if (await this.button('New delegation').count()) await this.button('New delegation').click();
    await this.button(new RegExp(`^${template} `)).click();
    await this.type('Goal', goal);
  }

  /** Pastes YAML or JSON. The form opens, unless it is refused. */
  async paste(text: string): Promise<void> {
    await this.list();
    await this.button(/^Import/).click();
    await this.type('Text to import', text);
    await this.button('Continue').click();
  }

  async type(label: string, text: string): Promise<void> {
    await this.screen.getByRole('textbox', { name: label, exact: true }).fill(text);
  }

  /** As in `refine('Budget', 'Max turns', '3')`. Returns the control. */
  async refine(field: string, label: string, text: string): Promise<Locator> {
    if (await this.button(/^Refine/).count()) await this.button(/^Refine/).click();
    const group = this.screen.getByRole('group', { name: field, exact: true });
    const closed = group.getByRole('button', { expanded: false });
    if (await closed.count()) await closed.click();
    const control = group.getByLabel(label, { exact: true });
    if (await control.evaluate(({ tagName }) => tagName === 'SELECT')) await control.selectOption(text);
    else await control.fill(text);
    return control;
  }

  /** Presses the form's button, and resolves to the id of the delegation, which is then being followed. */
  async submit(name: 'Send to chat' | 'Bind agent' | 'Save draft' | 'Save revision' = 'Send to chat') {
    await this.button(name).click();
    await expect(this.state()).toBeVisible();
    return this.screen.getByRole('heading').first().innerText();
  }

  /** Offers the open form to an agent: by default, the first that is connected. */
  async bind({ agent, grant = false }: { agent?: string; grant?: boolean } = {}): Promise<string> {
    await this.screen.getByRole('radio', { name: 'A browser agent' }).check();
    if (agent) await this.screen.getByRole('combobox', { name: 'Agent' }).selectOption(agent);
    await this.screen.getByRole('checkbox', { name: 'Also a grant' }).setChecked(grant);
    const id = await this.submit('Bind agent');
    await this.expectState('Offered');
    return id;
  }

  async follow(id: string): Promise<void> {
    await this.list();
    await this.screen.getByRole('button', { name: id }).click();
    await expect(this.screen.getByRole('heading').first()).toHaveText(id);
  }

  /** As the badge has it: Draft, Offered, Accepted, Countered, Delivered and so on. */
  async expectState(state: string, timeout?: number): Promise<void> {
    await this.open();
    await expect(this.state()).toHaveText(state, { timeout });
  }

  /** One of Rendered, In the composer, On the wire and Acknowledged, with its loss or "Not measured". */
  stage(name: string): Locator {
    return this.section('Loss by stage').getByRole('button', { name });
  }

  /** Pastes a reply by hand. */
  async reply(text: string): Promise<void> {
    await this.type('Paste a reply', text);
    await this.button('Record reply').click();
  }

  /** Confirms each of the person's methods, and verifies. */
  async verify(): Promise<void> {
    await this.expectState('Delivered');
    for (const box of await this.section('Delivery').getByRole('checkbox').all()) await box.check();
    await this.button('Verify').click();
  }

  async commit(): Promise<void> {
    await this.button('Commit').click();
    await this.expectState('Committed');
  }

  async revoke(): Promise<void> {
    await this.button('Revoke').click();
    await this.expectState('Revoked');
  }

  async release(): Promise<void> {
    await this.button('Release agent').click();
    await this.expectState('Closed');
  }

  private state(): Locator {
    return this.screen.getByRole('status', { name: 'State of the delegation' });
  }
}
