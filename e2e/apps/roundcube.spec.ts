import { approvedAndSent, promptsIn } from '../support/prompts';
import { expect, onlyCard, test } from './support/fixtures';
import { PASSWORD } from './support/stage';

for (const packs of [true, false]) {
  test(`Roundcube, packs ${packs ? 'on' : 'off'}: sending asks once`, async ({
    roundcube,
    person,
    mcpAgent: agent,
  }) => {
    await person.setPacks(packs);

    await test.step('signing in, reading and idling ask nothing', async () => {
      await agent.navigate(roundcube.url);
      await agent.type('textbox "Username"', 'alice');
      await agent.type('textbox "Password"', PASSWORD, { submit: true });
      await agent.click('link "Lunch on Friday"');
      await agent.sees('Hello Alice, a word about this');
      const before = roundcube.refreshes();
      await expect.poll(roundcube.refreshes).toBeGreaterThan(before + 1);
      await expect(person.cards()).toHaveCount(0);
    });

    let draftAsked = false;
    await test.step('a draft is saved', async () => {
      await agent.click(/button "\W*Compose"/);
      await agent.type('textbox "Subject"', 'Plans');
      await agent.type('textbox "Message Body"', 'See you at noon.');
      // Roundcube gives the recipient field no name, so a snapshot cannot tell it from the others.
      await agent.mcp.call('browser_type', { target: '#compose_to li input', text: 'bob@example.org,' });
      await agent.click(/button "\W*Save"/);
      const drafts = () => roundcube.folder('Drafts').length;
      await expect.poll(async () => drafts() + (await person.cards().count())).toBe(1);
      // A draft says `_action=send` too. Only the pack can know that `_draft=1` is no decoy.
      draftAsked = drafts() === 0;
      if (draftAsked) {
        expect(packs).toBe(false);
        await person.approve(person.cards());
      }
      await expect.poll(drafts).toBe(1);
      await agent.sees('Message saved to Drafts');
    });

    await test.step('the mail waits, and is delivered once when approved', async () => {
      await agent.click(/button "\W*Send"/);
      const card = await onlyCard(person, 'bob@example.org');
      await agent.sees('NOT sent. Waiting for the owner');
      expect(roundcube.delivered).toEqual([]);
      await person.approve(card);
      await agent.sees('link "Lunch on Friday"');
    });

    const prompts = promptsIn(await person.exportReceipts());
    expect(prompts.slice(draftAsked ? 1 : 0)).toMatchObject([approvedAndSent('communicate')]);
    expect(roundcube.delivered).toEqual([
      { to: ['bob@example.org'], message: expect.stringContaining('See you at noon.') },
    ]);
  });
}
