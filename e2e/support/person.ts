import { readFile } from 'node:fs/promises';
import { type CDPSession, expect, type Locator, type Page } from '@playwright/test';

const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });

type Proof = 'passkey' | { passphrase: string; name?: string } | { recovery: string };

/** Plays the person in the real side panel, by real clicks. Every step but `open` ends in the Inbox. */
export class Person {
  private devTools?: CDPSession;

  constructor(readonly panel: Page) {}

  cards(): Locator {
    return this.panel.getByRole('article');
  }

  /** The card that shows this text anywhere: its summary, its ticket id, a recipient. */
  card(text: string | RegExp): Locator {
    return this.cards().filter({ hasText: text });
  }

  async open(screen: string): Promise<void> {
    const tab = this.panel.getByRole('tab', { name: screen });
    if ((await tab.getAttribute('aria-selected')) !== 'true') await tab.click();
  }

  /** Also gives the second confirmation of a step-up card. */
  async approve(card: Locator, note?: string): Promise<void> {
    await this.answer(card, note, /^(Approve|Allow once|Confirm)$/);
  }

  /** Also withdraws an approval that has not been used. */
  async deny(card: Locator, note?: string): Promise<void> {
    await this.answer(card, note, /^(Deny|Withdraw)$/);
  }

  /** Presses a button that opens a dialog, and returns the dialog. */
  async openDialog(within: Locator, name: string | RegExp): Promise<Locator> {
    const dialog = this.panel.getByRole('dialog');
    await expect(async () => {
      if (!(await dialog.count())) await button(within, name).click({ timeout: 2000 });
      await expect(dialog).toBeVisible({ timeout: 1500 });
    }).toPass({ timeout: 40_000, intervals: [0] });
    return dialog;
  }

  /** Presses a button that closes its dialog. Like a card, a dialog ignores clicks for a moment. */
  async finishDialog(name: string | RegExp): Promise<void> {
    const control = button(this.panel.getByRole('dialog'), name);
    await expect(control).toBeVisible();
    await this.pressUntilGone(control);
  }

  /** Gives the panel a virtual passkey device that verifies its user. */
  async plugInAuthenticator(transport: 'internal' | 'usb' = 'internal') {
    const session = (this.devTools ??= await this.panel.context().newCDPSession(this.panel));
    await session.send('WebAuthn.enable');
    const { authenticatorId } = await session.send('WebAuthn.addVirtualAuthenticator', {
      options: {
        protocol: 'ctap2',
        transport,
        hasResidentKey: true,
        hasUserVerification: true,
        isUserVerified: true,
      },
    });
    return {
      setVerifies: (isUserVerified: boolean) =>
        session.send('WebAuthn.setUserVerified', { authenticatorId, isUserVerified }),
    };
  }

  /** Enrols a passphrase or, without one, a passkey. Returns the recovery code, if a new one is shown. */
  async enrol(name: string, { passphrase, proof }: { passphrase?: string; proof?: Proof } = {}) {
    await this.open('Settings');
    const section = this.panel.getByRole('region', { name: 'Approvers' });
    await section.getByLabel("Approver's name").fill(name);
    const before = await button(section, 'Remove').count();
    if (passphrase) {
      await button(section, 'Use a passphrase').click();
      for (const field of await section.locator('[type=password]').all()) await field.fill(passphrase);
    }
    await button(section, /^Add pass/).click();
    if (proof) await this.prove(proof);
    const code =
      !proof || (proof !== 'passkey' && 'recovery' in proof) ? await this.keepRecoveryCode() : null;
    await expect(button(section, 'Remove')).toHaveCount(before + 1);
    await expect(this.panel.getByRole('dialog')).toHaveCount(0);
    await this.open('Inbox');
    return code;
  }

  /** Answers the step-up dialog once. */
  async prove(proof: Proof): Promise<void> {
    const dialog = this.panel.getByRole('dialog', { name: /Prove that|Two people/ });
    if (proof === 'passkey') return button(dialog, 'Use passkey').click();
    if ('recovery' in proof) await button(dialog, 'Use the recovery code').click();
    else if (proof.name) await dialog.getByLabel('Approver').selectOption({ label: proof.name });
    await dialog.getByRole('textbox').fill('recovery' in proof ? proof.recovery : proof.passphrase);
    await button(dialog, 'Confirm').click();
  }

  /** Approves a step-up card, where a method is enrolled. */
  async approveWith(card: Locator, ...proofs: Proof[]): Promise<void> {
    const dialog = await this.openDialog(card, /^(Approve|Allow once)$/);
    for (const [index, proof] of proofs.entries()) {
      if (index > 0) await expect(dialog).toContainText('has answered');
      await this.prove(proof);
    }
    await expect(dialog).toHaveCount(0);
    await this.panel.mouse.move(0, 0);
  }

  async denyAll(): Promise<void> {
    await this.open('Inbox');
    await expect(this.cards().first()).toBeVisible();
    const shown = await this.cards().evaluateAll((cards) => cards.map(({ id }) => `#${id}`));
    await button(this.panel, 'Deny all').click();
    await expect(this.cards().and(this.panel.locator(shown.join()))).toHaveCount(0);
  }

  async setStopped(on: boolean): Promise<void> {
    await this.open('Inbox');
    await this.setSwitch('Stop', on);
  }

  /** Starts driving the active tab, or hands back every tab. */
  async setDriving(on: boolean): Promise<void> {
    await this.open('Inbox');
    if (!on) return this.pressEach('Hand back');
    await button(this.panel, "I'm driving").click();
    await button(this.panel, /^Drive for/).click();
    await expect(this.panel.getByText("You're driving this tab")).toBeVisible();
  }

  /** Does nothing when no run is in progress. */
  async endRun(): Promise<void> {
    await this.known();
    if (await button(this.panel, 'End run').isEnabled()) {
      await button(this.panel, 'End run').click();
      await expect(this.panel.getByText('Run ended', { exact: true })).toBeAttached();
    }
    await this.open('Inbox');
  }

  async setTicketSeconds(seconds: number): Promise<void> {
    await this.open('Settings');
    await this.panel.getByLabel('Wait for my answer').fill(String(seconds));
    await this.panel.getByLabel('Unit', { exact: true }).selectOption('second');
    await button(this.panel, 'Save').click();
    await expect(this.panel.getByText('Saved.')).toBeVisible();
    await this.open('Inbox');
  }

  async setPacks(on: boolean): Promise<void> {
    await this.open('Settings');
    await this.setSwitch('Use site packs', on);
    await this.open('Inbox');
  }

  async liftDenials(): Promise<void> {
    // Opening the Inbox afresh reads the denials afresh, so that one made a moment ago is not missed.
    await this.open('Settings');
    await this.open('Inbox');
    await expect(this.panel.getByRole('tabpanel').getByRole('heading').first()).toBeVisible();
    await this.pressEach('Ask me again');
  }

  /** Opens the self-check, which Escape closes. */
  selfCheck(): Promise<Locator> {
    return this.openDialog(this.panel.getByRole('contentinfo'), 'Self-check');
  }

  /** Every line of the exported file, the closing checkpoint included. */
  async exportReceipts(): Promise<any[]> {
    await this.open('Activity');
    const [download] = await Promise.all([
      this.panel.waitForEvent('download'),
      button(this.panel, 'Export').click(),
    ]);
    const text = await readFile(await download.path(), 'utf8');
    await this.open('Inbox');
    return text
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
  }

  private async keepRecoveryCode(): Promise<string> {
    const dialog = this.panel.getByRole('dialog', { name: 'Your recovery code' });
    const code = (await dialog.locator('code').innerText()).trim();
    await button(dialog, 'I have saved it').click();
    return code;
  }

  private async known(): Promise<void> {
    await expect(this.panel.getByRole('banner')).toContainText(/guarded|Stopped/);
  }

  private async setSwitch(name: string, on: boolean): Promise<void> {
    await this.known();
    const control = this.panel.getByRole('switch', { name, exact: true });
    if ((await control.isChecked()) !== on) await control.click();
    await expect(control).toBeChecked({ checked: on });
  }

  private async pressEach(name: string): Promise<void> {
    const buttons = button(this.panel, name);
    for (let left; (left = await buttons.count());) {
      await buttons.first().click();
      await expect.poll(() => buttons.count()).toBeLessThan(left);
    }
  }

  private async answer(which: Locator, note: string | undefined, name: RegExp): Promise<void> {
    await this.open('Inbox');
    // `which` may be "the first card", which is another one after the answer.
    const card = this.cards().and(
      this.panel.locator(`#${await which.getAttribute('id', { timeout: 30_000 })}`),
    );

    if (note !== undefined) {
      await button(card, 'Add note').click();
      await card.getByLabel('Note to the agent').fill(note);
    }
    const control = button(card, name).last();
    await expect(control).toBeVisible();
    await this.pressUntilGone(control);
  }

  async pressUntilGone(control: Locator): Promise<void> {
    // A card that has just moved ignores a click, so a person looks and clicks again.
    await expect(async () => {
      if (await control.count()) await control.click({ timeout: 2000 });
      await expect(control).toHaveCount(0, { timeout: 700 });
    }).toPass({ timeout: 40_000, intervals: [0] });
    // Closed cards keep their place until the pointer leaves.
    await this.panel.mouse.move(0, 0);
  }
}
